// Microphones: the system's, and a recording that stands in for one.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/audio/speech/frame.hpp"

namespace nightshift::audio {

// It records for as long as it exists.
class Microphone {
 public:
  virtual ~Microphone() = default;

  // The oldest frame not yet read, if it is complete. `now` is a steady clock, in seconds.
  virtual std::optional<SpeechFrame> read(double now) = 0;
  virtual bool is_connected() const { return true; }
};

struct Microphones {
  // An empty name means the default. Gives null on failure.
  std::function<std::unique_ptr<Microphone>(const std::string& name)> open;
  std::function<std::vector<std::string>()> list;
};

Microphones system_microphones();

// One microphone, which hears the recording over and over from the moment that it is first read.
Microphones recorded_microphone(Pcm recording);

// Reads a file of raw samples: one channel at `speech_rate`, in 16 bits with the low byte first.
// Throws BadInput.
Pcm read_recording(const std::string& path);

}  // namespace nightshift::audio
