// Writes and reads the server's replays on a separate thread, so that the disk never delays a tick.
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
  // One game's replay file.
  struct Recording;

  struct Excerpt {
    std::string bytes;
    std::uint64_t file_size = 0;
    std::string problem;  // a sentence; empty if all is well
  };

  struct Settings {
    // The folder for replays. If empty, each replay is a nameless temporary file that is deleted
    // with its Recording.
    std::string folder;
    std::uint64_t max_bytes = 0;  // for all replays together; 0 for no limit
    std::string saves;            // the save file, if any; replays leave room on its disk
  };

  // Makes the folder if need be, and throws BadInput if it cannot.
  Archive(Settings settings, Post post);

  static std::shared_ptr<Recording> begin();

  // If the disk falls too far behind or is full, the replay is cut short. The cut is logged and
  // counted, and reading that replay returns the cause and no bytes.
  void append(const std::shared_ptr<Recording>& recording, ReplayPiece piece);
  std::uint64_t replays_cut() const { return replays_cut_; }

  // A lockstep game must wait while the archive is behind, or it would crowd out the real-time
  // games, which cannot wait. `wake` is posted once everything now queued has been written.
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
  // Declared last, so that it finishes its queue while the other members still exist.
  Worker worker_;
};

}  // namespace nightshift::session
