#include "server/modes/night_watch/mode.hpp"

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/booth.hpp"
#include "server/modes/night_watch/rules/checkpoint/mischief.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/doors.hpp"
#include "server/modes/night_watch/rules/grinny.hpp"
#include "server/modes/night_watch/rules/hours.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/saves/restore.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/schedule.hpp"
#include "server/modes/night_watch/rules/screens.hpp"
#include "server/modes/night_watch/rules/view.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/sim/flashlight.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/stalking.hpp"
#include "server/sim/vantage.hpp"
#include "shared/world/movement.hpp"

namespace nightshift {
namespace {

using namespace night;

constexpr std::array<std::string_view, 5> tuning_files{
    "classic.toml", "overtime.toml", "night_watch_rules.toml", "crew.toml", "campaign.toml"};
constexpr std::array<std::string_view, 1> script_files{"night_watch.lua"};

void find_places(const Level& level, const Tuning& tuning, Places& places) {
  places.own = Building(level, tuning);
  places.vents = markers(level, "vent", 1, max_fixtures);
}

void prepare(const Rules& rules, State& state) {
  state.own = as_own_state({.seed = state.random.state});
  begin_game({rules, state, {Ticks(1), state.untold}}, {});
}

// The game is begun afresh, so the usual choices give the same state as none.
void begin(const Rules& rules, State& state, const command::Begin& begin, const Happenings& tick) {
  state.untold.clear();
  state.grinny.teleports = 0;
  if (begin.save.empty()) {
    begin_game({rules, state, tick}, begin.choices);
  } else {
    restore_game({rules, state, tick}, begin);
  }
}

void move_player(const Shift& shift) {
  Player& player = shift.player;
  if (player.fate != Fate::alive || player.waiting) return;
  std::array<Bystander, cast_size + 1> others{
      {{shift.state.grinny.body.position, shift.rules.tuning.grinny.physique.radius}}};
  std::size_t count = 1;
  for (const Member& member : shift.own.cast) {
    if (radius_of(member) > 0 && member.body.room == shift.own.room)
      others.at(count++) = {member.body.position, radius_of(member)};
  }
  move_player(player.body, player.input, shift.rules.tuning.player,
              {shift.rules.solids, shift.state.open_doors, {others.data(), count}});
}

void move_doors(const Shift& shift) {
  std::array<const Walker*, cast_size + max_visitors> walkers{};
  std::size_t count = 0;
  for (const Member& member : shift.own.cast) {
    if (member.body.walks()) walkers.at(count++) = &member.body;
  }
  for (const Visitor& visitor : shift.own.checkpoint.visitors) {
    if (visitor.body.walks()) walkers.at(count++) = &visitor.body;
  }
  run_doors(shift, {walkers.data(), count});
}

// The order is part of the rules. The player acts before the clock moves and before Grinny does,
// so a hand on the office door beats both.
void run_shift(const Shift& shift) {
  const Rules& rules = shift.rules;
  const Tuning& tuning = rules.tuning;
  const Happenings& tick = shift.tick;
  State& state = shift.state;
  NightState& own = shift.own;
  move_player(shift);
  leave_office(shift);
  run_flashlights(tuning.flicker, state.players, state.random, tick);
  if (shift.on_round()) run_batteries(tuning.battery, state.players, own.batteries, tick);
  mind_screen(shift);
  use_things(shift);
  run_lamp(shift);
  run_clock(shift);
  run_agenda(shift);
  find_chores(shift);
  move_cast(shift);
  move_visitors(shift);
  mind_company(shift);
  make_mischief(shift);
  lock_bays(shift);
  move_doors(shift);
  watch_open_doors(shift);
  judge_seen(rules, state.grinny, state.players, state.open_doors);
  direct_grinny(shift);
  pace_grinny(shift);
  move_grinny(rules, state.grinny, state.players, state.open_doors, tick);
  overhear(rules, own.hunt.overheard, state.players, state.grinny, {}, tick.now);
  whisper(tuning.grinny, state.grinny, state.random, tick);
  capture_player(shift);
  finish_capture(shift);
  wear_nerves(shift);
  hallucinate(shift);
  if (own.sanity == 0 && own.stage != Stage::ending) end_game(shift, Ending::broken);
}

// A button can bring the ending, but only a tick ends the game, since a replay is made of ticks.
void run_systems(const Rules& rules, State& state, const Happenings& tick) {
  const Shift shift(rules, state, tick);
  const NightState& own = shift.own;
  if (shift.player.fate == Fate::vacant) return;
  if (own.stage != Stage::ending) run_shift(shift);
  if (own.stage != Stage::ending) {
    state.phase = shift.player.fate == Fate::caught ? Phase::caught : Phase::playing;
  } else {
    const bool won = own.ending == Ending::morning || own.ending == Ending::right_name;
    state.phase = won ? Phase::won : Phase::lost;
  }
}

}  // namespace

constexpr Mode night_watch{
    .name = night_watch_name,
    .level_file = "night_watch.toml",
    .tuning_files = tuning_files,
    .script_files = script_files,
    .grinny_has_eyes = true,
    .find_places = find_places,
    .prepare = prepare,
    .run_systems = run_systems,
    .show = [](const Rules& rules, const State& state, const Vantage& vantage,
               View& view) { night::show({rules, state}, !vantage.seat(), view); },
    .sense = [](const Rules& rules, const State& state,
                Senses& senses) { night::sense({rules, state}, senses); },
    .seats = 1,
    .begin = begin,
    .act =
        [](const Rules& rules, State& state, const command::Act& asked, const Happenings& tick) {
          if (asked.seat == Seat{0}) night::act({rules, state, tick}, asked.interaction);
        },
    .campaign = true,
    .nights_file = tuning_files.back()};

}  // namespace nightshift
