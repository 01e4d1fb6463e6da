#include "tools/lab/modes/night_watch/bots/controls.hpp"

#include "tools/lab/bots/hands.hpp"

namespace nightshift::lab::patrol {
namespace {

constexpr float walking_pitch = -0.12F;
constexpr float searching_pitch = -0.25F;
constexpr float turn_time = 0.06F;  // s; a turn eases off as it nears its mark

// When its battery falls to the first level, a bot saves power until it is back up to the second.
constexpr std::pair thrifty_charge{0.5F, 0.7F};
constexpr std::pair wasteful_charge{0.05F, 0.3F};

}  // namespace

void Controls::set(const Glance& glance, const Wish& wish) {
  // The bot does not steer during a death sequence.
  if (!last_ || glance.view.phase == Phase::caught) input_.yaw = yaw_wanted_ = glance.self.yaw;
  direction_ = wish.direction;
  aim(glance, wish);
  press(glance, wish.use);

  const auto [low, enough] = thrifty_ ? thrifty_charge : wasteful_charge;
  const float charge = glance.self.battery.value_or(1);
  recharging_ = charge <= low || (recharging_ && charge < enough);
  input_.light = !recharging_ || ((wish.light || wish.searching) && charge > 0);
}

void Controls::aim(const Glance& glance, const Wish& wish) {
  const glm::vec3 eye = raised(glance.feet(), glance.plan.physique.eye_height);
  if (wish.gaze) {
    yaw_wanted_ = bearing(eye, *wish.gaze);
    pitch_wanted_ = arctangent(wish.gaze->y - eye.y, flat_distance(eye, *wish.gaze));
  } else if (direction_ != glm::vec2(0)) {
    yaw_wanted_ = bearing(eye, along(eye, direction_, 1));
    if (wish.searching) yaw_wanted_ += sweep(glance.now());
    pitch_wanted_ = wish.searching ? searching_pitch : walking_pitch;
  } else if (wish.searching) {
    yaw_wanted_ = input_.yaw + 0.3F;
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
  const float elapsed = seconds_in(std::min(now - last_.value_or(now), bots::longest_view_gap));
  last_ = now;
  const glm::vec2 error(wrap_angle(yaw_wanted_ - input_.yaw), pitch_wanted_ - input_.pitch);
  if (const float angle = glm::length(error); angle > 0.001F) {
    const float share =
        std::min(elapsed * std::min(1 / turn_time, bots::fastest_turn / angle), 1.0F);
    input_.yaw = wrap_angle(input_.yaw + error.x * share);
    input_.pitch += error.y * share;
  }
  return bots::walking(input_, direction_);
}

}  // namespace nightshift::lab::patrol
