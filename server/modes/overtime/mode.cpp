#include "server/modes/overtime/mode.hpp"

#include <cmath>
#include <utility>

#include "server/bots/kit.hpp"
#include "server/bots/lua/lua_bot.hpp"
#include "server/modes/overtime/noticing.hpp"
#include "server/modes/overtime/rules/balls.hpp"
#include "server/modes/overtime/rules/chores.hpp"
#include "server/modes/overtime/rules/doors.hpp"
#include "server/modes/overtime/rules/furniture.hpp"
#include "server/modes/overtime/rules/giveaway.hpp"
#include "server/modes/overtime/rules/hands.hpp"
#include "server/modes/overtime/rules/hiding.hpp"
#include "server/modes/overtime/rules/lesson.hpp"
#include "server/modes/overtime/rules/rewinding.hpp"
#include "server/modes/overtime/rules/view.hpp"
#include "server/modes/overtime/tuning_file.hpp"
#include "server/sim/death.hpp"
#include "server/sim/director.hpp"
#include "server/sim/ducts.hpp"
#include "server/sim/escape.hpp"
#include "server/sim/flashlight.hpp"
#include "server/sim/growl.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/stalking.hpp"
#include "server/sim/walking.hpp"

namespace nightshift::overtime {
namespace {

constexpr std::array<std::string_view, 3> tuning_files{"classic.toml", "hunt.toml",
                                                       "overtime.toml"};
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
  places.mode_places = survey_site(level, tuning);
}

void prepare(const sim::Rules& rules, sim::State& state) {
  prepare_state(state);
  vary_site(rules, state);
  if (rules.tuning.grinny.grace > Ticks(0))
    sim::start_in_ducts(rules, state.grinny, state_of(state).director);
}

void begin(const sim::Rules& rules, sim::State& state, const sim::command::Begin& asked,
           const sim::EventSink& /*events*/) {
  if (!asked.choices.lesson) return;
  state_of(state).lesson.step = LessonStep::light;
  if (state.grinny.state == sim::GrinnyState::dormant)
    sim::start_in_ducts(rules, state.grinny, state_of(state).director);
}

void run_players(const Context& context) {
  const sim::Rules& rules = context.rules;
  const sim::EventSink& events = context.events;
  sim::State& state = context.state;
  OvertimeState& mode_state = context.mode_state;
  sim::Players& players = state.players;
  const DoorSet& open = state.open_doors;
  for (const sim::Seat seat : sim::all_seats) {
    const bool has_just_joined = context.player(seat).since + Ticks(1) == events.now;
    if (!context.is_alive(seat)) continue;
    if (has_just_joined) context.watchman(seat) = {.balls = context.tuning.balls.most};
    use_hands(context, seat);
  }
  open_doors(context);
  sim::move_players(rules, players, state.grinny, open);
  sim::lose_fallen(rules, players, state.grinny, events);
  sim::run_flashlights(rules.tuning.flicker, players, state.random, events);
  sim::run_batteries(rules.tuning.battery, players, mode_state.batteries, events);
  teach(context);
  hide_tape(rules, mode_state.errand, state.progress, players, state.random, events);
  carry_tape(rules, mode_state.errand, players, open, events);
  rewind_tape(rules, mode_state.errand, state.progress, players, open, events);
  sim::escape(rules, players, state.progress, open, events);
}

// With nobody to chase, Grinny only prowls. That gives a player time to answer any script.
void hold_to_prowl(const Context& context) {
  const ProwlTuning& prowl = context.tuning.prowl;
  const Ticks now = context.events.now;
  sim::Grinny& grinny = context.grinny;
  if (grinny.state != sim::GrinnyState::stalking || grinny.seen ||
      now < context.mode_state.chase_ends)
    return;
  const float age =
      sim::sharpness_of(context.rules.tuning.director, context.mode_state.director, now);
  grinny.top_speed *= prowl.first_share + (prowl.last_share - prowl.first_share) * age;
}

// As in Classic, whether Grinny is seen is decided before it moves.
void move_grinny(const Context& context) {
  const sim::Tuning& tuning = context.rules.tuning;
  sim::State& state = context.state;
  sim::Grinny& grinny = context.grinny;
  // It starts on the floor if there is no grace, or if a scene has put it there.
  context.mode_state.woke |= grinny.state == sim::GrinnyState::dormant;
  sim::wake_grinny(tuning.grinny, tuning.grinny.grace, grinny, state.random, context.events);
  sim::judge_seen(context.rules, grinny, state.players, state.open_doors);
  sim::set_pace(tuning.pace, tuning.grinny.physique.speed, grinny, context.mode_state.stared_at,
                state.progress, context.events.now);
  hold_to_prowl(context);
  do_chore(context);
  if (!context.mode_state.chore)
    sim::move_grinny(context.rules, grinny, state.players, state.open_doors, context.events);
  sim::whisper(tuning.grinny, grinny, state.random, context.events);
}

void perceive(const Context& context) {
  sim::overhear(context.rules, context.mode_state.overheard, context.state.players, context.grinny,
                context.mode_state.errand.rewinder(), context.events.now);
  for (const sim::Seat seat : sim::all_seats) {
    if (!context.is_alive(seat)) {
      context.watchman(seat).ball.reset();
      // Whoever takes the seat next is not told of this death.
      if (context.player(seat).fate == sim::Fate::vacant) context.watchman(seat).caught = false;
      continue;
    }
    play_ball(context, seat);
    cross_wreckage(context, seat);
    breathe(context, seat);
    if (context.events.now <= context.player(seat).talks_until)
      context.make_noise(seat, sim::Sound::voice, context.tuning.voice_range);
    const bool is_seen = context.grinny.state == sim::GrinnyState::stalking &&
                         sim::grinny_sees(context.rules, context.grinny, context.player(seat),
                                          context.state.open_doors);
    if (is_seen)
      context.mode_state.chase_ends = context.events.now + context.tuning.prowl.chase_time;
    note_giveaway(context, seat, is_seen);
  }
}

void catch_player(const Context& context) {
  sim::State& state = context.state;
  const sim::Tuning& tuning = context.rules.tuning;
  const sim::Seats warned = sim::growl(tuning.growl, context.mode_state.warnings, state.players,
                                       context.grinny, context.events);
  if (!context.mode_state.chore) {
    sim::catch_player(context.rules, state.players, context.grinny, state.open_doors, warned,
                      context.events);
  }
  for (const sim::Seat seat : sim::all_seats) {
    if (context.player(seat).fate == sim::Fate::caught && !context.watchman(seat).caught)
      explain_catch(context, seat, context.events.list.back());
  }
  sim::finish_deaths(tuning.grinny, state.players, context.grinny, context.events.now);
}

// The director acts after the catch, and waits for a chore, so that a peak never snatches a player
// out of Grinny's hands.
void direct(const Context& context) {
  const sim::Rules& rules = context.rules;
  const sim::EventSink& events = context.events;
  sim::State& state = context.state;
  OvertimeState& mode_state = context.mode_state;
  sim::Grinny& grinny = context.grinny;
  if (!mode_state.chore) {
    sim::weigh_pressure(rules.tuning.director, mode_state.director, state.players, grinny,
                        events.now);
    sim::use_ducts(rules, grinny, mode_state.director, state.players, state.random, events);
  }
  if (grinny.state == sim::GrinnyState::stalking && !std::exchange(mode_state.woke, true))
    events.report(event_kind::grinny_woke, sim::grinny_entity, grinny.body.position);
  sim::give_hint(rules, mode_state.director, state.players, grinny, state.random, events.now);
}

void run_systems(const sim::Rules& rules, sim::State& state, const sim::EventSink& events) {
  const Context context(rules, state, events);
  run_players(context);
  move_grinny(context);
  perceive(context);
  catch_player(context);
  direct(context);
  state.phase = sim::phase_of(state.players);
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

std::unique_ptr<bots::Bot> make_teammate(const modes::ServerBot::Posting& posting) {
  return std::make_unique<bots::LuaBot>(
      *posting.kit->script, posting.kit->plan, posting.rules.tuning.numbers,
      posting.seed + sim::index_of(posting.seat), [](const std::string&) {});
}

constexpr std::array sites{modes::Site{"hall"},
                           modes::Site{"building", "night_watch.toml", "overtime_building.toml"},
                           modes::Site{"showroom", "showroom.toml", "overtime_showroom.toml"}};
constexpr std::array difficulties{modes::Difficulty{"normal"},
                                  modes::Difficulty{"easy", "overtime_easy.toml"},
                                  modes::Difficulty{"hard", "overtime_hard.toml"}};
constexpr std::array tallies{modes::Tallied{event_kind::tape_taken, "Tapes found"},
                             modes::Tallied{event_kind::tape_rewound, "Rewound"},
                             modes::Tallied{event_kind::hideout_entered, "Times hidden"},
                             modes::Tallied{event_kind::ball_thrown, "Balls thrown"}};

}  // namespace

constexpr modes::Mode mode{.rules = {.name = "overtime",
                                     .grinny_has_eyes = true,
                                     .find_places = find_places,
                                     .prepare = prepare,
                                     .run_systems = run_systems,
                                     .fill_view = add_to_view,
                                     .fill_senses = sense,
                                     .begin = begin,
                                     .preset = apply_preset,
                                     .complete_senses = complete_senses,
                                     .adapt_level = adapt_level,
                                     .barred_doors = barred_doors},
                           .level_file = "wee_worlds.toml",
                           .tuning_files = tuning_files,
                           .script_files = script_files,
                           .sites = sites,
                           .difficulties = difficulties,
                           .has_lesson = true,
                           .marker_kinds = marker_kinds,
                           .read_tuning = read_tuning,
                           .noticing = &noticing,
                           .bot = {.make = make_teammate, .is_teammate = true, .script = "careful"},
                           .tallies = tallies};

}  // namespace nightshift::overtime
