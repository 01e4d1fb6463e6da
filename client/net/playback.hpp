// Plays back a recorded game as a stream of frame states.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "client/net/frame_state.hpp"

namespace nightshift::client {

// Its views are a spectator's: they have no `self` and no interactions.
class Playback {
 public:
  // These throw BadInput if there is nothing to play.
  static Playback from_file(const std::string& path);
  static Playback from_bytes(std::string bytes);

  Playback(Playback&&) noexcept;
  Playback& operator=(Playback&&) noexcept;
  ~Playback();

  // Moves on by this many seconds of game time, and stops at the end. 0 holds the picture.
  void advance(double seconds);
  // Jumps to a tick, clamped to the recording. The resulting frame state is a cut.
  void seek(Ticks tick);

  // Gives entities the names that the recording lacks.
  void give_names(std::map<EntityId, std::string> names);

  Ticks length() const;  // the last tick
  // Empty for a whole recording; else a sentence on where it stops and why.
  const std::string& damage() const;
  const Briefing& briefing() const;
  const FrameState& frame_state() const;

 private:
  struct Parts;
  explicit Playback(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace nightshift::client
