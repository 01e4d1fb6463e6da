#include "server/modes/funhouse/rules/view/cells.hpp"

#include <cmath>

#include "server/modes/funhouse/rules/lamps.hpp"
#include "server/modes/funhouse/rules/sight.hpp"
#include "server/sim/views.hpp"

namespace nightshift::maze {
namespace {

using Cells = std::bitset<honeycomb::cell_count>;

// A cell and those that its doors lead to: all that can be seen from it, and a step more.
Cells around(const Round& round, std::size_t cell) {
  Cells near;
  near.set(cell);
  for (const auto& [door, beyond] : honeycomb::cells()[cell].sides) {
    if (round.doors[door]) near.set(beyond);
  }
  return near;
}

DoorSet doors_around(const Round& round, std::size_t cell) {
  const std::vector<honeycomb::Cell>& cells = honeycomb::cells();
  DoorSet doors;
  for (const honeycomb::Side& side : cells[cell].sides) {
    if (!round.doors[side.door]) continue;
    for (const honeycomb::Side& next : cells[side.beyond].sides)
      doors[next.door] = round.doors[next.door];
  }
  return doors;
}

void show_lamp(const Facts& facts, Party party, View& view) {
  const Lamp& lamp = facts.seeker(party).lamp;
  Entity& entity = add_entity(view, lamp_entity(party), entity_kind::lamp, centre_of(lamp.cell));
  entity.look = owner(party);
  if (facts.own.stage == Stage::waiting) {
    entity.state = entity_state::burning;
    entity.progress = 1;
    return;
  }
  entity.state = state_of(facts.tuning.lamp, lamp, facts.state.tick);
  entity.since = lamp.entered;
  if (entity.state == entity_state::dying) entity.until = lamp.dies;
  entity.progress = lamp.brightness;
  entity.teleports = lamp.moves;
}

void show_chalk(const Facts& facts, Party party, View& view) {
  const Cells near = around(facts.round, facts.cell(party));
  for (const Visit& visit : facts.seeker(party).trail) {
    const Ticks fades = visit.left + facts.tuning.lamp.chalk_life;
    if (!near[visit.cell] || facts.state.tick >= fades) continue;
    Entity& mark = add_entity(view, chalk_entity(party, visit.cell), entity_kind::chalk,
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
        add_entity(view, landmark_entity(index), entity_kind::landmark, centre_of(cell));
    entity.state = landmark_names.at(index);
    entity.yaw = wrap_angle((static_cast<float>(corner) + 0.5F) * (pi / 3));
  }
  if (round.spare_bulb && near[*round.spare_bulb])
    add_entity(view, bulb_entity, entity_kind::bulb, centre_of(*round.spare_bulb));
}

}  // namespace

void show_hall(const Facts& facts, Viewer viewer, View& view) {
  const Round& round = facts.round;
  // A maze that is done with is no secret.
  const bool whole = !viewer || facts.own.stage == Stage::verdict;
  view.maze_doors = whole ? round.doors : doors_around(round, facts.cell(*viewer));
  for (const Party party : duellists) {
    if (!facts.is_present(party) || viewer.value_or(party) != party) continue;
    show_lamp(facts, party, view);
    show_chalk(facts, party, view);
  }
  show_furniture(round, whole ? ~Cells() : around(round, facts.cell(*viewer)), view);
}

Entity& show_door(std::size_t door, int swing, View& view) {
  const honeycomb::Doorway& doorway = honeycomb::doorways()[door];
  Entity& entity = add_entity(view, door_entity(door), entity_kind::door, doorway.sill);
  entity.yaw = swing > 0 ? doorway.yaw : wrap_angle(doorway.yaw + pi);
  entity.progress = static_cast<float>(std::abs(swing)) / honeycomb::wide_open;
  return entity;
}

void show_doors(const Facts& facts, Viewer viewer, View& view) {
  constexpr std::array motions{entity_state::eased, entity_state::shoved, entity_state::closing};
  for (const Swing& swing : facts.round.moving) {
    if (viewer && !perceives_door(facts, *viewer, swing.door)) continue;
    show_door(swing.door, facts.round.swings[swing.door], view).state =
        motions.at(static_cast<std::size_t>(swing.motion));
    view.open_doors[swing.door] = facts.state.open_doors[swing.door];
  }
}

}  // namespace nightshift::maze
