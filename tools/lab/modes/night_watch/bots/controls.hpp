// Turns a watchman's wishes into inputs, no faster than a person's hands could.
#pragma once

#include "tools/lab/modes/night_watch/bots/glance.hpp"

namespace nightshift::lab::patrol {

class Controls {
 public:
  // A thrifty bot keeps a reserve in the battery.
  explicit Controls(bool thrifty) : thrifty_(thrifty) {}

  void set(const Glance& glance, const Wish& wish);
  Input input(Ticks now);

 private:
  void aim(const Glance& glance, const Wish& wish);
  void press(const Glance& glance, EntityId wanted);

  bool thrifty_;
  std::optional<Ticks> last_;
  Input input_;
  glm::vec2 direction_{0};
  float yaw_wanted_ = 0;
  float pitch_wanted_ = 0;
  bool recharging_ = false;
  EntityId prompted_ = EntityId::none;
  Ticks prompted_at_{0};  // or when the key last went down or came up
};

}  // namespace nightshift::lab::patrol
