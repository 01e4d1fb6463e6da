#include "server/modes/classic/mode.hpp"

#include "server/bots/kit.hpp"
#include "server/modes/classic/bot/watcher.hpp"
#include "server/modes/classic/rules/later_shift.hpp"
#include "server/modes/tuning_file.hpp"
#include "server/modes/tuning_units.hpp"
#include "server/sim/death.hpp"
#include "server/sim/escape.hpp"
#include "server/sim/flashlight.hpp"
#include "server/sim/growl.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/stalking.hpp"
#include "server/sim/views.hpp"
#include "server/sim/walking.hpp"
#include "shared/footage/catalogue.hpp"
#include "shared/footage/showing.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::classic {
namespace {

constexpr std::array<std::string_view, 2> tuning_files{"classic.toml", "shifts.toml"};
constexpr std::array<std::string_view, 1> script_files{"classic.lua"};
constexpr auto marker_kinds = std::to_array<std::string_view>({"exit", "tape", "haunt"});
constexpr std::array tallies{modes::Tallied{event_kind::tape_collected, "Tapes found"}};

void find_places(const Level& level, const sim::Tuning& /*tuning*/, sim::Places& places) {
  places.exit = sim::markers(level, "exit", 1, 1).front().at;
  places.haunts = sim::marker_positions(level, "haunt", 0, sim::max_haunts);
  places.tapes = sim::marker_positions(level, "tape", 1, sim::max_tapes);
  places.hiding_places = sim::marker_positions(level, "hiding_place", 0, max_level_parts);
  places.tape_players = sim::markers(level, "tape_player", 0, max_level_parts);
  places.tapes_needed = places.tapes.size();
}

std::span<const glm::vec3> tapes_in(const sim::Rules& rules, const LaterShift* later) {
  return later != nullptr ? later->tapes : rules.places.tapes;
}

// The order is part of the rules. Whether Grinny is seen is decided after the players turn and
// before Grinny moves, and an escape beats a catch on the same tick.
void run_systems(const sim::Rules& rules, sim::State& state, const sim::EventSink& events) {
  const sim::Tuning& tuning = rules.tuning;
  sim::Players& players = state.players;
  sim::Grinny& grinny = state.grinny;
  const DoorSet& open = state.open_doors;
  LaterShift* later = later_shift(state);
  const ShiftTuning* shift = later != nullptr ? &later->tuning(rules) : nullptr;

  sim::swing_doors(rules, state.open_doors, players, grinny);
  sim::move_players(rules, players, grinny, open);
  sim::lose_fallen(rules, players, grinny, events);
  sim::run_flashlights(later ? shift->flicker : tuning.flicker, players, state.random, events);
  sim::collect_tapes(rules, tapes_in(rules, later), state.progress, players, open, events);
  if (later) blow_lamps(rules, *later, events);
  if (later) hide_tapes(rules, *later, state, events);
  sim::escape(rules, players, state.progress, open, events);
  sim::wake_grinny(tuning.grinny,
                   std::min(tuning.grinny.grace, later ? shift->grace : Ticks::max()), grinny,
                   state.random, events);
  sim::judge_seen(rules, grinny, players, open);
  if (later)
    sim::set_pace(shift->pace, shift->speed, grinny, later->stared_at, state.progress, events.now);
  sim::move_grinny(rules, grinny, players, open, events);
  sim::whisper(tuning.grinny, grinny, state.random, events);
  const sim::Seats fair_game =
      later ? sim::growl(tuning.part<LaterShifts>().growl, later->warnings, players, grinny, events)
            : sim::Seats().set();
  sim::catch_player(rules, players, grinny, open, fair_game, events);
  if (later) choose_deaths(rules, *later, state);
  sim::finish_deaths(tuning.grinny, players, grinny, events.now);
  state.phase = sim::phase_of(players);
}

void add_to_view(const sim::Rules& rules, const sim::State& state, const sim::Vantage& vantage,
                 View& view) {
  const LaterShift* later = later_shift(state);
  const std::span<const glm::vec3> tapes = tapes_in(rules, later);
  for (std::size_t tape = 0; tape < tapes.size(); ++tape) {
    if (!state.progress.collected[tape]) sim::show_tape(rules, vantage, tape, tapes[tape], view);
  }
  const std::vector<std::string>& pieces = rules.tuning.part<LaterShifts>().footage;
  if (const std::size_t index = later != nullptr ? later->number - 1 : 0;
      state.phase == Phase::won && index < pieces.size())
    view.panels.push_back(footage::panel_of({pieces[index], state.tick}));
  if (later == nullptr) return;
  view.gauges.push_back({std::string(gauge_kind::shift), static_cast<std::int32_t>(later->number)});
  view.gauges.push_back(
      {std::string(gauge_kind::dead_lamps), static_cast<std::int32_t>(later->dead_lamps)});
  for (const sim::Seat seat : sim::all_seats) {
    const auto player = std::ranges::find(view.entities, sim::player_entity(seat), &Entity::id);
    if (player != view.entities.end() && player->state == entity_state::caught)
      player->look = static_cast<std::uint32_t>(later->deaths[sim::index_of(seat)]);
  }
}

void read_shift_tuning(TomlTable& top, sim::Tuning& tuning) {
  top.table("shifts", [&](TomlTable& table) {
    LaterShifts& later = tuning.edit<LaterShifts>();
    table.get("footage", later.footage);
    for (const std::string& name : later.footage) {
      if (std::ranges::count(footage::piece_names(), name) == 0)
        table.fail("footage", unknown_word("footage", name, footage::piece_names()));
    }
    table.get("tapes_at_once", later.tapes_at_once, 1, static_cast<int>(sim::max_tapes));
    modes::read_distance(table, "tape_distance", later.tape_distance);
    modes::read_distance(table, "grinny_distance", later.grinny_distance);
    table.table("growl", [&](TomlTable& growl) { modes::read_growl(growl, later.growl); });
    for (std::size_t index = 0; index < later.shifts.size(); ++index) {
      ShiftTuning& shift = later.shifts[index];
      table.table(std::to_string(index + 2), [&](TomlTable& one) {
        modes::read_time(one, "grace", shift.grace);
        one.get("speed", shift.speed, 0, sim::max_speed);
        modes::read_pace(one, shift.pace);
        one.table("flicker",
                  [&](TomlTable& flicker) { modes::read_flicker(flicker, shift.flicker); });
      });
    }
  });
}

void begin(const sim::Rules& rules, sim::State& state, const sim::command::Begin& asked,
           const sim::EventSink& /*events*/) {
  begin_shift(rules, state, asked.choices.shift);
}

void sense(const sim::Rules& rules, const sim::State& state, Senses& senses) {
  sim::sense_every_player(state.players, senses);
  sim::sense_haunts(rules, state, senses);
}

std::unique_ptr<bots::Bot> make_teammate(const modes::ServerBot::Posting& posting) {
  return std::make_unique<CarefulPlayer>(posting.kit->plan,
                                         posting.seed + sim::index_of(posting.seat));
}

}  // namespace

constexpr modes::Mode mode{.rules = {.name = "classic",
                                     .find_places = find_places,
                                     .run_systems = run_systems,
                                     .fill_view = add_to_view,
                                     .fill_senses = sense,
                                     .begin = begin},
                           .level_file = "wee_worlds.toml",
                           .tuning_files = tuning_files,
                           .script_files = script_files,
                           .marker_kinds = marker_kinds,
                           .read_tuning = read_shift_tuning,
                           .bot = {.make = make_teammate, .is_teammate = true},
                           .shifts = classic_shifts,
                           .tallies = tallies};

}  // namespace nightshift::classic
