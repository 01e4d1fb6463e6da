// Runs the intercom on a thread of its own, for as long as it has a line or a microphone.
#pragma once

#include <string>
#include <thread>

#include "client/audio/speech/intercom.hpp"

namespace nightshift::client {

class VoiceChat {
 public:
  // Unless `recording` is empty, that file is the microphone. Throws BadInput.
  explicit VoiceChat(const std::string& recording);

  // Call once a frame.
  void update(double dt, const audio::Conversation& conversation,
              const audio::MicrophoneOptions& options);

  audio::Intercom& intercom() { return intercom_; }

 private:
  audio::Intercom intercom_;
  std::jthread pump_;
};

}  // namespace nightshift::client
