// A test fixture that renders the real audio mix into memory, with no sound card and a fake clock.
#pragma once

#include <memory>

#include "client/audio/bank.hpp"
#include "client/audio/loopback.hpp"
#include "client/audio/soundscape.hpp"
#include "tests/client/audio/measure.hpp"

namespace nightshift::audio {

// Every sound of every mode.
Bank whole_bank();
// whole_bank(), synthesised once and shared by all the tests.
const Bank& shared_bank();

// Only one recorder can exist at a time. The listener starts at the origin, in a calm and empty
// room, facing north.
class MixRecorder {
 public:
  explicit MixRecorder(const SoundOptions& volumes, std::string_view mode = "classic",
                       const scene::Ambience& ambience = {});
  ~MixRecorder();

  // Plays `scene` at 50 frames a second. Its cues and its cut last for the first frame only.
  Recording record(float seconds);

  Soundscape& soundscape() { return *soundscape_; }

  scene::Scene scene;
  SoundOptions options;

 private:
  std::unique_ptr<Loopback> loopback_;
  std::unique_ptr<Soundscape> soundscape_;
};

}  // namespace nightshift::audio
