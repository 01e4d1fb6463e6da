// Turns a watchman's wishes into inputs, no faster than a person's hands could.
#pragma once

#include "server/bots/hands.hpp"
#include "server/bots/skills/flashlight.hpp"
#include "tools/lab/modes/night_watch/bots/glance.hpp"

namespace nightshift::lab::patrol {

class Controls {
 public:
  // A thrifty bot keeps a reserve in the battery.
  explicit Controls(bool thrifty)
      : battery_(thrifty ? bots::BatteryHabit{0.5F, 0.7F} : bots::BatteryHabit{0.05F, 0.3F}) {}

  void set(const Glance& glance, const Wish& wish);
  Input input(Ticks now);

 private:
  void aim(const Glance& glance, const Wish& wish);
  void press(const Glance& glance, EntityId wanted);

  bots::BatteryHabit battery_;
  bots::Hands hands_;
  bool begun_ = false;
  Input input_;
  glm::vec2 direction_{0};
  float yaw_wanted_ = 0;
  float pitch_wanted_ = 0;
  EntityId prompted_ = EntityId::none;
  Ticks prompted_at_{0};  // or when the key last went down or came up
};

}  // namespace nightshift::lab::patrol
