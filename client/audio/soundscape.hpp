// The audio entry point: plays a scene's music, its room's sounds, and each cue at its position.
#pragma once

#include <cstdint>
#include <memory>

#include "client/scene/scene.hpp"

namespace nightshift::audio {
struct Bank;
class Intercom;
}  // namespace nightshift::audio

namespace nightshift::audio {

struct SoundOptions {
  float master = 0.8F;  // volumes run from 0 to 1
  float music = 1;
  float effects = 1;
  float ambience = 1;
  float voices = 1;
  bool hrtf = false;  // for headphones

  bool operator==(const SoundOptions&) const = default;
};

// The gain that the player's volumes give a sound.
float volume_of(Bus bus, const SoundOptions& options);

enum class MenuSound : std::uint8_t { move, choose, back };

// With no sound device it logs one warning and plays silently.
class Soundscape {
 public:
  // Synthesises the sounds on another thread, and stays silent until they are ready.
  Soundscape();
  // Uses a bank that is already synthesised, so sound plays from the first frame.
  explicit Soundscape(const audio::Bank& bank);
  ~Soundscape();

  // Call before playing a scene that has a room, so that the level's lamps and machines hum.
  void load(const Level& level, std::string_view mode);

  // Once a frame. `dt` is the real time since the previous one, in seconds.
  void update(double dt, const scene::Scene& scene, const SoundOptions& options);

  // Places the other players' voices in the scene of the last update. The intercom must be
  // destroyed first.
  void place(Intercom& intercom, double dt, const scene::Scene& scene, const SoundOptions& options);

  // The sound starts on the next update.
  void play(MenuSound sound);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;  // null if there is no device
};

}  // namespace nightshift::audio
