// One player's voice in the mix: an OpenAL source that is fed from a jitter buffer.
#pragma once

#include <deque>
#include <optional>

#include "client/audio/emitter.hpp"
#include "client/audio/speech/jitter_buffer.hpp"
#include "client/audio/synth/signal.hpp"

namespace nightshift::audio {

// Needs an open Device. It is silent until it has been placed. `now` is a steady clock, in seconds.
class SpeechStream {
 public:
  SpeechStream();
  ~SpeechStream();
  SpeechStream(const SpeechStream&) = delete;
  SpeechStream& operator=(const SpeechStream&) = delete;

  void put(double now, std::uint32_t number, std::string_view packet);
  // Call every few milliseconds. A voice `by_radio` is thin and a little distorted.
  void feed(double now, bool by_radio);

  // Call once a frame. A voice with no `mouth` is heard in the middle of the head.
  void place(float dt, const Hearing& hearing, std::optional<glm::vec3> mouth, float volume);

  // Stops at once, and drops all that was waiting to be played.
  void cut();

  float level() const { return level_; }

 private:
  struct Source {
    Source();
    ~Source();
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    unsigned name = 0;
  };

  struct Buffer {
    unsigned name = 0;
    int samples = 0;
  };

  double ahead(double now);
  void drop_played();

  Source source_;
  Emitter emitter_{source_.name};
  JitterBuffer jitter_;
  std::deque<Buffer> queue_;
  int unmixed_ = 0;      // the samples of the queue that OpenAL had yet to mix when last asked
  double mixed_at_ = 0;  // when that number was last seen to fall
  Filter radio_low_;
  Filter radio_high_;
  float level_ = 0;
};

}  // namespace nightshift::audio
