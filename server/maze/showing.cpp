#include "server/maze/showing.hpp"

#include <cmath>

#include "server/maze/doors.hpp"
#include "server/maze/lamps.hpp"
#include "server/maze/layout.hpp"
#include "server/maze/rings.hpp"
#include "server/maze/sight.hpp"
#include "server/maze/verdict.hpp"
#include "server/sim/views.hpp"

namespace nightshift::maze {
namespace {

using Viewer = std::optional<Party>;
using Cells = std::bitset<honeycomb::cell_count>;

constexpr EntityId bulb_entity{210};
constexpr EntityId photograph_entity{211};
constexpr EntityId lamp_entity(Party party) { return EntityId(212 + index_of(party)); }
constexpr EntityId landmark_entity(std::size_t index) { return EntityId(220 + index); }
constexpr EntityId chalk_entity(Party party, std::size_t cell) {
  return EntityId(300 + 100 * index_of(party) + cell);
}

std::uint32_t owner(Party party) { return static_cast<std::uint32_t>(entity_of(party)); }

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

// Of what the player knows, and nothing else.
float threat_to(const Facts& facts, Party party) {
  constexpr float unease = 0.125F;
  constexpr float in_the_dark = 0.5F;
  constexpr float steps = 16;
  const Seeker& seeker = facts.seeker(party);
  if (facts.player(party).fate == Fate::caught) return 1;
  if (facts.own.stage != Stage::seeking) return 0;
  const float least = facts.state.tick >= seeker.lamp.dies ? in_the_dark : unease;
  return std::max(std::round(seeker.alarm * steps) / steps, least);
}

Entity& show_body(const Facts& facts, Party party, bool privy, View& view) {
  if (party == Party::grinny) {
    Entity& grinny = add_grinny(facts.rules, facts.state.grinny, view);
    grinny.radius = 0;  // bumping into it would give it away
    if (facts.state.tick < facts.round.grinny_held && !facts.round.verdict)
      grinny.state = entity_state::startled;
    return grinny;
  }
  Entity& player = add_player(facts.rules, facts.player(party), seat_of(party), view);
  player.light = player.beam = false;
  player.teleports = facts.own.rounds;
  player.carrying = facts.seeker(party).bulb;
  if (privy) player.threat = threat_to(facts, party);
  if (facts.player(party).house) player.name = facts.own.house_bot;
  return player;
}

void show_bodies(const Facts& facts, Viewer viewer, View& view) {
  for (const Party party : parties) {
    if (!facts.is_present(party)) continue;
    const bool privy = !viewer || party == viewer;
    const bool seen =
        privy || facts.own.stage == Stage::waiting ||
        (facts.own.stage == Stage::seeking && facts.seeker(*viewer).sees[index_of(party)]) ||
        (party == Party::grinny && facts.player(*viewer).fate == Fate::caught);
    if (seen) show_body(facts, party, privy, view);
  }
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

// The bodies and doors as the picture has them. One that hit is shown to both sides.
void show_photograph(const Facts& facts, Viewer viewer, View& view) {
  const Verdict& verdict = *facts.round.verdict;
  const bool decisive = verdict.cause == Cause::photographed;
  const Party by = (decisive && verdict.winner ? verdict.winner : viewer).value_or(Party::first);
  const std::optional<Photograph>& photograph = facts.seeker(by).photograph;
  if (!photograph) return;
  const Tableau& scene = photograph->scene;
  const auto pose = [&](Entity& entity, Party party) {
    entity.position = scene.poses[index_of(party)].position;
    entity.yaw = scene.poses[index_of(party)].yaw;
    entity.pitch = scene.poses[index_of(party)].pitch;
  };
  for (const Party party : parties) {
    if ((party != by && party != photograph->subject) || !facts.is_present(party)) continue;
    const auto listed = std::ranges::find(view.entities, entity_of(party), &Entity::id);
    Entity& body = listed != view.entities.end() ? *listed : show_body(facts, party, false, view);
    pose(body, party);
    if (party == Party::grinny) body.state = entity_state::startled;
  }
  Entity& camera = add_entity(view, photograph_entity, entity_kind::photograph, {});
  pose(camera, by);
  camera.position.y += facts.rules.tuning.player.eye_height;
  camera.state = photograph->subject ? entity_state::hit : entity_state::missed;
  camera.since = verdict.announced;
  camera.look = owner(by);
  for (std::size_t door = 0; door < scene.swings.size(); ++door) {
    if (scene.swings[door] != 0) show_door(door, scene.swings[door], view);
  }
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

void show_way(const Facts& facts, Party party, std::string_view kind, const Steps& steps,
              View& view) {
  const std::optional<honeycomb::Side> side = way_on(facts.round.doors, steps, facts.cell(party));
  view.objectives.push_back({.kind = std::string(kind),
                             .total = side ? steps[facts.cell(party)] : 0U,
                             .target = side ? door_entity(side->door) : EntityId::none});
}

void show_objectives(const Facts& facts, Party party, View& view) {
  const Round& round = facts.round;
  if (const std::size_t lasting = lasting_rings(facts); ring_of(facts.cell(party)) > lasting) {
    show_way(facts, party, objective_kind::move_in,
             steps_to(round.doors, 0, honeycomb::cells_within(lasting)), view);
  }
  if (round.spare_bulb) {
    show_way(facts, party, objective_kind::spare_bulb, steps_to(round.doors, *round.spare_bulb),
             view);
  } else {
    const bool loaded = facts.seeker(party).bulb;
    view.objectives.push_back(
        {std::string(loaded ? objective_kind::photograph : objective_kind::survive)});
  }
}

void add_gauge(View& view, std::string_view kind, auto value) {
  view.gauges.push_back({std::string(kind), static_cast<std::int32_t>(value)});
}

void add_countdown(View& view, std::string_view kind, std::optional<Ticks> left) {
  if (left) add_gauge(view, kind, std::chrono::ceil<std::chrono::seconds>(*left).count());
}

void show_match(const Facts& facts, View& view) {
  const MazeState& own = facts.own;
  view.stage = name_of(own.stage);
  for (const Party party : duellists) {
    if (!facts.is_present(party)) continue;
    Entity& entity =
        add_entity(view, contestant_entity(seat_of(party)), entity_kind::contestant, {});
    entity.look = owner(party);
    entity.score = own.scores[index_of(party)];
    if (facts.player(party).house) entity.name = own.house_bot;
  }
  add_gauge(view, gauge_kind::round, own.rounds);
  add_gauge(view, gauge_kind::rounds_to_win,
            facts.is_duel() ? facts.tuning.match.rounds_to_win : 1);
  add_gauge(view, gauge_kind::rings, own.rings());
  add_gauge(view, gauge_kind::open_rings,
            own.stage == Stage::waiting ? own.rings() : facts.round.open_rings);
  if (own.stage != Stage::seeking) return;
  add_countdown(view, gauge_kind::ring_closes, ring_countdown(facts));
  add_countdown(view, gauge_kind::closing_time, closing_countdown(facts));
}

void show_verdict(const Facts& facts, View& view) {
  const Verdict& verdict = *facts.round.verdict;
  if (!facts.state.paused) view.screen = screen_kind::verdict;
  view.panels.push_back({.kind = std::string(panel_kind::verdict),
                         .subject = verdict.winner ? entity_of(*verdict.winner) : EntityId::none,
                         .lines = {{std::string(name_of(verdict.cause))}}});
  if (has_ended(facts.state.phase)) return;
  add_countdown(view, gauge_kind::next_round,
                verdict.announced + facts.tuning.match.verdict_time - facts.state.tick);
}

}  // namespace

void show(const Facts& facts, std::optional<Party> viewer, View& view) {
  const Round& round = facts.round;
  const bool over = facts.own.stage == Stage::verdict;
  const bool whole = !viewer || over;  // a maze that is done with is no secret
  view.open_doors.reset();
  view.maze_doors = whole ? round.doors : doors_around(round, facts.cell(*viewer));
  view.hunted = round.grinny_in && !over;
  show_bodies(facts, viewer, view);
  show_match(facts, view);
  for (const Party party : duellists) {
    if (!facts.is_present(party) || viewer.value_or(party) != party) continue;
    show_lamp(facts, party, view);
    show_chalk(facts, party, view);
  }
  show_furniture(round, whole ? ~Cells() : around(round, facts.cell(*viewer)), view);
  if (over) {
    show_verdict(facts, view);
    show_photograph(facts, viewer, view);
  } else {
    show_doors(facts, viewer, view);
  }

  if (facts.own.stage == Stage::seeking)
    show_objectives(facts, viewer.value_or(Party::first), view);
  if (!viewer) {
    view.mind->pressure = threat_to(facts, Party::first);
    return;
  }
  view.phase = phase_for(facts, *viewer);
  if (const auto door = door_at_hand(facts, *viewer); door && !over && facts.is_alive(*viewer)) {
    view.self->usable = door_entity(*door);
    view.self->hold = true;
  }
}

}  // namespace nightshift::maze
