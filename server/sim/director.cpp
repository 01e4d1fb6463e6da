#include "server/sim/director.hpp"

#include "server/sim/perception.hpp"
#include "server/sim/step.hpp"

namespace nightshift::sim {

float sharpness_of(const DirectorTuning& tuning, const Director& director, Ticks now) {
  return std::min(seconds_in(now - director.hunt_began) / seconds_in(tuning.sharpening_time), 1.0F);
}

void give_hint(const Rules& rules, Director& director, const Players& players, const Grinny& grinny,
               Random& random, Ticks now) {
  const DirectorTuning& tuning = rules.tuning.director;
  if (grinny.state != GrinnyState::stalking) {
    director.hint.reset();
    director.hunt_began = now;
    return;
  }
  const Player* prey = nearest_player(players, grinny.body.position);
  if (prey == nullptr || (director.hint && now < director.hint->tick + tuning.hint_gap)) return;
  const float sharpness = std::min(sharpness_of(tuning, director, now), prey->hidden ? 0.5F : 1);
  const float radius = tuning.hint_radius + (tuning.sharpest_hint - tuning.hint_radius) * sharpness;
  const glm::vec3 feet = prey->body.position;
  director.hint = {feet, radius, now};
  // The hint's centre is a place where a body could stand. In an open room, most draws find such a
  // place.
  for (int draw = 0; draw < 16; ++draw) {
    const glm::vec2 direction = heading(random.between(-pi, pi));
    const glm::vec2 error = direction * (radius * std::sqrt(random.unit()));
    const glm::vec3 middle = feet + glm::vec3(error.x, 0, error.y);
    director.hint->position = middle;
    if (standing_room(rules, rules.tuning.player, middle)) break;
  }
}

void weigh_pressure(const DirectorTuning& tuning, Director& director, const Players& players,
                    Grinny& grinny, Ticks now) {
  const bool stalks = grinny.state == GrinnyState::stalking;
  float weight = -1;  // while nobody is in range
  for (const Player& player : players) {
    if (!stalks || player.fate != Fate::alive) continue;
    const float distance = gap_across_floors(player.body.position, grinny.body.position);
    if (distance >= tuning.pressure_range) continue;
    // Anywhere in the nearer half of the range counts in full.
    const float nearness = std::min(2 * (1 - distance / tuning.pressure_range), 1.0F);
    const float unseen_share = player.hidden ? tuning.hidden_share : tuning.unseen_share;
    weight = std::max(weight, nearness * (grinny.seen ? 1 : unseen_share));
  }
  float& pressure = director.pressure;
  if (weight >= 0)
    pressure = std::min(pressure + weight * tick_seconds / seconds_in(tuning.peak_time), 1.0F);
  if (stalks && pressure == 1) {
    grinny.become(GrinnyState::retreating, now);
  } else if (weight < 0) {
    pressure = std::max(pressure - tick_seconds / seconds_in(tuning.relief_time), 0.0F);
  }
}

std::string_view mood_of(const Grinny& grinny) {
  switch (grinny.state) {
    case GrinnyState::retreating:
    case GrinnyState::vanishing:
      return director_mood::retreat;
    case GrinnyState::dormant:
    case GrinnyState::hiding:
      return director_mood::lull;
    default:
      return director_mood::build_up;
  }
}

}  // namespace nightshift::sim
