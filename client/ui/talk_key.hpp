// The talk key: decides what a game wants of the microphone, and says why if the key does nothing.
#pragma once

#include <set>
#include <string>

#include "client/platform/devices.hpp"
#include "client/ui/screen.hpp"

namespace nightshift::ui {

class TalkKey {
 public:
  // Call once a frame. While `typing`, the keys mean something else.
  void update(double dt, Screen screen, bool typing, const platform::Devices& devices,
              const Turn& turn);

  audio::MicrophoneUse use() const { return use_; }

  // Why the player cannot be heard. Each reason is given once, for a few seconds. Otherwise empty.
  const std::string& advice() const { return advice_; }

 private:
  audio::MicrophoneUse use_ = audio::MicrophoneUse::none;
  std::set<std::string> given_;
  std::string advice_;
  double advice_seconds_ = 0;
};

}  // namespace nightshift::ui
