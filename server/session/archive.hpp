// Writes and reads the server's replays on a thread of its own, so that no disk delays a tick.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "server/session/disk_quota.hpp"
#include "server/session/recorder.hpp"
#include "server/session/worker.hpp"

namespace nightshift {

class Archive {
 public:
  // One game's file.
  struct Recording;

  struct Excerpt {
    std::string bytes;
    std::uint64_t file_size = 0;
    std::string problem;  // a sentence; empty if all is well
  };

  // Replays are kept in `folder`, which is made if need be; BadInput is thrown if it cannot be.
  // With none, each is a nameless temporary file that goes when its Recording does.
  // Between them they take `max_bytes` at most, unless that is 0.
  Archive(std::string folder, Post post, std::uint64_t max_bytes = 0);

  static std::shared_ptr<Recording> begin();

  // If the disk falls too far behind, or a limit on size is reached, the replay is cut short.
  void append(const std::shared_ptr<Recording>& recording, ReplayPiece piece);

  // Posts `done` once all that was appended before has been written.
  void read(std::shared_ptr<Recording> recording, std::uint64_t offset, std::size_t count,
            std::function<void(Excerpt)> done);

  // Lets go of a recording on the archive's thread, since closing a file may wait for the disk.
  void release(std::shared_ptr<Recording> recording);

 private:
  void open(Recording& recording);
  void write(Recording& recording, const std::string& bytes);

  std::string folder_;
  Post post_;
  DiskQuota quota_;
  std::uint64_t files_named_ = 0;
  Worker worker_;  // last, so that it writes out all that is queued while the rest is still here
};

}  // namespace nightshift
