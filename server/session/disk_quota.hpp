// Limits the total size of the server's replays. The quota is used on the archive's thread.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <memory>

namespace nightshift::session {

class DiskQuota {
 public:
  // One file's share of the quota. A temporary file's share is returned when the Share is
  // destroyed, on any thread.
  struct Share;

  // With no `folder`, the files are temporary. A `limit` of 0 means no limit.
  DiskQuota(std::filesystem::path folder, std::uint64_t limit)
      : folder_(std::move(folder)), limit_(limit) {}

  // Null if there is no room for another file.
  std::shared_ptr<Share> open();

  // False if there is no room for that much more.
  bool take(Share& share, std::uint64_t bytes);

 private:
  bool has_room(std::uint64_t bytes);

  std::filesystem::path folder_;
  std::uint64_t limit_;
  std::shared_ptr<std::atomic_uint64_t> used_ = std::make_shared<std::atomic_uint64_t>();
  bool surveyed_ = false;
  std::filesystem::file_time_type folder_changed_;  // as of the last survey
};

}  // namespace nightshift::session
