#include "server/modes/overtime/rules/state.hpp"

#include "server/sim/field_hasher.hpp"

namespace nightshift::overtime {
namespace {

void add_to_hash(const sim::State& state, sim::FieldHasher& fields) {
  const OvertimeState& overtime = state_of(state);
  for (const sim::Player& player : state.players) fields.add(player.input.use);
  fields.add(state.grinny.top_speed);
  for (const sim::Battery& battery : overtime.batteries)
    fields.add(battery.charge, battery.rests_until);
  for (const sim::Overheard& heard : overtime.overheard)
    fields.add(heard.sound, heard.position, heard.tick);
  for (const sim::Warning& warning : overtime.warnings) fields.add(warning.began, warning.lapses);
  const Errand& errand = overtime.errand;
  fields.add(errand.stage, errand.since, errand.position, errand.tape_player, errand.hand);
  fields.add(errand.wound, errand.used_places, overtime.stared_at);
  const sim::Director& director = overtime.director;
  fields.add(director.pressure, director.hunt_began, director.hint, director.lull_ends,
             director.way_out);
}

}  // namespace

void prepare_state(sim::State& state) { state.mode_state = {OvertimeState(), add_to_hash}; }

}  // namespace nightshift::overtime
