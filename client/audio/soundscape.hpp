// Plays what a scene sounds like: music, the room, and each cue in its place.
#pragma once

#include <cstdint>
#include <memory>

#include "client/scene/scene.hpp"

namespace nightshift::audio {
struct Bank;
}

namespace nightshift::audio {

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
  // The sounds are synthesised on another thread. It is silent until they are ready.
  Soundscape();
  // Plays sounds that are already made, from the first frame.
  explicit Soundscape(const audio::Bank& bank);
  ~Soundscape();

  // Call before playing a scene that has a room: its lamps and machines hum.
  void load(const Level& level, std::string_view mode);

  // Once a frame. `dt` is the real time since the previous one, in seconds.
  void update(double dt, const scene::Scene& scene, const SoundOptions& options);

  // It starts on the next update.
  void play(MenuSound sound);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;  // null if there is no device
};

}  // namespace nightshift::audio
