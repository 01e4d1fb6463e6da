// Writes and reads the server's replays on a thread of its own, so that no disk delays a tick.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>

#include "server/session/disk_quota.hpp"
#include "server/session/recorder.hpp"
#include "server/session/worker.hpp"

namespace nightshift::session {

class Archive {
 public:
  // One game's file.
  struct Recording;

  struct Excerpt {
    std::string bytes;
    std::uint64_t file_size = 0;
    std::string problem;  // a sentence; empty if all is well
  };

  struct Settings {
    // Replays are kept here. With none, each is a nameless temporary file that goes when its
    // Recording does.
    std::string folder;
    std::uint64_t max_bytes = 0;  // between them; 0 for no limit
    std::string saves;            // the file of saves, if any, for which room is left on its disk
  };

  // Makes the folder if need be, and throws BadInput if it cannot.
  Archive(Settings settings, Post post);

  static std::shared_ptr<Recording> begin();

  // If the disk falls too far behind or has no more room, the replay is cut short. That is logged
  // and counted, and reading it gives the cause and no bytes.
  void append(const std::shared_ptr<Recording>& recording, ReplayPiece piece);
  std::uint64_t replays_cut() const { return replays_cut_; }

  // A game that sets its own pace must wait while this holds, or it would crowd out those that
  // cannot. `wake` is posted once all that is queued now has been written.
  bool is_behind() const;
  void when_caught_up(std::function<void()> wake);

  // Posts `done` once all that was appended before has been written.
  void read(std::shared_ptr<Recording> recording, std::uint64_t offset, std::size_t count,
            std::function<void(Excerpt)> done);

  // Lets go of a recording on the archive's thread, since closing a file may wait for the disk.
  void release(std::shared_ptr<Recording> recording);

 private:
  void open(Recording& recording);
  void write(Recording& recording, const std::string& bytes);
  void cut(Recording& recording, std::string_view cause);

  Settings settings_;
  Post post_;
  DiskQuota quota_;
  std::atomic_size_t queued_pieces_ = 0;
  std::atomic_uint64_t replays_cut_ = 0;
  std::uint64_t files_named_ = 0;
  Worker worker_;  // last, so that it writes out all that is queued while the rest is still here
};

}  // namespace nightshift::session
