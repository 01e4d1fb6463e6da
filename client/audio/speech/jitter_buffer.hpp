// Turns one speaker's packets, which may be late, lost or out of order, into unbroken sound.
//
// A talkspurt starts behind a cushion of silence. A packet is decoded as soon as it is next, and a
// missing one is awaited until the sound card is about to need it. A packet that comes after its
// frame was concealed is still played, which lengthens the delay to fit the link. Quiet frames are
// skipped to shorten the delay again.
#pragma once

#include <deque>
#include <limits>

#include "client/audio/speech/codec.hpp"

namespace nightshift::audio {

// `ahead` is always the time, in seconds, until the sound card runs out of what was pulled before.
class JitterBuffer {
 public:
  // It skips any frame rather than get further ahead than this.
  static constexpr double longest_delay = 0.4;

  void put(std::uint32_t number, std::string_view packet, double ahead);

  // The sound to play next, if any. Call it every few milliseconds.
  Pcm pull(double ahead);

  // Ends the talkspurt, and drops its packets.
  void clear();

 private:
  bool has(std::size_t index) const { return index < held_.size() && !held_[index].empty(); }
  void note_slack(double seconds);
  SpeechFrame next_frame();
  void advance();
  bool skips(const SpeechFrame& frame, double ahead);

  Decoder decoder_;
  std::deque<std::string> held_;  // from the packet `next_` on; empty where one is missing
  std::uint32_t next_ = 0;
  bool playing_ = false;
  int concealed_ = 0;     // frames since the last that came from a packet
  int extra_frames_ = 0;  // of cushion, which late packets have called for
  int spare_frames_ = 0;  // still to be skipped
  // The least time that a packet has had to spare, among the last `slacks_` packets.
  double least_slack_ = std::numeric_limits<double>::max();
  int slacks_ = 0;
};

}  // namespace nightshift::audio
