#include "tests/client/audio/speech/call.hpp"

#include "client/audio/synth/editing.hpp"
#include "client/audio/voices.hpp"
#include "tests/support/scratch_folder.hpp"

namespace nightshift::audio {

const Pcm& sentence() {
  static const Pcm recording = [] {
    const Samples voice = varispeed(
        spoken(
            {.said = "I am in the room with all the mirrors and I will only wait one more minute"}),
        {{0, sample_rate / speech_rate}});
    const float gain = 0.4F * full_scale / peak(voice);
    std::string bytes;
    for (const float value : voice) {
      const auto sample = static_cast<std::uint16_t>(to_sample(gain * value));
      bytes += {static_cast<char>(sample % 256), static_cast<char>(sample / 256)};
    }
    ScratchFolder folder;
    return read_recording(folder.write("speech.raw", bytes));
  }();
  return recording;
}

Call::Call(const Conditions& conditions, const Level& level)
    : conditions_(conditions), random_{conditions.seed} {
  view = {.self = Self{.entity = ben},
          .entities = {{.id = ann, .kind = "player", .state = "alive"},
                       {.id = ben, .kind = "player", .state = "alive"}}};
  scene_.room = true;
  scene_.mood = scene::Mood::calm;
  scene_.camera.eye = {0, 1.6F, 0};
  soundscape_.load(level, "classic");
}

Recording Call::listen(float seconds) {
  const std::int64_t interval = Intercom::pump_interval.count();
  Recording heard;
  for (const std::int64_t end = now_ + std::lround(1000 * seconds); now_ < end; ++now_) {
    if (now_ * conditions_.frames_per_second >= frames_ * 1000) draw_frame();
    if (now_ % interval == 0) speaker_.pump(static_cast<double>(now_) / 1000);
    carry_packets();
    // With a link's delay of whole intervals, each packet only just misses the listener's thread.
    if (now_ % interval == interval - 1) listener_.pump(static_cast<double>(now_) / 1000);
    if ((now_ - conditions_.mixer_phase) * Loopback::rate < mixed_ * 1000) continue;
    const Samples both = loopback_.render(mixing_period);
    mixed_ += mixing_period;
    for (std::size_t i = 0; i < both.size(); i += 2) {
      heard.left.push_back(both[i]);
      heard.right.push_back(both[i + 1]);
    }
  }
  return heard;
}

void Call::draw_frame() {
  ++frames_;
  const double dt = 1.0 / conditions_.frames_per_second;
  speaker_.update(dt, anns, microphone);
  listener_.update(dt, bens, bens_microphone);
  soundscape_.update(dt, scene_, volumes);
  soundscape_.place(listener_, dt, scene_, volumes);
}

void Call::carry_packets() {
  for (client::HeardSpeech& packet : std::exchange(anns_line->sent, {})) {
    if (random_.unit() < conditions_.loss) continue;
    packet.at = mouth;
    in_flight_.emplace(now_ + conditions_.link_delay, std::move(packet));
  }
  while (now_ >= stalled_until_ && !in_flight_.empty() && in_flight_.begin()->first <= now_)
    bens_line->coming.push_back(std::move(in_flight_.extract(in_flight_.begin()).mapped()));
}

}  // namespace nightshift::audio
