#include "server/bots/skills/evasion.hpp"

#include <array>
#include <limits>

namespace nightshift::bots {
namespace {

constexpr float tape_reach = 1;
constexpr float exit_reach = 1.8F;
constexpr float alarm_margin = 5.2F;  // beyond the comfortable gap

constexpr int directions = 12;
constexpr int steps_ahead = 8;
constexpr float step_seconds = 0.2F;
constexpr float bend_angle = 0.3F;  // in each step
constexpr float arrival_prize = 2;
constexpr float dead_end_cost = 1;  // for each step that a wall blocks

inline glm::vec3 chase(glm::vec3 grinny, glm::vec3 prey, float run, float closest) {
  const float distance = flat_distance(grinny, prey);
  if (distance <= closest) return grinny;
  return along(grinny, flat(prey - grinny), std::min(run, distance - closest) / distance);
}

// A turn is given by its cosine and sine.
glm::vec2 turn_of(float angle) { return {cosine(angle), sine(angle)}; }

glm::vec2 turned(glm::vec2 direction, glm::vec2 turn) {
  return direction * turn.x + glm::vec2(direction.y, -direction.x) * turn.y;
}

// Scores running along an arc for a second or two, with Grinny in pursuit. Arcs are used because an
// arc can go round Grinny, whereas a bot that plans only straight lines backs into corners. Stops
// early once the arc cannot score more than `best`.
float worth(const FloorPlan& plan, const DoorSet& open, glm::vec3 self, glm::vec2 direction,
            glm::vec2 bend, const Destination& errand, glm::vec3 grinny, const Pursuit& pursuit,
            float best) {
  const float stride = plan.physique.speed * step_seconds;
  const float reach = errand.ends_game ? exit_reach : tape_reach;
  float score = 0;
  bool arrived = false;
  for (int step = 0; step < steps_ahead; ++step, direction = turned(direction, bend)) {
    const glm::vec3 next = along(self, direction, stride);
    if (plan.solids.overlaps(next, plan.physique, open)) {
      score -= dead_end_cost;
    } else {
      self = next;
      score += arrived ? stride : stride * glm::dot(direction, errand.direction);
    }
    const float still_to_run = stride * static_cast<float>(steps_ahead - step - 1);
    const float short_by = flat_distance(self, errand.goal) - reach;
    if (!arrived && short_by < 0) {
      arrived = true;
      score += arrival_prize;
      if (errand.ends_game) return score + stride + still_to_run;
    }
    grinny = chase(grinny, self, pursuit.pace * step_seconds, 0);
    const float crowding = std::max(pursuit.comfortable_gap - flat_distance(self, grinny), 0.0F);
    score -= pursuit.fear * crowding * crowding;
    const float prize = !arrived && short_by < still_to_run ? arrival_prize + stride : 0;
    if (score + still_to_run + prize <= best) return best;
  }
  return score;
}

// Scores edging away for a few seconds, at a constant angle to a creeping Grinny.
float worth_of_edging(const FloorPlan& plan, const DoorSet& open, glm::vec3 self, float angle,
                      glm::vec3 grinny) {
  constexpr int steps = 10;
  constexpr float seconds = 0.25F;
  constexpr float creep = 1.5F;
  constexpr float safe_gap = 6;
  const Physique& physique = plan.physique;
  const float ahead = cosine(angle) * (cosine(angle) < 0 ? 1 - physique.back_drag : 1);
  const float left = sine(angle) * (1 - physique.side_drag);
  float score = 0;
  for (int step = 0; step < steps; ++step) {
    const glm::vec2 facing = direction_to(self, grinny);
    const glm::vec2 velocity = facing * ahead + glm::vec2(facing.y, -facing.x) * left;
    const glm::vec3 next = along(self, velocity, physique.speed * seconds);
    if (plan.solids.overlaps(next, physique, open) ||
        plan.solids.overlaps((self + next) / 2.0F, physique, open)) {
      score -= dead_end_cost;
    } else {
      self = next;
    }
    grinny = along(grinny, -facing, creep * seconds);
    const float crowding = std::max(safe_gap - flat_distance(self, grinny), 0.0F);
    score -= crowding * crowding;
  }
  // Penalise nearby walls, and corners most of all, since they leave nowhere to go next.
  constexpr float elbow_room = 4;
  constexpr float cornered_cost = 12;
  float walls = 0;
  for (const glm::vec2 way :
       {glm::vec2(1, 0), glm::vec2(-1, 0), glm::vec2(0, 1), glm::vec2(0, -1)}) {
    const glm::vec3 eye = self + glm::vec3(0, physique.eye_height, 0);
    if (plan.solids.blocks_sight(eye, along(eye, way, elbow_room), open)) ++walls;
  }
  score -= cornered_cost * walls * walls;
  return score;
}

}  // namespace

glm::vec3 expected_position(const Sighting& grinny, glm::vec3 self, Ticks now) {
  // Grinny cannot be nearer than this, or the game would be over.
  constexpr float closest = 2;
  return chase(grinny.position, self,
               Pursuit().pace * static_cast<float>(to_seconds(now - grinny.tick)), closest);
}

std::optional<glm::vec2> dodge(const FloorPlan& plan, const DoorSet& open, glm::vec3 self,
                               const Destination& errand, glm::vec3 grinny,
                               const Pursuit& pursuit) {
  if (flat_distance(self, grinny) > pursuit.comfortable_gap + alarm_margin) return std::nullopt;
  const std::array bends{turn_of(0), turn_of(bend_angle), turn_of(-bend_angle)};
  const glm::vec2 fan = turn_of(2 * pi / directions);
  glm::vec2 direction = heading(arctangent(-errand.direction.x, -errand.direction.y));
  glm::vec2 best(0);
  float most = std::numeric_limits<float>::lowest();
  for (int i = 0; i < directions; ++i, direction = turned(direction, fan)) {
    for (const glm::vec2 bend : bends) {
      const float score = worth(plan, open, self, direction, bend, errand, grinny, pursuit, most);
      if (score <= most) continue;
      most = score;
      best = direction;
    }
  }
  return best;
}

glm::vec2 give_ground(const FloorPlan& plan, const DoorSet& open, glm::vec3 self,
                      glm::vec3 grinny) {
  float best = pi;
  float most = std::numeric_limits<float>::lowest();
  for (const float off_backwards :
       {0.0F, 0.5F, -0.5F, 1.0F, -1.0F, 1.4F, -1.4F, 1.8F, -1.8F, 2.2F, -2.2F}) {
    const float score = worth_of_edging(plan, open, self, pi + off_backwards, grinny);
    if (score <= most) continue;
    most = score;
    best = pi + off_backwards;
  }
  return heading(bearing(self, grinny) + best);
}

}  // namespace nightshift::bots
