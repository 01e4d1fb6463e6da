#include "server/modes/funhouse/bot/movement.hpp"

#include <cmath>

namespace nightshift::funhouse::duel {
namespace {

using std::chrono::milliseconds;

constexpr Ticks longest_crossing = std::chrono::seconds(9);
constexpr Ticks peek_time = std::chrono::round<Ticks>(milliseconds(3200));
constexpr float run_up = 0.85F;   // m before the sill, where the bot lines up and peeks
constexpr float clear_of = 0.6F;  // m after the sill
constexpr float leeway = 0.22F;

}  // namespace

glm::vec2 walk_to(const View& view, const Entity& self, glm::vec3 place, float pace) {
  constexpr float braking_seconds = 0.3F;
  constexpr float gain = 1.5F;
  const glm::vec2 way = flat(place - self.position - view.self->velocity * braking_seconds) * gain;
  const float length = glm::length(way);
  return length > pace ? way * (pace / length) : way;
}

Crossing::Crossing(std::size_t from, hex_grid::Side side, Manner manner, Ticks now)
    : door_(side.door),
      sill_(hex_grid::doorways()[door_].sill),
      onwards_((sill_ - hex_grid::cells()[from].centre) / hex_grid::apothem),
      manner_(manner),
      gives_up_(now + longest_crossing) {}

std::optional<Move> Crossing::next(const View& view, const Entity& self) {
  const glm::vec2 offset = flat(sill_ - self.position);
  const float depth = glm::dot(offset, flat(onwards_));
  const float aside = std::abs(offset.x * onwards_.z - offset.y * onwards_.x);
  if (depth < -clear_of || view.tick > gives_up_) return std::nullopt;

  const glm::vec3 beyond = sill_ + onwards_ * 2.0F;
  const glm::vec3 stand = sill_ - onwards_ * run_up;
  const float pace = manner_ == Manner::barge ? 1 : creep;
  const bool at_hand = view.self->usable == door_entity(door_);
  Move move{.look = bearing(self.position, beyond)};
  constexpr float too_dim = 0.7F;  // the lamp will only just see the bot through the door
  const Entity* lamp = find_kind(view.entities, entity_kind::lamp);
  const bool lamp_fails =
      lamp != nullptr && lamp->state == entity_state::dying && lamp->progress < too_dim;
  if (manner_ == Manner::peek && !lamp_fails && view.tick < peek_ends_.value_or(gives_up_)) {
    move.use = at_hand && (peek_ends_ || flat_distance(self.position, stand) < leeway);
    if (move.use && !peek_ends_) peek_ends_ = view.tick + peek_time;
    if (!move.use) move.walk = walk_to(view, self, stand, pace);
    return move;
  }
  const bool lined_up = depth < 0 || aside < leeway * (1 + std::max(depth - run_up, 0.0F));
  move.walk = walk_to(view, self, lined_up ? beyond : stand, pace);
  if (at_hand && !view.open_doors[door_]) (manner_ == Manner::barge ? move.shove : move.use) = true;
  return move;
}

}  // namespace nightshift::funhouse::duel
