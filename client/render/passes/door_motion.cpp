#include "client/render/passes/door_motion.hpp"

#include <algorithm>

namespace nightshift::render {

std::span<const float> DoorMotion::follow(const scene::Scene& scene) {
  // An open door blocks nobody, so it must swing clear before anyone reaches it.
  constexpr float opening_seconds = 0.4F;
  constexpr float closing_seconds = 0.6F;
  const bool jumped = scene.cut || !seconds_ || scene.seconds < *seconds_;
  const float elapsed = jumped ? closing_seconds : static_cast<float>(scene.seconds - *seconds_);
  seconds_ = scene.seconds;
  for (std::size_t door = 0; door < travel_.size(); ++door) {
    const float step = elapsed / (scene.open_doors[door] ? opening_seconds : -closing_seconds);
    travel_[door] = std::clamp(travel_[door] + step, 0.0F, 1.0F);
  }
  return travel_;
}

}  // namespace nightshift::render
