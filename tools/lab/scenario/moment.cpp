#include "tools/lab/scenario/moment.hpp"

namespace nightshift::scenarios {

glm::vec3 position_of(const Place& place, const View& view) {
  if (const EntityId* id = std::get_if<EntityId>(&place)) return find_entity(view, *id)->position;
  return std::get<glm::vec3>(place);
}

Moment::Moment(const Game& game) {
  game.spectate(view_);
  first_ = previous_ = view_;
}

void Moment::advance(const Game& game, const Events& events) {
  std::swap(previous_, view_);
  game.spectate(view_);
  for (const Event& event : events) {
    Tally& tally = tallies_[event.kind];
    tally = {tally.count + 1, event.tick};
  }
}

float Moment::speed_of(EntityId id) const {
  const Entity& before = *find_entity(previous_, id);
  const Entity& now = body(id);
  if (now.teleports != before.teleports) return 0;
  return flat_distance(before.position, now.position) * ticks_per_second;
}

float Moment::distance_from_start(EntityId id) const {
  return flat_distance(position_of(id, first_), body(id).position);
}

Moment::Tally Moment::tally_of(const std::string& event) const {
  const auto found = tallies_.find(event);
  return found == tallies_.end() ? Tally() : found->second;
}

}  // namespace nightshift::scenarios
