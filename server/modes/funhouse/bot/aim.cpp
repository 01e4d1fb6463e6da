#include "server/modes/funhouse/bot/aim.hpp"

#include <cmath>

namespace nightshift::funhouse::duel {
namespace {

// The spread of the aim, in radians. A quick shot after a wide turn is less accurate.
constexpr float steady_spread = 0.08F;
constexpr float spread_per_radian = 0.07F;

// Near enough to a normal distribution, with a standard deviation of 1.
float bell(Random& random) {
  float sum = 0;
  for (int draw = 0; draw < 3; ++draw) sum += random.between(-1, 1);
  return sum;
}

}  // namespace

Aim::Aim(float yaw, float way, Random& random)
    : error_(bell(random) * (steady_spread + spread_per_radian * std::abs(wrap_angle(way - yaw)))) {
}

Move Aim::follow(Ticks now, float yaw, float way, Random& random) {
  const float look = wrap_angle(way + error_);
  if (!fires_ && std::abs(wrap_angle(look - yaw)) < steady_spread)
    fires_ = now + random.between(Ticks(2), Ticks(7));
  return {.look = look, .flash = fires_ && now >= *fires_};
}

}  // namespace nightshift::funhouse::duel
