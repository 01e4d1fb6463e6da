#include "server/modes/overtime/mode.hpp"

#include <cmath>

#include "server/modes/overtime/rules/rewinding.hpp"
#include "server/modes/tuning_units.hpp"
#include "server/sim/death.hpp"
#include "server/sim/director.hpp"
#include "server/sim/ducts.hpp"
#include "server/sim/escape.hpp"
#include "server/sim/flashlight.hpp"
#include "server/sim/growl.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/stalking.hpp"
#include "server/sim/vantage.hpp"
#include "server/sim/views.hpp"
#include "server/sim/walking.hpp"

namespace nightshift::overtime {
namespace {

constexpr std::array<std::string_view, 2> tuning_files{"classic.toml", "overtime.toml"};
constexpr std::array<std::string_view, 1> script_files{"overtime.lua"};
constexpr auto marker_kinds =
    std::to_array<std::string_view>({"hiding_place", "tape_player", "vent"});

void find_places(const Level& level, const sim::Tuning& tuning, sim::Places& places) {
  places.exit = sim::markers(level, "exit", 1, 1).front().at;
  places.tapes_needed = static_cast<std::size_t>(tuning.part<TapeTuning>().count);
  places.hiding_places =
      sim::marker_positions(level, "hiding_place", places.tapes_needed, sim::max_tapes);
  places.tape_players = sim::markers(level, "tape_player", 1, sim::max_fixtures);
  places.vents = sim::markers(level, "vent", 1, sim::max_fixtures);
}

// As in Classic, whether Grinny is seen is decided before it moves. The director acts after the
// catch, so that a peak never snatches a player out of Grinny's hands.
void run_systems(const sim::Rules& rules, sim::State& state, const sim::EventSink& events) {
  const sim::Tuning& tuning = rules.tuning;
  OvertimeState& mode_state = state_of(state);
  sim::Players& players = state.players;
  sim::Grinny& grinny = state.grinny;
  const DoorSet& open = state.open_doors;
  sim::swing_doors(rules, state.open_doors, players, grinny);
  sim::move_players(rules, players, grinny, open);
  sim::lose_fallen(rules, players, grinny, events);
  sim::run_flashlights(tuning.flicker, players, state.random, events);
  sim::run_batteries(tuning.battery, players, mode_state.batteries, events);
  hide_tape(rules, mode_state.errand, state.progress, players, state.random, events);
  carry_tape(rules, mode_state.errand, players, open, events);
  rewind_tape(rules, mode_state.errand, state.progress, players, open, events);
  sim::escape(rules, players, state.progress, open, events);
  sim::wake_grinny(tuning.grinny, tuning.grinny.grace, grinny, state.random, events);
  sim::judge_seen(rules, grinny, players, open);
  sim::set_pace(tuning.pace, tuning.grinny.physique.speed, grinny, mode_state.stared_at,
                state.progress);
  sim::move_grinny(rules, grinny, players, open, events);
  sim::overhear(rules, mode_state.overheard, players, grinny, mode_state.errand.rewinder(),
                events.now);
  sim::whisper(tuning.grinny, grinny, state.random, events);
  const sim::Seats warned = sim::growl(tuning.growl, mode_state.warnings, players, grinny, events);
  sim::catch_player(rules, players, grinny, open, warned, events);
  sim::finish_deaths(tuning.grinny, players, grinny, events.now);
  sim::weigh_pressure(tuning.director, mode_state.director, players, grinny, events.now);
  sim::use_ducts(rules, grinny, mode_state.director, players, state.random, events);
  sim::give_hint(rules, mode_state.director, players, grinny, state.random, events.now);
  state.phase = sim::phase_of(players);
}

// For one stage of a tape: the state shown for its tape player, and the player's next objective.
struct StageWords {
  std::string_view machine;
  std::string_view objective;
};
constexpr std::array<StageWords, 5> stage_words{{
    {entity_state::idle, ""},
    {entity_state::calling, objective_kind::find_tape},
    {entity_state::idle, objective_kind::carry_tape},
    {entity_state::loaded, objective_kind::rewind_tape},
    {entity_state::rewinding, objective_kind::rewind_tape},
}};

const StageWords& words_for(const Errand& errand) {
  return stage_words.at(static_cast<std::size_t>(errand.stage));
}

// Fills in an Entity or a Machine.
void describe_machine(const sim::Rules& rules, const Errand& errand, std::size_t index, auto& out) {
  out.position = rules.places.tape_players[index].at;
  out.yaw = rules.places.tape_players[index].yaw;
  out.state = index == errand.tape_player ? words_for(errand).machine : entity_state::idle;
  if (out.state == entity_state::idle) return;
  out.progress = seconds_in(errand.wound) / seconds_in(rules.tuning.part<TapeTuning>().rewind_time);
}

// A hum carries through walls, so every tape player is listed.
void show_errand(const sim::Rules& rules, const Errand& errand, View& view) {
  const StageWords& words = words_for(errand);
  for (std::size_t index = 0; index < rules.places.tape_players.size(); ++index) {
    Entity& entity =
        sim::add_entity(view, sim::tape_player_entity(index), entity_kind::tape_player, {});
    describe_machine(rules, errand, index, entity);
    if (entity.state != entity_state::idle) entity.since = errand.since;
  }
  if (!words.objective.empty()) sim::add_objective(view, words.objective, 0, 1);
}

void add_to_view(const sim::Rules& rules, const sim::State& state, const sim::Vantage& vantage,
                 View& view) {
  const OvertimeState& mode_state = state_of(state);
  const Errand& errand = mode_state.errand;
  for (const sim::Seat seat : sim::all_seats) {
    const auto entity = std::ranges::find(view.entities, sim::player_entity(seat), &Entity::id);
    if (entity == view.entities.end()) continue;
    entity->battery = mode_state.batteries[sim::index_of(seat)].charge;
    entity->carrying = errand.stage == TapeStage::carried && errand.hand == seat;
  }
  if (errand.stage == TapeStage::hidden)
    sim::show_tape(rules, vantage, state.progress.collected.count(), errand.position, view);
  show_errand(rules, errand, view);

  if (const std::optional<sim::Seat> seat = vantage.seat()) {
    if (const auto machine =
            usable_tape_player(rules, errand, state.players, *seat, state.open_doors))
      view.self->usable = sim::tape_player_entity(*machine);
  } else {
    view.mind->director = sim::mood_of(state.grinny);
    view.mind->pressure = mode_state.director.pressure;
  }
}

void sense(const sim::Rules& rules, const sim::State& state, Senses& senses) {
  sim::sense_visible_players(rules, state, senses);
  sim::sense_noises(rules.tuning.hearing, state_of(state).overheard, senses);
  senses.hint = state_of(state).director.hint;
}

void complete_senses(const sim::Rules& rules, const sim::State& state, Senses& senses) {
  senses.pressure = state_of(state).director.pressure;
  for (std::size_t index = 0; index < rules.places.tape_players.size(); ++index)
    describe_machine(rules, state_of(state).errand, index, senses.machines.emplace_back());
}

void apply_preset(const sim::Rules& rules, sim::State& state, const sim::command::Preset& preset,
                  const sim::EventSink& events) {
  using enum sim::command::Preset::Part;
  // A replay's commands may hold any number.
  if (std::isnan(preset.share) || preset.share < 0 || preset.share > 1) return;
  OvertimeState& mode_state = state_of(state);
  if (preset.part == battery) {
    mode_state.batteries[sim::index_of(preset.seat)].charge = preset.share;
  } else if (preset.part == pressure) {
    mode_state.director.pressure = preset.share;
  } else if (!state.progress.exit_open) {
    preset_tape(rules, mode_state.errand, preset, events);
  }
}

void read_tape_tuning(TomlTable& top, sim::Tuning& tuning) {
  top.table("tapes", [&](TomlTable& table) {
    TapeTuning& tapes = tuning.edit<TapeTuning>();
    table.get("count", tapes.count, 1, static_cast<int>(sim::max_tapes));
    modes::read_time(table, "delay", tapes.delay);
    modes::read_distance(table, "min_distance", tapes.min_distance);
    modes::read_time(table, "rewind_time", tapes.rewind_time, 0.1F);
    modes::read_distance(table, "rewind_reach", tapes.rewind_reach);
    modes::read_angle(table, "rewind_angle", tapes.rewind_angle, 1, 180);
  });
}

}  // namespace

constexpr modes::Mode mode{
    .rules = {.name = "overtime",
              .grinny_has_eyes = true,
              .find_places = find_places,
              .prepare = [](const sim::Rules&, sim::State& state) { prepare_state(state); },
              .run_systems = run_systems,
              .fill_view = add_to_view,
              .fill_senses = sense,
              .preset = apply_preset,
              .complete_senses = complete_senses},
    .level_file = "wee_worlds.toml",
    .tuning_files = tuning_files,
    .script_files = script_files,
    .marker_kinds = marker_kinds,
    .read_tuning = read_tape_tuning};

}  // namespace nightshift::overtime
