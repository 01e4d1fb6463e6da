// Writes and reads the server's replays on a thread of its own, so that no disk delays a tick.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "server/session/disk_quota.hpp"
#include "server/session/recorder.hpp"

namespace nightshift {

class Archive {
 public:
  // Runs a task on the thread that the sessions are on. It is called from the archive's.
  using Post = std::function<void(std::function<void()>)>;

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
  // Writes out all that is queued.
  ~Archive();

  static std::shared_ptr<Recording> begin();

  // If the disk falls too far behind, or a limit on size is reached, the replay is cut short.
  void append(const std::shared_ptr<Recording>& recording, ReplayPiece piece);

  // Posts `done` once all that was appended before has been written.
  void read(std::shared_ptr<Recording> recording, std::uint64_t offset, std::size_t count,
            std::function<void(Excerpt)> done);

  // Lets go of a recording on the archive's thread, since closing a file may wait for the disk.
  void release(std::shared_ptr<Recording> recording);

 private:
  void enqueue(std::function<void()> job);
  void work();
  void open(Recording& recording);
  void write(Recording& recording, const std::string& bytes);

  std::string folder_;
  Post post_;
  DiskQuota quota_;
  std::uint64_t files_named_ = 0;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<std::function<void()>> jobs_;
  bool stopping_ = false;
  std::thread worker_;
};

}  // namespace nightshift
