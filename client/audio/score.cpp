#include "client/audio/score.hpp"

#include <algorithm>
#include <cmath>

#include "client/audio/mode_audio.hpp"
#include "client/figure/noise.hpp"

namespace nightshift::audio {
namespace {

constexpr float resting_pulse = 62;  // beats a minute
constexpr float panicked_pulse = 150;
constexpr float whisper_seconds = 2;
constexpr float hush_depth = 0.45F;
constexpr float inaudible = 0.004F;
constexpr glm::vec3 far_box_position{-16, 1, -22};  // beyond the walls, out of the player's reach

// Moves most of the way to `target` in `seconds`, at any frame rate.
void glide(float& value, float target, float dt, float seconds) {
  value += (target - value) * figure::catch_up(dt, seconds / 2);
}

Score::Layers wanted_layers(scene::Mood mood, float threat) {
  switch (mood) {
    case scene::Mood::title:
      return {.drone = 0.5F, .box = 1};
    case scene::Mood::office:
      return {.tune = 1};
    case scene::Mood::report:
      return {.dawn = 0.6F};
    case scene::Mood::rage:
      return {.drone = 1,
              .dread = 0.5F + 0.5F * threat,
              .chase = 0.55F + 0.45F * threat,
              .heart = 1,
              .siren = 1 - 0.6F * threat};  // quieter, so that nearby steps can be heard
    case scene::Mood::calm:
      return {.drone = 0.35F + 0.5F * threat,
              .dread = 0.6F * figure::ramp(0.2F, 1, threat),
              .heart = 0.7F * figure::ramp(0.3F, 1, threat),
              .far_box = 1};
    case scene::Mood::hunted:
      return {.drone = 0.6F + 0.4F * threat,
              .dread = 0.2F + 0.8F * figure::ramp(0.2F, 0.85F, threat),
              .chase = figure::ramp(0.5F, 0.95F, threat),
              .heart = 0.35F + 0.65F * threat};
    case scene::Mood::signal_lost:
      return {.drone = 0.4F, .box = 0.22F};
    case scene::Mood::escaped:
      return {.dawn = 1};
    case scene::Mood::verdict:
      return {.drone = 0.3F};
    case scene::Mood::dying:  // no music, so that only the sting and the scream are heard
    case scene::Mood::paused:
    case scene::Mood::footage:
      break;
  }
  return {};
}

}  // namespace

void Score::conduct(float dt, const scene::Scene& scene, const ModeAudio& mode, Orders& orders) {
  const float threat = std::clamp(scene.wear.threat, 0.0F, 1.0F);
  Layers wanted = wanted_layers(scene.mood, threat);
  mode.arrange(scene, wanted);
  if (is_in_play(scene.mood)) wanted.ringing = std::clamp(scene.ambience.unease, 0.0F, 1.0F);
  // Layers fade in quickly and out slowly, except that a death or an escape cuts them short.
  const bool ending = scene.mood == scene::Mood::dying || scene.mood == scene::Mood::escaped;
  const float fall_seconds = ending ? 0.2F : 2.5F;
  for (float Layers::* layer :
       {&Layers::drone, &Layers::dread, &Layers::chase, &Layers::heart, &Layers::box,
        &Layers::far_box, &Layers::dawn, &Layers::tune, &Layers::siren, &Layers::ringing}) {
    const bool rising = wanted.*layer > layers_.*layer;
    glide(layers_.*layer, wanted.*layer, dt, rising ? 1 : fall_seconds);
  }

  const auto is_its_voice = [&](const scene::Cue& cue) {
    return cue.kind == shared_sound("whisper") || cue.kind == shared_sound("growl") ||
           mode.hushes_music(cue);
  };
  if (std::ranges::any_of(scene.cues, is_its_voice)) hush_seconds_ = whisper_seconds;
  hush_seconds_ = std::max(hush_seconds_ - dt, 0.0F);
  glide(hush_, hush_seconds_ > 0 ? hush_depth : 0, dt, 0.4F);

  const auto play = [&](Order order) {
    if (order.gain < inaudible) return;
    order.gain *= 1 - hush_;
    orders.push_back(order);
  };
  play({.sound = shared_sound("drone"), .gain = layers_.drone});
  play({.sound = shared_sound("dread"), .gain = layers_.dread, .pitch = 1 + 0.06F * layers_.chase});
  play({.sound = shared_sound("chase"), .gain = layers_.chase});
  play({.sound = shared_sound("dawn"), .gain = layers_.dawn});
  for (const Order& order : mode.music(layers_)) play(order);
  play({.sound = shared_sound("music_box"),
        .gain = layers_.box,
        .pitch = scene.mood == scene::Mood::signal_lost ? 0.67F : 1});
  // When Grinny wakes, the distant music box slows down as if its spring had run out.
  play({.sound = shared_sound("far_music_box"),
        .gain = layers_.far_box,
        .position = far_box_position,
        .pitch = scene.mood == scene::Mood::calm ? 1 : 0.5F + 0.5F * layers_.far_box});
  beat_heart(dt, scene.mood == scene::Mood::rage ? std::max(threat, 0.7F) : threat, orders);
}

void Score::beat_heart(float dt, float threat, Orders& orders) {
  heart_phase_ += dt * std::lerp(resting_pulse, panicked_pulse, threat) / 60;
  if (heart_phase_ < 1) return;
  heart_phase_ -= std::floor(heart_phase_);
  if (layers_.heart < inaudible) return;
  orders.push_back(
      {.sound = shared_sound("heartbeat"), .gain = layers_.heart, .pitch = 1 + 0.15F * threat});
}

}  // namespace nightshift::audio
