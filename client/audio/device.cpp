#include "client/audio/device.hpp"

#include <AL/alc.h>
#include <AL/alext.h>
#include <spdlog/spdlog.h>

#include <vector>

#include "client/audio/muted_standard_error.hpp"

namespace nightshift::audio {
namespace {

// The ALC attributes that describe the device's current format. A loopback device loses its format
// in a restart unless these are passed again; a sound card reports none, and picks its format.
std::vector<ALCint> format_attributes(ALCdevice* device) {
  ALCint size = 0;
  alcGetIntegerv(device, ALC_ATTRIBUTES_SIZE, 1, &size);
  std::vector<ALCint> all(static_cast<std::size_t>(size));
  alcGetIntegerv(device, ALC_ALL_ATTRIBUTES, size, all.data());
  std::vector<ALCint> format;
  bool loopback = false;
  for (std::size_t i = 0; i + 1 < all.size() && all[i] != 0; i += 2) {
    const ALCint key = all[i];
    loopback = loopback || key == ALC_FORMAT_TYPE_SOFT;
    if (key == ALC_FREQUENCY || key == ALC_FORMAT_CHANNELS_SOFT || key == ALC_FORMAT_TYPE_SOFT) {
      format.insert(format.end(), {key, all[i + 1]});
    }
  }
  if (!loopback) format.clear();
  return format;
}

}  // namespace

std::unique_ptr<Device> Device::open() {
  const MutedStandardError muted;
  auto device = std::make_unique<Device>();
  if (alcGetCurrentContext() == nullptr) device.reset();
  return device;
}

void Device::set_hrtf(bool wanted) {
  if (configured_ && hrtf_ == wanted) return;
  configured_ = true;
  hrtf_ = wanted;

  ALCdevice* device = alcGetContextsDevice(alcGetCurrentContext());
  std::vector<ALCint> attributes = format_attributes(device);
  // The limiter looks ahead, and turns the mix down for any peak that would clip.
  attributes.insert(attributes.end(), {ALC_HRTF_SOFT, wanted ? ALC_TRUE : ALC_FALSE,
                                       ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0});
  if (alcResetDeviceSOFT(device, attributes.data()) == ALC_FALSE) {
    spdlog::warn("the sound device could not be restarted with new settings");
    return;
  }
  ALCint granted = ALC_FALSE;
  alcGetIntegerv(device, ALC_HRTF_SOFT, 1, &granted);
  if (wanted && granted == ALC_FALSE) spdlog::warn("this sound device does not offer HRTF");
}

}  // namespace nightshift::audio
