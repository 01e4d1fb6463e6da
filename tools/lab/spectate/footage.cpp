#include "tools/lab/spectate/footage.hpp"

#include <set>

#include "shared/text/plain_text.hpp"

namespace nightshift::lab::spectate {

Sample::Sample(const View& view) : tick(view.tick), pressure(view.mind ? view.mind->pressure : 0) {
  for (const Entity& entity : view.entities) {
    if (is_body(entity) && footprints.size() < max_bodies)
      footprints.push_back({entity.id, entity.position, entity.teleports});
  }
}

std::vector<Event> for_onlookers(std::span<const Event> events) {
  std::set<std::pair<Ticks, std::string_view>> told;
  for (const Event& event : events) {
    if (event.is_for(EntityId::none)) told.emplace(event.tick, event.kind);
  }
  std::vector<Event> kept;
  for (const Event& event : events) {
    if (event.is_for(EntityId::none) || told.emplace(event.tick, event.kind).second)
      kept.push_back(event);
  }
  return kept;
}

Footage::Footage(std::string_view name, Briefing terms)
    : title(plain_text(name)), briefing(std::move(terms)), map(briefing) {}

}  // namespace nightshift::lab::spectate
