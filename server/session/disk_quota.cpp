#include "server/session/disk_quota.hpp"

#include "shared/replay/replay_format.hpp"

namespace nightshift::session {
namespace {

namespace fs = std::filesystem;

// More than a header takes, so that a full folder does not gather empty files.
constexpr std::uint64_t room_to_start = std::uint64_t{64} << 10U;

std::uint64_t replay_bytes_in(const fs::path& folder) {
  std::uint64_t bytes = 0;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
    if (entry->path().extension() != replay::replay_extension) continue;
    if (const std::uintmax_t size = entry->file_size(error); !error) bytes += size;
  }
  return bytes;
}

}  // namespace

struct DiskQuota::Share {
  ~Share() {
    if (give_back_to) *give_back_to -= bytes;
  }

  std::shared_ptr<std::atomic_uint64_t> give_back_to;
  std::uint64_t bytes = 0;
};

std::shared_ptr<DiskQuota::Share> DiskQuota::open() {
  if (!has_room(room_to_start)) return nullptr;
  auto share = std::make_shared<Share>();
  if (folder_.empty()) share->give_back_to = used_;
  return share;
}

bool DiskQuota::take(Share& share, std::uint64_t bytes) {
  if (!has_room(bytes)) return false;
  share.bytes += bytes;
  *used_ += bytes;
  return true;
}

// The folder is measured at the start, to count what earlier runs left, and again when full, in
// case files have been deleted.
bool DiskQuota::has_room(std::uint64_t bytes) {
  if (limit_ == 0) return true;
  if (!folder_.empty() && (!surveyed_ || *used_ + bytes > limit_)) {
    std::error_code ignored;
    const fs::file_time_type changed = fs::last_write_time(folder_, ignored);
    if (!surveyed_ || changed != folder_changed_) *used_ = replay_bytes_in(folder_);
    surveyed_ = true;
    folder_changed_ = changed;
  }
  return *used_ + bytes <= limit_;
}

}  // namespace nightshift::session
