#include "client/modes/overtime/audio/hunt_audio.hpp"

#include <utility>

#include "client/figure/noise.hpp"
#include "client/modes/overtime/sounds.hpp"

namespace nightshift::audio {
namespace {

// A view does not say that the breath is held, but the share used then rises more often than this.
constexpr float longest_breath_step = 0.3F;  // seconds

// Null unless the listener is a player who is hidden.
const Entity* hidden_listener(const scene::Scene& scene) {
  const auto subject = std::ranges::find(scene.entities, scene.subject, &Entity::id);
  constexpr float deepest_hideout = 3;  // metres from its front
  const bool hidden = is_in_play(scene.mood) && subject != scene.entities.end() &&
                      is_hidden(*subject) &&
                      glm::distance(subject->position, scene.camera.eye) < deepest_hideout;
  return hidden ? &*subject : nullptr;
}

}  // namespace

void HuntAudio::listen(float dt, const scene::Scene& scene, Orders& orders) {
  machines_.listen(dt, scene, orders);
  const Entity* hidden = hidden_listener(scene);
  enclosed_ += ((hidden != nullptr ? 1.0F : 0.0F) - enclosed_) * figure::catch_up(dt, 0.15F);

  if (hidden == nullptr) {
    strain_ = 1;
    return;
  }
  const float before = std::exchange(strain_, figure::ramp(0, 1, hidden->progress));
  holding_ = strain_ > before ? longest_breath_step : std::max(holding_ - dt, 0.0F);
  if (strain_ < before || scene.cut) holding_ = 0;

  // The less breath is left, the harder the heart beats, and the harder the player pants
  // afterwards.
  if (holding_ == 0) {
    pulse_ = 1;
    orders.push_back({.sound = hunt_sound("hidden_breath"),
                      .gain = std::lerp(0.65F, 1.0F, strain_),
                      .pitch = std::lerp(1.0F, 1.2F, strain_)});
    return;
  }
  pulse_ += dt * std::lerp(80.0F, 165.0F, strain_) / 60;
  if (pulse_ < 1) return;
  pulse_ -= 1;
  orders.push_back({hunt_sound("held_pulse"), std::lerp(0.5F, 1.0F, strain_)});
}

// One who hides goes by ear, so the music makes room.
void HuntAudio::arrange(const scene::Scene& /*scene*/, Score::Layers& wanted) const {
  wanted.chase *= 1 - enclosed_;
  wanted.dread *= 1 - 0.5F * enclosed_;
  wanted.drone *= 1 - 0.5F * enclosed_;
  wanted.heart *= 1 - enclosed_;
}

}  // namespace nightshift::audio
