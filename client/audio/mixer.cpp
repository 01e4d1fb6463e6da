#include "client/audio/mixer.hpp"

#include <algorithm>

#include "client/audio/synth/signal.hpp"

namespace nightshift::audio {
namespace {

constexpr std::size_t max_voices = 64;
constexpr std::ptrdiff_t max_shots_of_a_sound = 4;
constexpr float hall_closing_seconds = 0.06F;
constexpr float hall_opening_seconds = 1.2F;  // by when the old echoes have died

// Squared, so that each step of a slider sounds about as large as the last.
float slider_gain(float setting) { return setting > 0 ? std::min(setting * setting, 1.0F) : 0; }

float volume_of(Bus bus, const SoundOptions& options) {
  const float setting = bus == Bus::music     ? options.music
                        : bus == Bus::effects ? options.effects
                                              : options.ambience;
  return slider_gain(options.master) * slider_gain(setting);
}

bool is_playing(const Voice& voice, const Order& order) {
  return !voice.released() && voice.order().sound == order.sound &&
         voice.order().owner == order.owner;
}

}  // namespace

void Mixer::add(const Bank& bank) {
  for (std::size_t sound = 0; sound < sounds_.size(); ++sound) {
    const unsigned sides = is_stereo(catalogue()[sound].form) ? 2 : 1;
    std::vector<sf::SoundBuffer>& buffers = sounds_[sound].buffers;
    if (!buffers.empty()) continue;
    buffers.resize(bank.clips[sound].size());
    for (std::size_t variant = 0; variant < buffers.size(); ++variant) {
      const Clip& clip = bank.clips[sound][variant];
      buffers[variant].loadFromSamples(clip.data(), clip.size(), sides,
                                       static_cast<unsigned>(sample_rate));
    }
  }
}

void Mixer::cut() {
  for (Voice& voice : voices_) {
    if (entry_of(voice.order().sound).on_tape) voice.release();
  }
  hall_presence_ = 0;
}

void Mixer::update(float dt, const Orders& orders, const Camera& listener,
                   const Acoustics& acoustics, const SoundOptions& options, bool paused) {
  keep_loops(orders, paused);
  for (const Order& order : orders) {
    if (!is_loop(entry_of(order.sound).form)) start(order);
  }
  for (Voice& voice : voices_) {
    const Entry& entry = entry_of(voice.order().sound);
    voice.update(dt, listener, acoustics, volume_of(entry.bus, options), paused && entry.on_tape);
  }
  voices_.remove_if([](const Voice& voice) { return voice.finished(); });

  const bool silenced = paused || slider_gain(options.master) == 0;
  const float change = silenced ? -dt / hall_closing_seconds : dt / hall_opening_seconds;
  hall_presence_ = std::clamp(hall_presence_ + change, 0.0F, 1.0F);
  hall_.set_gain(hall_presence_ * hall_presence_);
}

void Mixer::keep_loops(const Orders& orders, bool paused) {
  for (Voice& voice : voices_) {
    const Entry& entry = entry_of(voice.order().sound);
    if (!is_loop(entry.form) || (paused && entry.on_tape)) continue;
    const auto keeps_it = [&](const Order& order) { return is_playing(voice, order); };
    if (std::ranges::none_of(orders, keeps_it)) voice.release();
  }
  for (const Order& order : orders) {
    if (!is_loop(entry_of(order.sound).form)) continue;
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
  const bool loop = is_loop(entry_of(order.sound).form);
  const auto same = [&](const Voice& voice) { return is_playing(voice, order); };
  if (!loop && std::ranges::count_if(voices_, same) >= max_shots_of_a_sound) {
    std::ranges::find_if(voices_, same)->release();
  }
  if (voices_.size() >= max_voices) return;

  // Never the same variant twice running.
  Variants& variants = sounds_[static_cast<std::size_t>(order.sound)];
  const std::size_t count = variants.buffers.size();
  if (count == 0) return;
  if (count > 1) variants.last = (variants.last + 1 + random_.below(count - 1)) % count;

  // Copies of a placed loop would merge into one sound if they ran in step.
  const float offset = loop && order.position ? random_.unit() : 0;
  voices_.emplace_back(variants.buffers[variants.last], hall_, order, offset);
}

}  // namespace nightshift::audio
