#include "tests/client/audio/mix_recorder.hpp"

#include <AL/alc.h>
#include <AL/alext.h>

#include <SFML/Audio/SoundBuffer.hpp>
#include <array>
#include <cstdlib>
#include <stdexcept>
#include "client/modes/registry.hpp"

namespace nightshift::audio {

// SFML opens a device with its first audio object, and then uses whichever context is current.
class MixRecorder::Loopback {
 public:
  Loopback() : displaced_(alcGetCurrentContext()), device_(alcLoopbackOpenDeviceSOFT(nullptr)) {
    // Floating point, so that a sample beyond full scale would show.
    constexpr std::array<ALCint, 7> format{ALC_FREQUENCY,
                                           recording_rate,
                                           ALC_FORMAT_CHANNELS_SOFT,
                                           ALC_STEREO_SOFT,
                                           ALC_FORMAT_TYPE_SOFT,
                                           ALC_FLOAT_SOFT,
                                           0};
    context_ = alcCreateContext(device_, format.data());
    if (context_ == nullptr) throw std::runtime_error("OpenAL has no loopback device");
    alcMakeContextCurrent(context_);
  }

  ~Loopback() {
    alcMakeContextCurrent(displaced_);
    alcDestroyContext(context_);
    alcCloseDevice(device_);
  }

  Loopback(const Loopback&) = delete;
  Loopback& operator=(const Loopback&) = delete;

  void render(Recording& recording, int count) {
    Samples both(2 * static_cast<std::size_t>(count));
    alcRenderSamplesSOFT(device_, both.data(), count);
    for (std::size_t i = 0; i < both.size(); i += 2) {
      recording.left.push_back(both[i]);
      recording.right.push_back(both[i + 1]);
    }
  }

 private:
  sf::SoundBuffer anchor_;
  ALCcontext* displaced_;
  ALCdevice* device_;
  ALCcontext* context_ = nullptr;
};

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
  setenv("ALSOFT_DRIVERS", "null", 1);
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
    loopback_->render(recording, recording_rate / frame_rate);
  }
  return recording;
}

}  // namespace nightshift::audio
