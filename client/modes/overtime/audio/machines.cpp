#include "client/modes/overtime/audio/machines.hpp"

#include <algorithm>
#include <cmath>

#include "client/audio/cues.hpp"
#include "client/figure/noise.hpp"

namespace nightshift::audio {
namespace {

constexpr glm::vec3 deck_height{0, 1, 0};
constexpr float warning_seconds = 1.6F;
constexpr float hush_depth = 0.7F;
constexpr float near = 4;  // metres
constexpr float stopped = 0.02F;

}  // namespace

void Machines::listen(float dt, const scene::Scene& scene, Orders& orders) {
  const auto machine = std::ranges::find_if(scene.entities, [](const Entity& entity) {
    return entity.kind == entity_kind::tape_player && entity.state != entity_state::idle;
  });
  if (machine == scene.entities.end() || !is_in_play(scene.mood)) {
    *this = {};
    return;
  }

  // The machine ducks under a warning, such as Grinny's growl, because the player who most needs
  // the warning is standing at this machine.
  warned_ =
      std::ranges::any_of(scene.cues, is_warning) ? warning_seconds : std::max(warned_ - dt, 0.0F);
  hush_ +=
      ((warned_ > 0 ? hush_depth : 0) - hush_) * figure::catch_up(dt, warned_ > 0 ? 0.04F : 0.4F);
  const bool running = machine->state == entity_state::rewinding;
  spin_ += ((running ? 1.0F : 0.0F) - spin_) * figure::catch_up(dt, 0.14F);

  const glm::vec3 at = machine->position + deck_height;
  // With a tape inside, the machine calls on a lower note, so a player who fled can find it again.
  const float note = machine->state == entity_state::calling ? 1 : 0.75F;
  // The call weakens far more slowly than a real sound, so that it can be followed from anywhere.
  const float carry = std::cbrt(near / std::max(glm::distance(at, scene.camera.eye), near));
  if (!running)
    orders.push_back({shared_sound("machine_call"), carry * (1 - spin_) * (1 - hush_), at, note});
  if (spin_ < stopped) return;
  // The reel that takes the tape up runs ever faster.
  const float progress = figure::ramp(0, 1, machine->progress);
  orders.push_back({shared_sound("rewind"), spin_ * std::lerp(0.7F, 1.0F, progress) * (1 - hush_),
                    at, std::lerp(0.4F, 0.75F * std::exp2(1.2F * progress), spin_)});
}

}  // namespace nightshift::audio
