#include "server/modes/night_watch/mode.hpp"

#include "server/modes/night_watch/files/tuning_file.hpp"
#include "server/modes/night_watch/noticing.hpp"
#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/booth.hpp"
#include "server/modes/night_watch/rules/checkpoint/mischief.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/doors.hpp"
#include "server/modes/night_watch/rules/finale.hpp"
#include "server/modes/night_watch/rules/grinny.hpp"
#include "server/modes/night_watch/rules/hours.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/scares/scares.hpp"
#include "server/modes/night_watch/rules/schedule.hpp"
#include "server/modes/night_watch/rules/screens.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/view.hpp"
#include "server/modes/night_watch/saves/campaign_rules.hpp"
#include "server/modes/night_watch/saves/restore.hpp"
#include "server/sim/death.hpp"
#include "server/sim/flashlight.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/stalking.hpp"
#include "server/sim/vantage.hpp"
#include "shared/world/movement.hpp"

namespace nightshift::night_watch {
namespace {

constexpr std::array<std::string_view, 6> tuning_files{
    "classic.toml", "hunt.toml",   "night_watch_rules.toml",
    "crew.toml",    "scares.toml", "campaign.toml"};
constexpr std::array<std::string_view, 1> script_files{"night_watch.lua"};
constexpr auto marker_kinds = std::to_array<std::string_view>(
    {"threshold", "computer", "vcr", "booth", "hopper", "generator", "cabinet", "bay", "spot",
     "lair", "camera", "station", "street", "queue", "window", "departure", "van", "way"});

void find_places(const Level& level, const sim::Tuning& tuning, sim::Places& places) {
  places.mode_places = Building(level, tuning);
  places.vents = sim::markers(level, "vent", 1, sim::max_fixtures);
}

void prepare(const sim::Rules& rules, sim::State& state) {
  state.mode_state = as_mode_state({.seed = state.random.state});
  begin_game({rules, state, {Ticks(1), state.pending_events}}, {});
}

// The game is begun afresh, so a Begin with the default choices gives the same state as no Begin.
void begin(const sim::Rules& rules, sim::State& state, const sim::command::Begin& begin,
           const sim::EventSink& events) {
  state.pending_events.clear();
  state.grinny.teleports = 0;
  if (begin.save.empty()) {
    begin_game({rules, state, events}, begin.choices);
  } else {
    restore_game({rules, state, events}, begin);
  }
}

void walk_player(const Context& context) {
  sim::Player& player = context.player;
  if (player.fate != sim::Fate::alive || player.waiting) return;
  std::array<Bystander, cast_size + 1> others{
      {{context.state.grinny.body.position, context.rules.tuning.grinny.physique.radius}}};
  std::size_t count = 1;
  for (const Member& member : context.mode_state.cast) {
    if (radius_of(member) > 0 && member.body.room == context.mode_state.room)
      others.at(count++) = {member.body.position, radius_of(member)};
  }
  move_player(player.body, player.input, context.rules.tuning.player,
              {context.rules.solids, context.state.open_doors, {others.data(), count}});
}

void move_doors(const Context& context) {
  std::array<const Walker*, cast_size + max_visitors> walkers{};
  std::size_t count = 0;
  for (const Member& member : context.mode_state.cast) {
    if (member.body.walks()) walkers.at(count++) = &member.body;
  }
  for (const Visitor& visitor : context.mode_state.checkpoint.visitors) {
    if (visitor.body.walks()) walkers.at(count++) = &visitor.body;
  }
  run_doors(context, {walkers.data(), count});
}

// The order is part of the rules. The player acts before the clock and before Grinny, so reaching
// the office door wins a tie with either.
void run_shift(const Context& context) {
  const sim::Rules& rules = context.rules;
  const sim::Tuning& tuning = rules.tuning;
  const sim::EventSink& events = context.events;
  sim::State& state = context.state;
  NightState& mode_state = context.mode_state;
  walk_player(context);
  leave_office(context);
  sim::run_flashlights(tuning.flicker, state.players, state.random, events);
  if (context.on_round())
    sim::run_batteries(tuning.battery, state.players, mode_state.batteries, events);
  mind_screen(context);
  use_things(context);
  run_lamp(context);
  run_clock(context);
  run_agenda(context);
  find_chores(context);
  move_cast(context);
  run_finale(context);
  move_visitors(context);
  mind_company(context);
  make_mischief(context);
  lock_bays(context);
  move_doors(context);
  watch_open_doors(context);
  sim::judge_seen(rules, state.grinny, state.players, state.open_doors);
  run_scares(context);
  direct_grinny(context);
  pace_grinny(context);
  sim::move_grinny(rules, state.grinny, state.players, state.open_doors, events);
  sim::overhear(rules, mode_state.hunt.overheard, state.players, state.grinny, {}, events.now);
  sim::whisper(tuning.grinny, state.grinny, state.random, events);
  capture_player(context);
  finish_capture(context);
  wear_nerves(context);
  hallucinate(context);
  sim::lose_fallen(rules, state.players, state.grinny, events);
  const bool fell = context.player.fate == sim::Fate::lost;
  if ((mode_state.sanity == 0 || fell) && mode_state.stage != Stage::ending)
    end_game(context, Ending::broken);
}

// A button can bring the ending, but only a tick ends the game, since a replay is made of ticks.
void run_systems(const sim::Rules& rules, sim::State& state, const sim::EventSink& events) {
  const Context context(rules, state, events);
  const NightState& mode_state = context.mode_state;
  if (context.player.fate == sim::Fate::vacant) return;
  if (mode_state.stage != Stage::ending) run_shift(context);
  if (mode_state.stage != Stage::ending) {
    state.phase = context.player.fate == sim::Fate::caught ? Phase::caught : Phase::playing;
  } else {
    const bool won =
        mode_state.ending == Ending::morning || mode_state.ending == Ending::right_name;
    state.phase = won ? Phase::won : Phase::lost;
  }
}

void take_act(const sim::Rules& rules, sim::State& state, const sim::command::Act& asked,
              const sim::EventSink& events) {
  if (asked.seat == sim::Seat{0}) act({rules, state, events}, asked.interaction);
}

}  // namespace

constexpr modes::Mode mode{
    .rules = {.name = night_watch_name,
              .seats = 1,
              .grinny_has_eyes = true,
              .find_places = find_places,
              .prepare = prepare,
              .run_systems = run_systems,
              .fill_view = [](const sim::Rules& rules, const sim::State& state,
                              const sim::Vantage& vantage,
                              View& view) { add_to_view({rules, state}, !vantage.seat(), view); },
              .fill_senses = [](const sim::Rules& rules, const sim::State& state,
                                Senses& senses) { sense({rules, state}, senses); },
              .begin = begin,
              .act = take_act,
              .complete_senses =
                  [](const sim::Rules& rules, const sim::State& state, Senses& senses) {
                    senses.pressure = ConstContext(rules, state).mode_state.hunt.director.pressure;
                  }},
    .level_file = "night_watch.toml",
    .tuning_files = tuning_files,
    .script_files = script_files,
    .marker_kinds = marker_kinds,
    .read_tuning = read_night_tuning,
    .noticing = &noticing,
    .campaign = &campaign_rules};

}  // namespace nightshift::night_watch
