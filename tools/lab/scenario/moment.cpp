#include "tools/lab/scenario/moment.hpp"

#include "server/sim/views.hpp"

namespace nightshift::lab::scenarios {
namespace {

constexpr std::size_t max_recent_events = 8;

}  // namespace

glm::vec3 position_of(const Place& place, const View& view) {
  if (const EntityId* id = std::get_if<EntityId>(&place)) return find_entity(view, *id)->position;
  return std::get<glm::vec3>(place);
}

Moment::Moment(const session::Game& game) : level_(game.rules().level) {
  look(game);
  first_ = previous_ = view_;
}

void Moment::advance(const session::Game& game, const sim::Events& events) {
  std::swap(previous_, view_);
  look(game);
  fresh_ = events;
  for (const Event& event : events) {
    if (!event.is_for(EntityId::none)) continue;
    BatchCounter& tally = tallies_[event.kind];
    ++events_;
    const bool again = tally.count > 0 && tally.latest == event.tick;
    tally = {tally.count + 1, event.tick, again ? tally.first : events_, events_,
             event.text.empty() ? event.facts.item_or_topic() : event.text};
    if (recent_.empty() || recent_.back() != event.kind) recent_.push_back(event.kind);
    if (recent_.size() > max_recent_events) recent_.pop_front();
  }
}

void Moment::look(const session::Game& game) {
  game.spectate(view_);
  sim::fill_view(game.rules(), game.state(), sim::Seat{0}, players_views_[0]);
  if (const auto barred = game.rules().mode.barred_doors)
    barred_ = barred(game.rules(), game.state());
  if (!game.rules().mode.dark) return;
  if (find_entity(view_, sim::player_entity(sim::Seat{1})) != nullptr)
    sim::fill_view(game.rules(), game.state(), sim::Seat{1}, players_views_[1]);
  if (find_entity(view_, sim::grinny_entity) == nullptr)
    sim::add_entity(view_, sim::grinny_entity, entity_kind::grinny, {}).state = absent_state;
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

Moment::BatchCounter Moment::tally_of(const std::string& event) const {
  const auto found = tallies_.find(event);
  return found == tallies_.end() ? BatchCounter() : found->second;
}

}  // namespace nightshift::lab::scenarios
