#include "tools/lab/modes/night_watch/bots/controls.hpp"

namespace nightshift::lab::patrol {
namespace {

constexpr float searching_pitch = -0.25F;

}  // namespace

void Controls::set(const Glance& glance, const Wish& wish) {
  // The bot does not steer during a death sequence.
  if (!std::exchange(begun_, true) || glance.view.phase == Phase::caught)
    hands_.yaw = yaw_wanted_ = glance.self.yaw;
  direction_ = wish.direction;
  aim(glance, wish);
  press(glance, wish.use);

  const float charge = glance.self.battery.value_or(1);
  input_.light = !battery_.saves_at(charge) || ((wish.light || wish.searching) && charge > 0);
}

void Controls::aim(const Glance& glance, const Wish& wish) {
  const glm::vec3 eye = raised(glance.feet(), glance.plan.physique.eye_height);
  if (wish.gaze) {
    yaw_wanted_ = bearing(eye, *wish.gaze);
    pitch_wanted_ = arctangent(wish.gaze->y - eye.y, flat_distance(eye, *wish.gaze));
  } else if (direction_ != glm::vec2(0)) {
    yaw_wanted_ = bearing(eye, along(eye, direction_, 1));
    if (wish.searching) yaw_wanted_ += bots::sweep(glance.now());
    pitch_wanted_ = wish.searching ? searching_pitch : bots::walking_pitch;
  } else if (wish.searching) {
    yaw_wanted_ = hands_.yaw + 0.3F;
    pitch_wanted_ = 2 * searching_pitch;
  }
}

// The bot presses the key once it has read the prompt, and releases the key once nothing more is
// happening.
void Controls::press(const Glance& glance, EntityId wanted) {
  const Self& self = *glance.view.self;
  const EntityId prompted = self.usable == wanted ? wanted : EntityId::none;
  if (std::exchange(prompted_, prompted) != prompted || prompted == EntityId::none) {
    prompted_at_ = glance.now();
    input_.use = false;
  } else if (glance.now() >= prompted_at_ + glance.reaction && self.effort == 0) {
    prompted_at_ = glance.now();
    input_.use = !input_.use;
  }
}

Input Controls::input(Ticks now) {
  hands_.ease(now, yaw_wanted_, pitch_wanted_);
  return hands_.steer(input_, direction_);
}

}  // namespace nightshift::lab::patrol
