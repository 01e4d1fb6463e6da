#include "server/sim/step.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "server/sim/death.hpp"
#include "server/sim/flashlight.hpp"
#include "shared/world/movement.hpp"

namespace nightshift::sim {
namespace {

struct Applier {
  const Rules& rules;
  State& state;

  Player& player_at(Seat seat) const { return state.players.at(index_of(seat)); }

  void operator()(const command::Join& join) const {
    Player& player = player_at(join.seat);
    if (player.fate != Fate::vacant || index_of(join.seat) >= rules.mode.seats) return;
    const Marker& spawn = rules.places.spawns[index_of(join.seat) % rules.places.spawns.size()];
    // Once anyone has died, a newcomer can only watch; else leaving would undo a death.
    const bool too_late = state.grinny.has_caught || has_ended(state.phase);
    player = {.fate = too_late ? Fate::lost : Fate::alive,
              .since = state.tick,
              .body = {.position = spawn.at, .yaw = wrap_angle(spawn.yaw)},
              .input = {.yaw = wrap_angle(spawn.yaw)},
              .flashlight = {.on = !too_late, .shining = !too_late},
              .bot = join.bot};
    schedule_flicker(rules.tuning.flicker, player.flashlight, state.random, state.tick);
    state.paused = false;
  }

  void operator()(const command::Leave& leave) const { player_at(leave.seat) = {}; }

  void operator()(const command::Steer& steer) const {
    Player& player = player_at(steer.seat);
    if (player.fate != Fate::alive) return;
    player.input = sanitised(steer.input);
    player.waiting = false;
  }

  void operator()(const command::Wait& wait) const {
    Player& player = player_at(wait.seat);
    player.waiting = player.fate == Fate::alive;
  }

  void operator()(const command::Talk& talk) const {
    Player& player = player_at(talk.seat);
    if (player.fate == Fate::alive) player.talks_until = state.tick + talk_time;
  }

  void operator()(const command::Pause& pause) const {
    state.paused = pause.paused && can_pause(state);
  }

  void operator()(const command::Drive& drive) const {
    const Intent& asked = drive.intent;
    Intent& intent = state.grinny.intent;
    intent.yaw = std::isfinite(asked.yaw) ? wrap_angle(asked.yaw) : state.grinny.body.yaw;
    intent.throttle = asked.throttle > 0 ? std::min(asked.throttle, 1.0F) : 0;
    intent.teleport = asked.teleport;
    intent.sound = asked.sound;
    intent.vent = asked.vent;
    intent.deed = asked.deed;
  }

  void operator()(const command::PlacePlayer& place) const {
    Player& player = player_at(place.seat);
    const auto feet = standing_room(rules, rules.tuning.player, place.position);
    if (player.fate != Fate::alive || !feet) return;
    player.input.yaw = sanitised({.yaw = place.yaw}).yaw;
    player.hidden = false;
    player.body = {.position = *feet, .yaw = player.input.yaw};
  }

  void operator()(const command::PlaceGrinny& place) const {
    Grinny& grinny = state.grinny;
    const auto feet = standing_room(rules, rules.tuning.grinny.physique, place.position);
    if (!feet) return;
    if (grinny.state == GrinnyState::hiding) grinny.become(GrinnyState::dormant, state.tick);
    grinny.intent = {.yaw = sanitised({.yaw = place.yaw}).yaw};
    grinny.body = {.position = *feet, .yaw = grinny.intent.yaw};
  }

  void operator()(const command::GrantTapes& grant) const {
    const std::size_t needed = rules.places.tapes_needed;
    Progress& progress = state.progress;
    for (std::size_t tape = 0; tape < std::min(grant.count, needed); ++tape)
      progress.collected.set(tape);
    progress.exit_open = progress.collected.count() == needed && needed > 0;
  }

  void operator()(const command::Preset& preset) const {
    if (rules.mode.preset == nullptr) return;
    rules.mode.preset(rules, state, preset, {state.tick + Ticks(1), state.pending_events});
  }

  void operator()(const command::Begin& begin) const {
    if (rules.mode.begin == nullptr || state.tick != Ticks(0)) return;
    rules.mode.begin(rules, state, begin, {state.tick + Ticks(1), state.pending_events});
  }

  void operator()(const command::Act& act) const {
    if (state.paused || has_ended(state.phase)) return;
    if (act.interaction.kind == interaction_kind::give_up)
      return give_up(state.players, state.tick);
    if (rules.mode.act == nullptr) return;
    rules.mode.act(rules, state, act, {state.tick + Ticks(1), state.pending_events});
  }
};

}  // namespace

State start(const Rules& rules, std::uint64_t seed) {
  State state{.random = random_stream(seed, 0)};
  state.grinny.body = {.position = rules.places.grinny.at,
                       .yaw = wrap_angle(rules.places.grinny.yaw)};
  state.grinny.intent.yaw = state.grinny.body.yaw;
  state.grinny.top_speed = rules.tuning.grinny.physique.speed;
  rules.mode.prepare(rules, state);
  return state;
}

void apply(const Rules& rules, State& state, const Command& command) {
  std::visit(Applier{rules, state}, command);
}

void step(const Rules& rules, State& state, std::span<const Command> commands, Events& events) {
  for (const Command& command : commands) apply(rules, state, command);
  if (state.paused || has_ended(state.phase)) return;
  ++state.tick;
  if (!state.pending_events.empty())
    std::ranges::move(std::exchange(state.pending_events, {}), std::back_inserter(events));
  rules.mode.run_systems(rules, state, {state.tick, events});
}

std::optional<glm::vec3> standing_room(const Rules& rules, const Physique& physique, glm::vec3 at) {
  return rules.solids.standing_room(at, physique);
}

bool can_pause(const State& state) {
  const auto is_client = [](const Player& player) {
    return player.fate != Fate::vacant && !player.bot;
  };
  return std::ranges::count_if(state.players, is_client) == 1 && !has_ended(state.phase) &&
         !is_left_to_bots(state.players);
}

}  // namespace nightshift::sim
