#include "client/audio/announcer.hpp"

#include "client/audio/cues.hpp"
#include "client/audio/synth/editing.hpp"
#include "client/audio/voices.hpp"

namespace nightshift::audio {
namespace {

Clip clip_of_line(const footage::Line& line) {
  constexpr float highest = 0.4F * std::numeric_limits<std::int16_t>::max();
  const Samples voice = spoken(line);
  const float gain = voice.empty() ? 0 : highest / peak(voice);
  Clip clip;
  for (const float sample : voice) clip.push_back(static_cast<std::int16_t>(sample * gain));
  return clip;
}

}  // namespace

void Announcer::follow(const scene::Scene& scene, const SoundOptions& options) {
  if (scene.speech) coming_ = std::async(std::launch::async, clip_of_line, *scene.speech);
  if (coming_.valid() &&
      (in_step_ || coming_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)) {
    const Clip clip = coming_.get();
    sound_.resetBuffer();
    if (clip.empty()) return;
    buffer_.loadFromSamples(clip.data(), clip.size(), 1, static_cast<unsigned>(sample_rate));
    sound_.setBuffer(buffer_);
    sound_.setRelativeToListener(true);
    sound_.play();
  }
  sound_.setVolume(100 * volume_of(Bus::effects, options));
  const sf::Sound::Status status = sound_.getStatus();
  if (scene.mood == scene::Mood::paused) {
    if (status == sf::Sound::Playing) sound_.pause();
  } else if (scene.cut || !is_in_play(scene.mood)) {
    sound_.stop();
  } else if (status == sf::Sound::Paused) {
    sound_.play();
  }
}

}  // namespace nightshift::audio
