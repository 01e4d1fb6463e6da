#include "tests/client/audio/mix_recorder.hpp"

#include <array>
#include <cstdlib>
#include <stdexcept>
#include "client/modes/registry.hpp"

namespace nightshift::audio {

Bank whole_bank() {
  Bank bank = synthesise_bank(table::shared_sounds);
  for (const client::ClientMode* mode : client::client_modes())
    bank.clips.merge(synthesise_bank(mode->sounds).clips);
  return bank;
}

const Bank& shared_bank() {
  static const Bank bank = whole_bank();
  return bank;
}

MixRecorder::MixRecorder(const SoundOptions& volumes, std::string_view mode,
                         const scene::Ambience& ambience)
    : options(volumes) {
  loopback_ = std::make_unique<Loopback>();
  soundscape_ = std::make_unique<Soundscape>(shared_bank());
  soundscape_->load({}, mode);
  scene.room = true;
  scene.ambience = ambience;
  scene.mood = scene::Mood::calm;
  scene.camera.eye = {0, 1.6F, 0};

  // Let the deck's start-up pass unheard.
  options.master = 0;
  record(1);
  options.master = volumes.master;
  record(0.1F);
}

MixRecorder::~MixRecorder() = default;

Recording MixRecorder::record(float seconds) {
  constexpr int frame_rate = 50;
  Recording recording;
  for (long frame = 0; frame < std::lround(seconds * frame_rate); ++frame) {
    soundscape_->update(1.0 / frame_rate, scene, options);
    scene.cues.clear();
    scene.cut = false;
    static_assert(recording_rate == Loopback::rate);
    const Samples both = loopback_->render(recording_rate / frame_rate);
    for (std::size_t i = 0; i < both.size(); i += 2) {
      recording.left.push_back(both[i]);
      recording.right.push_back(both[i + 1]);
    }
  }
  return recording;
}

}  // namespace nightshift::audio
