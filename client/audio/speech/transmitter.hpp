// Decides which of the microphone's frames are speech to be sent, and encodes those.
#pragma once

#include <optional>

#include "client/audio/speech/codec.hpp"
#include "client/audio/speech/status.hpp"

namespace nightshift::audio {

class Transmitter {
 public:
  struct Packet {
    std::uint32_t number = 0;
    std::string opus;
  };

  // Give it every frame, in order. In a test, the packet is for the player's own ears.
  std::optional<Packet> take(SpeechFrame frame, const MicrophoneOptions& options,
                             MicrophoneUse use);

  // Ends the talkspurt at once.
  void shut() { frames_left_ = 0; }

  // It rises at once and falls slowly, so that a meter can be read.
  float level() const { return level_; }

 private:
  Encoder encoder_;
  std::uint32_t number_ = 0;
  int frames_left_ = 0;  // of the talkspurt, unless something prolongs it
  float level_ = 0;
};

}  // namespace nightshift::audio
