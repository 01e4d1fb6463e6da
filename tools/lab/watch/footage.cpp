#include "tools/lab/watch/footage.hpp"

#include "shared/text/plain_text.hpp"

namespace nightshift::watch {

Sample::Sample(const View& view) : tick(view.tick), pressure(view.mind ? view.mind->pressure : 0) {
  for (const Entity& entity : view.entities) {
    if (is_body(entity) && footprints.size() < max_bodies)
      footprints.push_back({entity.id, entity.position, entity.teleports});
  }
}

Footage::Footage(std::string_view name, Briefing terms)
    : title(plain_text(name)), briefing(std::move(terms)), map(briefing) {}

}  // namespace nightshift::watch
