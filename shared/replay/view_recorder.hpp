// Records a sealed replay from what a player is sent, for when the server's replay is unavailable.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace nightshift::pb {
class Briefing;
class Events;
class ReplayFrame;
class Snapshot;
}  // namespace nightshift::pb

namespace nightshift::replay {

// Records one game. Each snapshot is repeated on every tick until the next arrives. A long gap,
// such as before a late join, is cut out, and later ticks are renumbered to close the gap.
class ViewRecorder {
 public:
  explicit ViewRecorder(const pb::Briefing& briefing);
  ~ViewRecorder();

  void add(const pb::Events& events);
  void add(const pb::Snapshot& snapshot);

  // True if no game has been seen, or only its lobby.
  bool empty() const { return !held_; }

  // A complete replay file of everything recorded so far; an empty string if empty().
  std::string replay() const;

 private:
  void hold(const pb::Snapshot& snapshot);
  void write_frame();

  std::string file_;   // the header and the finished chunks
  std::string chunk_;  // the frames since, not yet packed
  std::unique_ptr<pb::ReplayFrame> held_;
  std::unique_ptr<pb::Events> coming_;  // events of ticks that have no frame yet
  std::uint32_t frames_ = 0;            // written so far, which is the held frame's tick
  std::uint32_t cut_ticks_ = 0;
};

}  // namespace nightshift::replay
