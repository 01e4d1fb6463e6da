#include "tools/bots/evasion.hpp"

#include <limits>

#include "tools/bots/hands.hpp"

namespace nightshift {
namespace {

// What a player learns from a few games, and not what the tuning says.
constexpr float grinny_pace = 3.6F;
constexpr float comfortable_gap = 3.5F;
constexpr float alarm_range = 8;

constexpr int directions = 16;
constexpr int steps_ahead = 4;
constexpr float step_seconds = 0.2F;
constexpr float fear = 1.5F;

glm::vec3 along(glm::vec3 from, glm::vec2 direction, float distance) {
  return from + glm::vec3(direction.x, 0, direction.y) * distance;
}

glm::vec3 chase(glm::vec3 grinny, glm::vec3 prey, float seconds, float closest) {
  const float room = std::max(flat_distance(grinny, prey) - closest, 0.0F);
  return along(grinny, direction_to(grinny, prey), std::min(grinny_pace * seconds, room));
}

// Imagines walking one way for most of a second, with Grinny in pursuit.
float worth(const FloorPlan& plan, const DoorSet& open, glm::vec3 self, glm::vec2 direction,
            glm::vec2 wanted, glm::vec3 grinny) {
  const float stride = plan.physique.speed * step_seconds;
  float score = 0;
  bool blocked = false;
  for (int step = 0; step < steps_ahead; ++step) {
    const glm::vec3 next = along(self, direction, stride);
    blocked = blocked || plan.solids.overlaps(next, plan.physique, open);
    if (!blocked) {
      self = next;
      score += stride * glm::dot(direction, wanted);
    }
    grinny = chase(grinny, self, step_seconds, 0);
    const float crowding = std::max(comfortable_gap - flat_distance(self, grinny), 0.0F);
    score -= fear * crowding * crowding;
  }
  return score;
}

}  // namespace

glm::vec3 expected_position(const Sighting& grinny, glm::vec3 self, Ticks now) {
  // It cannot be nearer than this, or the game would be over.
  constexpr float closest = 2;
  return chase(grinny.position, self, static_cast<float>(to_seconds(now - grinny.tick)), closest);
}

std::optional<glm::vec2> dodge(const FloorPlan& plan, const DoorSet& open, glm::vec3 self,
                               glm::vec2 wanted, glm::vec3 grinny) {
  if (flat_distance(self, grinny) > alarm_range) return std::nullopt;
  const float first = arctangent(-wanted.x, -wanted.y);
  glm::vec2 best(0);
  float most = std::numeric_limits<float>::lowest();
  for (int i = 0; i < directions; ++i) {
    const glm::vec2 direction = heading(first + static_cast<float>(i) * (2 * pi / directions));
    const float score = worth(plan, open, self, direction, wanted, grinny);
    if (score <= most) continue;
    most = score;
    best = direction;
  }
  return best;
}

}  // namespace nightshift
