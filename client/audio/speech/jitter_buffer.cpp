#include "client/audio/speech/jitter_buffer.hpp"

#include <utility>

namespace nightshift::audio {
namespace {

// These three are in seconds. A missing packet is given up at `last_moment`, which leaves time for
// two calls of pull(). The slack adds a frame to that, so that the next packet's copy has come by
// then. The cushion adds most of a mixing period, which OpenAL may take as soon as a source starts.
constexpr double last_moment = 0.01;
constexpr double wanted_slack = 0.035;
constexpr double cushion = 0.05;

constexpr int max_held = 25;
constexpr int max_concealed = 5;  // after which the speaker is taken to have stopped
constexpr int max_extra_frames = 8;
constexpr int slack_window = 50;  // packets
constexpr float quiet_level = 0.3F;
constexpr int most_spare_frames = 4;  // beyond which loud frames are skipped too

SpeechFrame faded_out(SpeechFrame frame) {
  float left = frame_samples;
  for (std::int16_t& sample : frame)
    sample = to_sample(static_cast<float>(sample) * --left / frame_samples);
  return frame;
}

}  // namespace

void JitterBuffer::put(std::uint32_t number, std::string_view packet, double ahead) {
  if (!holds_one_frame(packet)) return;
  auto offset = static_cast<std::int32_t>(number - next_);
  const bool near = offset > -max_held && offset < max_held;
  if (near && offset < -concealed_) return;  // a later packet has been played
  if (!near || (!playing_ && held_.empty())) {
    clear();
    next_ = number;
    offset = 0;
  }
  if (playing_) note_slack(ahead + offset * frame_seconds);
  for (; offset < 0; ++offset) {
    held_.emplace_front();
    --next_;
    --concealed_;
    extra_frames_ = std::min(extra_frames_ + 1, max_extra_frames);
  }
  const auto index = static_cast<std::size_t>(offset);
  if (index >= held_.size()) held_.resize(index + 1);
  held_[index] = packet;
}

void JitterBuffer::note_slack(double seconds) {
  least_slack_ = std::min(least_slack_, seconds);
  if (++slacks_ < slack_window) return;
  spare_frames_ = std::max(static_cast<int>((least_slack_ - wanted_slack) / frame_seconds), 0);
  extra_frames_ = std::max(extra_frames_ - spare_frames_, 0);
  least_slack_ = std::numeric_limits<double>::max();
  slacks_ = 0;
}

Pcm JitterBuffer::pull(double ahead) {
  Pcm sound;
  ahead = std::max(ahead, 0.0);
  while (!playing_ && !held_.empty() && !has(0)) advance();
  if (!playing_ && has(0)) {
    const double silence = std::max(cushion + extra_frames_ * frame_seconds - ahead, 0.0);
    sound.resize(static_cast<std::size_t>(silence * speech_rate));
    decoder_.reset();
    spare_frames_ = 0;
    playing_ = true;
  }
  while (playing_ && (has(0) || ahead + speech_seconds(sound.size()) < last_moment)) {
    const SpeechFrame frame = next_frame();
    if (!skips(frame, ahead + speech_seconds(sound.size())))
      sound.insert(sound.end(), frame.begin(), frame.end());
  }
  return sound;
}

SpeechFrame JitterBuffer::next_frame() {
  concealed_ = has(0) || has(1) ? 0 : concealed_ + 1;
  const SpeechFrame frame = has(0)   ? decoder_.decode(held_[0])
                            : has(1) ? decoder_.recover(held_[1])
                                     : decoder_.conceal();
  advance();
  playing_ = concealed_ < max_concealed;
  return playing_ ? frame : faded_out(frame);
}

void JitterBuffer::advance() {
  if (!held_.empty()) held_.pop_front();
  ++next_;
}

bool JitterBuffer::skips(const SpeechFrame& frame, double ahead) {
  if (ahead > longest_delay) return true;
  if (spare_frames_ == 0 || ahead < wanted_slack) return false;
  if (spare_frames_ <= most_spare_frames && meter_level(frame) > quiet_level) return false;
  --spare_frames_;
  return true;
}

void JitterBuffer::clear() {
  next_ += static_cast<std::uint32_t>(held_.size());
  held_.clear();
  playing_ = false;
  concealed_ = 0;
}

}  // namespace nightshift::audio
