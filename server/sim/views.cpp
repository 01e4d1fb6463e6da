#include "server/sim/views.hpp"

#include <cmath>

#include "server/sim/perception.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/step.hpp"
#include "server/sim/vantage.hpp"

namespace nightshift::sim {
namespace {

// A plain emplace_back() would first zero the whole item, which takes longer than filling it in.
template <typename Item>
Item& append(std::vector<Item>& items) {
  struct Maker {
    explicit(false) operator Item() const {
      Item item;
      return item;
    }
  };
  return items.emplace_back(Maker());
}

// Players are on one side, so they always know where the others are.
void add_bodies(const Rules& rules, const State& state, const Vantage& vantage, View& view) {
  const Grinny& grinny = state.grinny;
  for (const Seat seat : all_seats) {
    const Player& player = state.players[index_of(seat)];
    if (player.fate != Fate::vacant)
      add_player(rules, player, seat, view).threat = threat_to(rules, player, grinny);
  }
  const Physique& physique = rules.tuning.grinny.physique;
  const glm::vec3 feet = grinny.body.position;
  if (grinny.state == GrinnyState::hiding && vantage.seat()) return;
  if (grinny.seen || vantage.sees(above(feet, physique.height)) ||
      vantage.sees(above(feet, physique.step_height))) {
    add_grinny(rules, grinny, view);
  }
}

// An exact threat reveals an exact distance, and three distances would locate Grinny through any
// wall.
void blur_threats(View& view) {
  constexpr float steps = 16;
  for (Entity& entity : view.entities) entity.threat = std::round(entity.threat * steps) / steps;
}

void add_progress(const Rules& rules, const Progress& progress, View& view) {
  if (rules.places.tapes_needed == 0) return;
  add_objective(view, objective_kind::tapes, progress.collected.count(), rules.places.tapes_needed);
  if (!progress.exit_open) return;
  add_entity(view, exit_entity, entity_kind::exit, rules.places.exit);
  add_objective(view, objective_kind::escape, view.phase == Phase::won ? 1 : 0, 1);
}

void add_mind(const Rules& rules, const State& state, View& view) {
  Mind& mind = view.mind ? *view.mind : view.mind.emplace();
  fill_senses(rules, state, mind.senses);
  mind.director.clear();
  mind.pressure = 0;
  for (const Entity& entity : view.entities) mind.pressure = std::max(mind.pressure, entity.threat);
}

std::string_view screen_of(const State& state) {
  if (state.phase == Phase::won) return screen_kind::escaped;
  if (state.phase == Phase::lost) return screen_kind::signal_lost;
  return state.paused ? screen_kind::paused : "";
}

std::string_view interaction_of(const State& state) {
  if (has_ended(state.phase)) return interaction_kind::retry;
  if (state.paused) return interaction_kind::resume;
  return can_pause(state) ? interaction_kind::pause : "";
}

// What every viewer is told, with the lists emptied.
void begin_view(const State& state, View& view) {
  view.tick = state.tick;
  view.phase = state.phase;
  view.hunted = is_hunting(state.grinny);
  view.screen = screen_of(state);
  view.open_doors = state.open_doors;
  view.entities.clear();
  view.objectives.clear();
  view.interactions.clear();
  view.stage.clear();
  view.gauges.clear();
  view.panels.clear();
  view.maze_doors.reset();
  view.self.reset();
}

}  // namespace

Briefing briefing_of(const Rules& rules) {
  Briefing briefing{std::string(rules.mode.name), rules.level, rules.tuning.player,
                    movement_version, rules.tuning.seen};
  if (rules.mode.grinny_has_eyes) briefing.grinny_gaze = rules.tuning.sight;
  briefing.level.markers.clear();
  return briefing;
}

void fill_view(const Rules& rules, const State& state, std::optional<Seat> seat, View& view) {
  begin_view(state, view);
  const Vantage vantage(rules, state, seat);
  if (!rules.mode.dark) add_bodies(rules, state, vantage, view);
  add_progress(rules, state.progress, view);
  if (seat) {
    if (find_entity(view, grinny_entity) == nullptr) blur_threats(view);
    view.mind.reset();
    view.self.emplace().entity = player_entity(*seat);
    view.self->velocity = state.players[index_of(*seat)].body.velocity;
    if (const std::string_view kind = interaction_of(state); !kind.empty())
      append(view.interactions).kind.append(kind);
  } else {
    add_mind(rules, state, view);
  }
  rules.mode.fill_view(rules, state, vantage, view);
}

void fill_grinnys_view(const Rules& rules, const State& state, View& view) {
  begin_view(state, view);
  view.open_doors.reset();  // a door that opens would give a player away
  add_grinny(rules, state.grinny, view);
  add_mind(rules, state, view);
  complete_senses(rules, state, view.mind->senses);
}

void keep_heard(EntityId player, Events& events) {
  std::erase_if(events, [&](const Event& event) { return !event.is_for(player); });
  for (Event& event : events) event.hearers = 0;
}

Entity& add_entity(View& view, EntityId id, std::string_view kind, glm::vec3 position) {
  Entity& entity = append(view.entities);
  entity.id = id;
  entity.kind.append(kind);
  entity.position = position;
  return entity;
}

void add_objective(View& view, std::string_view kind, std::size_t done, std::size_t total) {
  Objective& objective = append(view.objectives);
  objective.kind.append(kind);
  objective.done = static_cast<std::uint32_t>(done);
  objective.total = static_cast<std::uint32_t>(total);
}

Entity& add_player(const Rules& rules, const Player& player, Seat seat, View& view) {
  Entity& entity = add_entity(view, player_entity(seat), entity_kind::player, player.body.position);
  entity.state = name_of(player.fate);
  entity.since = player.since;
  if (player.fate == Fate::caught) entity.until = player.since + rules.tuning.grinny.death_time;
  entity.yaw = player.body.yaw;
  entity.pitch = player.body.pitch;
  entity.light = player.flashlight.on;
  entity.beam = player.flashlight.shining;
  return entity;
}

Entity& add_grinny(const Rules& rules, const Grinny& grinny, View& view) {
  Entity& entity = add_entity(view, grinny_entity, entity_kind::grinny, grinny.body.position);
  entity.state = name_of(grinny.state);
  entity.since = grinny.since;
  if (grinny.state == GrinnyState::vanishing || grinny.state == GrinnyState::emerging)
    entity.until = grinny.since + rules.tuning.ducts.climb_time;
  entity.yaw = grinny.body.yaw;
  entity.radius = rules.tuning.grinny.physique.radius;
  entity.teleports = grinny.teleports;
  return entity;
}

void show_tape(const Rules& rules, const Vantage& vantage, std::size_t tape, glm::vec3 position,
               View& view) {
  if (vantage.sees(above(position, rules.tuning.player.step_height)))
    add_entity(view, tape_entity(tape), entity_kind::tape, position);
}

std::string_view name_of(Fate fate) {
  using namespace entity_state;
  constexpr std::array names{std::string_view("vacant"), alive, caught, lost, escaped};
  return names.at(static_cast<std::size_t>(fate));
}

std::string_view name_of(GrinnyState state) {
  using namespace entity_state;
  constexpr std::array names{dormant, stalking, attacking, retreating, vanishing, hiding, emerging};
  return names.at(static_cast<std::size_t>(state));
}

}  // namespace nightshift::sim
