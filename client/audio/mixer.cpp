#include "client/audio/mixer.hpp"

#include <algorithm>

#include "client/audio/synth/signal.hpp"

namespace nightshift::audio {
namespace {

constexpr std::size_t max_voices = 64;
constexpr std::ptrdiff_t max_shots_of_a_sound = 4;
constexpr float reverb_closing_seconds = 0.06F;
constexpr float reverb_opening_seconds = 1.2F;  // long enough for the old echoes to die away

// Squared, so that each step of a slider sounds about as large as the last.
float slider_gain(float setting) { return setting > 0 ? std::min(setting * setting, 1.0F) : 0; }

bool is_playing(const Voice& voice, const Order& order) {
  return !voice.released() && voice.order().sound == order.sound &&
         voice.order().owner == order.owner;
}

}  // namespace

float volume_of(Bus bus, const SoundOptions& options) {
  const float setting = bus == Bus::music     ? options.music
                        : bus == Bus::effects ? options.effects
                        : bus == Bus::voices  ? options.voices
                                              : options.ambience;
  return slider_gain(options.master) * slider_gain(setting);
}

void Mixer::add(const Bank& bank) {
  for (const auto& [sound, clips] : bank.clips) {
    const unsigned sides = is_stereo(sound->mix.form) ? 2 : 1;
    std::vector<sf::SoundBuffer>& buffers = sounds_[sound].buffers;
    if (!buffers.empty()) continue;
    buffers.resize(clips.size());
    for (std::size_t variant = 0; variant < buffers.size(); ++variant) {
      const Clip& clip = clips[variant];
      buffers[variant].loadFromSamples(clip.data(), clip.size(), sides,
                                       static_cast<unsigned>(sample_rate));
    }
  }
}

void Mixer::cut() {
  for (Voice& voice : voices_) {
    if (voice.order().sound->mix.on_tape) voice.release();
  }
  reverb_presence_ = 0;
}

void Mixer::update(float dt, const Orders& orders, const scene::Camera& listener,
                   const Acoustics& acoustics, const SoundOptions& options, bool paused) {
  keep_loops(orders, paused);
  for (const Order& order : orders) {
    if (!is_loop(order.sound->mix.form)) start(order);
  }
  for (Voice& voice : voices_) {
    const Mix& mix = voice.order().sound->mix;
    voice.update(dt, hearing(listener, acoustics), volume_of(mix.bus, options),
                 paused && mix.on_tape);
  }
  voices_.remove_if([](const Voice& voice) { return voice.finished(); });

  const bool silenced = paused || slider_gain(options.master) == 0;
  const float change = silenced ? -dt / reverb_closing_seconds : dt / reverb_opening_seconds;
  reverb_presence_ = std::clamp(reverb_presence_ + change, 0.0F, 1.0F);
  reverb_.set_gain(reverb_presence_ * reverb_presence_);
}

void Mixer::keep_loops(const Orders& orders, bool paused) {
  for (Voice& voice : voices_) {
    const Mix& mix = voice.order().sound->mix;
    if (!is_loop(mix.form) || (paused && mix.on_tape)) continue;
    const auto keeps_it = [&](const Order& order) { return is_playing(voice, order); };
    if (std::ranges::none_of(orders, keeps_it)) voice.release();
  }
  for (const Order& order : orders) {
    if (!is_loop(order.sound->mix.form)) continue;
    const auto voice =
        std::ranges::find_if(voices_, [&](const Voice& each) { return is_playing(each, order); });
    if (voice == voices_.end()) {
      start(order);
    } else {
      voice->follow(order);
    }
  }
}

void Mixer::start(const Order& order) {
  const bool loop = is_loop(order.sound->mix.form);
  const auto same = [&](const Voice& voice) { return is_playing(voice, order); };
  if (!loop && std::ranges::count_if(voices_, same) >= max_shots_of_a_sound) {
    std::ranges::find_if(voices_, same)->release();
  }
  if (voices_.size() >= max_voices) return;

  // Never the same variant twice running.
  Variants& variants = sounds_[order.sound];
  const std::size_t count = variants.buffers.size();
  if (count == 0) return;
  if (count > 1) variants.last = (variants.last + 1 + random_.below(count - 1)) % count;

  // A positioned loop starts at a random offset, since copies in step would merge into one sound.
  const float offset = loop && order.position ? random_.unit() : 0;
  voices_.emplace_back(variants.buffers[variants.last], order, offset);
}

}  // namespace nightshift::audio
