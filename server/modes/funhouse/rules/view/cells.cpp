#include "server/modes/funhouse/rules/view/cells.hpp"

#include <cmath>

#include "server/modes/funhouse/rules/lamps.hpp"
#include "server/modes/funhouse/rules/sight.hpp"
#include "server/sim/views.hpp"

namespace nightshift::funhouse {
namespace {

using Cells = std::bitset<hex_grid::cell_count>;

// A cell and the cells that its doors lead to: all that can be seen from the cell, and a step more.
Cells around(const Round& round, std::size_t cell) {
  Cells near;
  near.set(cell);
  for (const auto& [door, beyond] : hex_grid::cells()[cell].sides) {
    if (round.doors[door]) near.set(beyond);
  }
  return near;
}

DoorSet doors_around(const Round& round, std::size_t cell) {
  const std::vector<hex_grid::Cell>& cells = hex_grid::cells();
  DoorSet doors;
  for (const hex_grid::Side& side : cells[cell].sides) {
    if (!round.doors[side.door]) continue;
    for (const hex_grid::Side& next : cells[side.beyond].sides)
      doors[next.door] = round.doors[next.door];
  }
  return doors;
}

void show_lamp(const ConstContext& context, Party party, View& view) {
  const Lamp& lamp = context.seeker(party).lamp;
  Entity& entity =
      sim::add_entity(view, lamp_entity(party), entity_kind::lamp, centre_of(lamp.cell));
  entity.look = owner(party);
  if (context.mode_state.stage == Stage::waiting) {
    entity.state = entity_state::burning;
    entity.progress = 1;
    return;
  }
  entity.state = state_of(context.tuning.lamp, lamp, context.state.tick);
  entity.since = lamp.entered;
  if (entity.state == entity_state::dying) entity.until = lamp.dies;
  entity.progress = lamp.brightness;
  entity.teleports = lamp.moves;
}

void show_chalk(const ConstContext& context, Party party, View& view) {
  const Cells near = around(context.round, context.cell(party));
  for (const Visit& visit : context.seeker(party).trail) {
    const Ticks fades = visit.left + context.tuning.lamp.chalk_life;
    if (!near[visit.cell] || context.state.tick >= fades) continue;
    Entity& mark = sim::add_entity(view, chalk_entity(party, visit.cell), entity_kind::chalk,
                                   centre_of(visit.cell));
    mark.look = owner(party);
    mark.yaw = visit.yaw;
    mark.since = visit.left;
    mark.until = fades;
  }
}

void show_furniture(const Round& round, const Cells& near, View& view) {
  for (std::size_t index = 0; index < round.landmarks.size(); ++index) {
    const auto& [cell, corner] = round.landmarks[index];
    if (!near[cell]) continue;
    Entity& entity =
        sim::add_entity(view, landmark_entity(index), entity_kind::landmark, centre_of(cell));
    entity.state = landmark_names.at(index);
    entity.yaw = wrap_angle((static_cast<float>(corner) + 0.5F) * (pi / 3));
  }
  if (round.spare_bulb && near[*round.spare_bulb])
    sim::add_entity(view, bulb_entity, entity_kind::bulb, centre_of(*round.spare_bulb));
}

}  // namespace

void show_hall(const ConstContext& context, Viewer viewer, View& view) {
  const Round& round = context.round;
  // Once the round is decided, the maze is no longer secret.
  const bool whole = !viewer || context.mode_state.stage == Stage::verdict;
  view.maze_doors = whole ? round.doors : doors_around(round, context.cell(*viewer));
  for (const Party party : duellists) {
    if (!context.is_present(party) || viewer.value_or(party) != party) continue;
    show_lamp(context, party, view);
    show_chalk(context, party, view);
  }
  show_furniture(round, whole ? ~Cells() : around(round, context.cell(*viewer)), view);
}

Entity& show_door(std::size_t door, int swing, View& view) {
  const hex_grid::Doorway& doorway = hex_grid::doorways()[door];
  Entity& entity = sim::add_entity(view, door_entity(door), entity_kind::door, doorway.sill);
  entity.yaw = swing > 0 ? doorway.yaw : wrap_angle(doorway.yaw + pi);
  entity.progress = static_cast<float>(std::abs(swing)) / hex_grid::wide_open;
  return entity;
}

void show_doors(const ConstContext& context, Viewer viewer, View& view) {
  constexpr std::array motions{entity_state::eased, entity_state::shoved, entity_state::closing};
  for (const Swing& swing : context.round.moving) {
    if (viewer && !perceives_door(context, *viewer, swing.door)) continue;
    show_door(swing.door, context.round.swings[swing.door], view).state =
        motions.at(static_cast<std::size_t>(swing.motion));
    view.open_doors[swing.door] = context.state.open_doors[swing.door];
  }
}

}  // namespace nightshift::funhouse
