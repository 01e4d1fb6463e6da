#include "server/modes/overtime/rules/state.hpp"

#include "server/sim/field_hasher.hpp"

namespace nightshift::overtime {
namespace {

void add_to_hash(const State& state, FieldHasher& fields) {
  const OvertimeState& overtime = state_of(state);
  for (const Player& player : state.players) fields.add(player.input.use);
  fields.add(state.grinny.top_speed);
  for (const Battery& battery : overtime.batteries) fields.add(battery.charge, battery.rests_until);
  for (const Overheard& heard : overtime.overheard)
    fields.add(heard.sound, heard.position, heard.tick);
  for (const Warning& warning : overtime.warnings) fields.add(warning.began, warning.lapses);
  const Errand& errand = overtime.errand;
  fields.add(errand.stage, errand.since, errand.position, errand.tape_player, errand.hand);
  fields.add(errand.wound, errand.used_places, overtime.stared_at);
  const Director& director = overtime.director;
  fields.add(director.pressure, director.hunt_began, director.hint, director.lull_ends,
             director.way_out);
}

}  // namespace

void prepare_state(State& state) { state.mode_state = {OvertimeState(), add_to_hash}; }

}  // namespace nightshift::overtime
