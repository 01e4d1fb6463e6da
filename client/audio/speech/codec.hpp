// Opus, set up for speech over a link that loses packets.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "client/audio/speech/frame.hpp"

struct OpusDecoder;
struct OpusEncoder;

namespace nightshift::audio {

// Whether the packet is within the limit, and says that it holds exactly one frame.
bool holds_one_frame(std::string_view packet);

// Each packet also holds a coarse copy of the frame before it: Opus's in-band FEC.
class Encoder {
 public:
  Encoder();

  std::string encode(const SpeechFrame& frame);
  // Forgets the earlier frames, including the few milliseconds that it has held back.
  void reset();

 private:
  std::unique_ptr<OpusEncoder, void (*)(OpusEncoder*)> opus_;
};

// A packet that Opus refuses gives silence.
class Decoder {
 public:
  Decoder();

  SpeechFrame decode(std::string_view packet) { return run(packet, false); }
  // Each gives the frame of a lost packet: from the copy in the next packet, or by guessing.
  SpeechFrame recover(std::string_view next_packet) { return run(next_packet, true); }
  SpeechFrame conceal() { return run({}, false); }
  void reset();

 private:
  SpeechFrame run(std::string_view packet, bool from_copy);

  std::unique_ptr<OpusDecoder, void (*)(OpusDecoder*)> opus_;
};

}  // namespace nightshift::audio
