// A bot's aim with the camera. Like a person's, it is a little inaccurate and a little late.
#pragma once

#include "server/modes/funhouse/bot/movement.hpp"
#include "shared/world/random.hpp"

namespace nightshift::funhouse::duel {

class Aim {
 public:
  // Aims for a bot that faces `yaw`, at a target in the direction `way`.
  Aim(float yaw, float way, Random& random);

  // Turns towards the target, and fires soon after the turn is done.
  Move follow(Ticks now, float yaw, float way, Random& random);

 private:
  float error_;
  std::optional<Ticks> fires_;
};

}  // namespace nightshift::funhouse::duel
