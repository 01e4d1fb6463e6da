// Makes saves of Night Watch, and puts a restored game through its paces.
#pragma once

#include "server/modes/night_watch/saves/save.hpp"
#include "server/session/setup.hpp"
#include "server/sim/step.hpp"
#include "server/sim/views.hpp"

namespace nightshift {

inline const std::shared_ptr<const Setup>& night_setup() {
  static const std::shared_ptr<const Setup> setup = load_setup(night_watch_name, {});
  return setup;
}

inline State begun(const Rules& rules, std::uint64_t seed, const command::Begin& begin) {
  State state = start(rules, seed);
  apply(rules, state, command::Join{Seat{0}});
  apply(rules, state, begin);
  return state;
}

inline std::string save_of(const State& state) {
  return night_watch::write_save(std::any_cast<const night_watch::NightState&>(state.mode_state.value));
}

// Runs a tick after each of the sandbox's operations.
inline void adjust_game(const Rules& rules, State& state,
                        std::initializer_list<std::string> operations) {
  Events events;
  for (const std::string& operation : operations) {
    const Command act = command::Act{Seat{0}, {"adjust", EntityId::none, operation}};
    step(rules, state, {&act, 1}, events);
  }
}

// Leaves a stand-in at work in the building.
inline void admit_a_stand_in(const Rules& rules, State& state) {
  adjust_game(rules, state, {"visitor memory", "go booth"});
  Events events;
  for (const bool use : {true, false}) {
    state.players[0].input.use = use;
    step(rules, state, {}, events);
  }
  for (const char* kind : {"chat", "admit"}) apply(rules, state, command::Act{Seat{0}, {kind}});
}

// Night 4, after two rounds.
inline std::string sample_save(std::uint64_t seed = 3,
                               const std::string& last_step = "start hand_over") {
  const Rules& rules = night_setup()->rules;
  State state = begun(rules, seed, {{.night = 4, .campaign = true, .sandbox = true}});
  admit_a_stand_in(rules, state);
  adjust_game(rules, state,
              {"give fuse", "fire wander", "start hand_over", "standing 100", last_step});
  return save_of(state);
}

// Uses what is there and presses its buttons, in each part of a sandboxed game.
inline void tour(const Rules& rules, State state) {
  constexpr Seat seat{0};
  View view;
  Events events;
  for (const char* operation :
       {"money 100", "go computer", "go vcr", "go bay_1", "go cabinet", "visitor memory",
        "go booth", "exit crew", "start rage", "start capture", "hour 9", "night 5"}) {
    adjust_game(rules, state, {operation});
    const Command press = command::Steer{seat, {.yaw = state.players[0].input.yaw, .use = true}};
    step(rules, state, {&press, 1}, events);
    state.players[0].input.use = false;
    fill_view(rules, state, seat, view);
    for (const Interaction& offer : std::vector(view.interactions)) {
      if (offer.kind == "sandbox" || offer.kind == "read") continue;
      apply(rules, state, command::Act{seat, offer});
      fill_view(rules, state, std::nullopt, view);
    }
  }
}

}  // namespace nightshift
