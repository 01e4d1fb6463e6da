// Makes Night Watch saves, and exercises a restored game.
#pragma once

#include "server/modes/night_watch/saves/save.hpp"
#include "server/session/setup.hpp"
#include "server/sim/step.hpp"
#include "server/sim/views.hpp"

namespace nightshift {

inline const std::shared_ptr<const session::Setup>& night_setup() {
  static const std::shared_ptr<const session::Setup> setup =
      session::load_setup(night_watch_name, {});
  return setup;
}

inline sim::State begun(const sim::Rules& rules, std::uint64_t seed,
                        const sim::command::Begin& begin) {
  sim::State state = sim::start(rules, seed);
  sim::apply(rules, state, sim::command::Join{sim::Seat{0}});
  sim::apply(rules, state, begin);
  return state;
}

inline std::string save_of(const sim::State& state) {
  return night_watch::write_save(
      std::any_cast<const night_watch::NightState&>(state.mode_state.value));
}

// Runs a tick after each of the sandbox's operations.
inline void adjust_game(const sim::Rules& rules, sim::State& state,
                        std::initializer_list<std::string> operations) {
  sim::Events events;
  for (const std::string& operation : operations) {
    const sim::Command act = sim::command::Act{sim::Seat{0}, {"adjust", EntityId::none, operation}};
    sim::step(rules, state, {&act, 1}, events);
  }
}

// Leaves a stand-in at work in the building.
inline void admit_a_stand_in(const sim::Rules& rules, sim::State& state) {
  adjust_game(rules, state, {"visitor memory", "go booth"});
  sim::Events events;
  for (const bool use : {true, false}) {
    state.players[0].input.use = use;
    sim::step(rules, state, {}, events);
  }
  for (const char* kind : {"chat", "admit"})
    sim::apply(rules, state, sim::command::Act{sim::Seat{0}, {kind}});
}

// Night 4, after two rounds.
inline std::string sample_save(std::uint64_t seed = 3,
                               const std::string& last_step = "start hand_over") {
  const sim::Rules& rules = night_setup()->rules;
  sim::State state = begun(rules, seed, {{.night = 4, .campaign = true, .sandbox = true}});
  admit_a_stand_in(rules, state);
  adjust_game(rules, state,
              {"give fuse", "fire wander", "start hand_over", "standing 100", last_step});
  return save_of(state);
}

// Uses what is there and presses its buttons, in each part of a sandboxed game.
inline void tour(const sim::Rules& rules, sim::State state) {
  constexpr sim::Seat seat{0};
  View view;
  sim::Events events;
  for (const char* operation :
       {"money 100", "go computer", "go vcr", "go bay_1", "go cabinet", "visitor memory",
        "go booth", "exit crew", "start rage", "start capture", "hour 9", "night 5"}) {
    adjust_game(rules, state, {operation});
    const sim::Command press =
        sim::command::Steer{seat, {.yaw = state.players[0].input.yaw, .use = true}};
    sim::step(rules, state, {&press, 1}, events);
    state.players[0].input.use = false;
    sim::fill_view(rules, state, seat, view);
    for (const Interaction& offer : std::vector(view.interactions)) {
      if (offer.kind == "sandbox" || offer.kind == "read") continue;
      sim::apply(rules, state, sim::command::Act{seat, offer});
      sim::fill_view(rules, state, std::nullopt, view);
    }
  }
}

}  // namespace nightshift
