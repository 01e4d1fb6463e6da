#include "server/modes/funhouse/noticing.hpp"

#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::funhouse {
namespace {

bool is_noticed(const bots::Eyes& eyes, const View& view, const Entity& entity) {
  using namespace entity_kind;
  const glm::vec3 at = entity.position;
  if (has_verdict(view) || entity.kind == lamp || entity.id == view.self->usable) return true;
  if (entity.kind == player || entity.kind == grinny || entity.kind == door)
    return bots::is_ahead(eyes.self, at);
  const std::size_t cell = hex_grid::cell_at(eyes.self.position);
  return lights_cell(view, cell) &&
         (hex_grid::cell_at(at) == cell ||
          (bots::is_ahead(eyes.self, at) && flat_distance(eyes.self.position, at) <= lamp_reach &&
           eyes.has_line_to(at + glm::vec3(0, eyes.height, 0))));
}

// A view also has the doors of the next cells, so that the window can draw them at once.
void keep_doors_of_cell(View& view) {
  const Entity* self = find_entity(view, view.self->entity);
  if (has_verdict(view) || self == nullptr) return;
  const std::size_t cell = hex_grid::cell_at(self->position);
  DoorSet lit;
  for (const hex_grid::Side& side : hex_grid::cells()[cell].sides)
    lit[side.door] = lights_cell(view, cell);
  view.maze_doors &= lit;
}

}  // namespace

bool lights_cell(const View& view, std::size_t cell) {
  const Entity* lamp = find_kind(view.entities, entity_kind::lamp);
  return lamp != nullptr && lamp->progress > 0 && hex_grid::cell_at(lamp->position) == cell;
}

constexpr bots::Noticing noticing{
    .sees = is_noticed,
    .steady_sound = [](const Entity&) { return std::optional<bots::SteadySound>(); },
    .rules_place_sounds = true,
    .conceal = keep_doors_of_cell};

}  // namespace nightshift::funhouse
