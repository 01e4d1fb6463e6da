#include "server/modes/overtime/rules/state.hpp"

#include "server/sim/field_hasher.hpp"

namespace nightshift::overtime {
namespace {

void add_watchman(const Watchman& watchman, sim::FieldHasher& fields) {
  fields.add(watchman.use_held, watchman.throw_held, watchman.hideout, watchman.hid_at);
  fields.add(watchman.breath, watchman.winded, watchman.balls, watchman.throws);
  fields.add(watchman.cause, watchman.noticed_at, watchman.caught, watchman.ball.has_value());
  if (watchman.practises) fields.add(watchman.practises);
  if (const std::optional<Ball>& ball = watchman.ball)
    fields.add(ball->position, ball->velocity, ball->from, ball->thrown, ball->landed, ball->found);
}

void add_to_hash(const sim::State& state, sim::FieldHasher& fields) {
  const OvertimeState& overtime = state_of(state);
  for (const sim::Seat seat : sim::all_seats) {
    const sim::Player& player = state.players[sim::index_of(seat)];
    fields.add(player.input.use, player.input.throw_ball, player.input.hold_breath, player.hidden);
    if (player.fate != sim::Fate::vacant)
      add_watchman(overtime.watchmen[sim::index_of(seat)], fields);
  }
  fields.add(state.grinny.top_speed, state.grinny.intent.deed);
  for (const sim::Battery& battery : overtime.batteries)
    fields.add(battery.charge, battery.rests_until);
  for (const sim::Overheard& heard : overtime.overheard)
    fields.add(heard.sound, heard.position, heard.tick);
  for (const sim::Warning& warning : overtime.warnings) fields.add(warning.began, warning.lapses);
  const Errand& errand = overtime.errand;
  fields.add(errand.stage, errand.since, errand.position, errand.tape_player, errand.hand);
  fields.add(errand.wound, errand.used_places, overtime.stared_at, overtime.woke,
             overtime.chase_ends);
  const sim::Director& director = overtime.director;
  fields.add(director.pressure, director.hunt_began, director.hint, director.lull_ends,
             director.way_out);
  fields.add(overtime.spoilt_until, overtime.locked, overtime.latched, overtime.broken);
  fields.add(overtime.toppled_at, overtime.lamp_pattern, overtime.lesson.step,
             overtime.lesson.practised, overtime.chore.has_value());
  if (const std::optional<Chore>& chore = overtime.chore)
    fields.add(chore->kind, chore->target, chore->began, chore->ends);
}

}  // namespace

void prepare_state(sim::State& state) { state.mode_state = {OvertimeState(), add_to_hash}; }

}  // namespace nightshift::overtime
