// Plays what a scene sounds like: music, the room, and each cue in its place.
#pragma once

#include <cstdint>
#include <memory>

#include "client/stage/scene.hpp"

namespace nightshift {

struct SoundOptions {
  float master = 0.8F;  // volumes run from 0 to 1
  float music = 1;
  float effects = 1;
  float ambience = 1;
  bool hrtf = false;  // for headphones

  bool operator==(const SoundOptions&) const = default;
};

enum class MenuSound : std::uint8_t { move, choose, back };

// With no sound device it logs one warning and plays silently.
class Soundscape {
 public:
  Soundscape();
  ~Soundscape();

  // Call before playing a scene that has a room: its lamps and machines hum.
  void load(const Level& level);

  // Once a frame. `dt` is the real time since the previous one, in seconds.
  void update(double dt, const Scene& scene, const SoundOptions& options);

  void play(MenuSound sound);

 private:
  struct Mix;
  std::unique_ptr<Mix> mix_;
};

}  // namespace nightshift
