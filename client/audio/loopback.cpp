#include "client/audio/loopback.hpp"

#include <AL/alext.h>

#include <array>
#include <cstdlib>
#include <stdexcept>

namespace nightshift::audio {

// SFML opens a device with its first audio object, and then uses whichever context is current. That
// device is never heard, so it need not be a sound card.
Loopback::Loopback() {
  setenv("ALSOFT_DRIVERS", "null", 1);
  anchor_.emplace();
  displaced_ = alcGetCurrentContext();
  device_ = alcLoopbackOpenDeviceSOFT(nullptr);
  constexpr std::array<ALCint, 7> format{
      ALC_FREQUENCY,  rate, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
      ALC_FLOAT_SOFT, 0};
  context_ = alcCreateContext(device_, format.data());
  if (context_ == nullptr) throw std::runtime_error("OpenAL has no loopback device");
  alcMakeContextCurrent(context_);
}

Loopback::~Loopback() {
  alcMakeContextCurrent(displaced_);
  alcDestroyContext(context_);
  alcCloseDevice(device_);
}

std::vector<float> Loopback::render(int count) {
  std::vector<float> both(2 * static_cast<std::size_t>(count));
  alcRenderSamplesSOFT(device_, both.data(), count);
  return both;
}

}  // namespace nightshift::audio
