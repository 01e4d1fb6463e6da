// A game of Night Watch for a test to play by hand, with no script: Grinny comes, but stands still.
#pragma once

#include <gtest/gtest.h>

#include "server/modes/night_watch/rules/context.hpp"
#include "server/modes/rule_files.hpp"
#include "server/sim/step.hpp"
#include "server/sim/views.hpp"

namespace nightshift {

inline sim::Rules night_rules(const std::string& tuning) {
  modes::RuleFiles files = modes::built_in_rule_files(night_watch_name);
  files.tuning.push_back({"test.toml", tuning});
  return modes::parse_rules(files);
}

inline const sim::Rules& shipped_night_rules() {
  static const sim::Rules rules = night_rules("");
  return rules;
}

// The first night with nothing on its schedule.
inline const sim::Rules& quiet_night_rules() {
  static const sim::Rules rules =
      night_rules("[watch.night_1]\nschedule = []\ninfiltration = true");
  return rules;
}

class NightGame {
 public:
  static constexpr sim::Seat seat{0};

  explicit NightGame(const sim::Rules& game_rules = quiet_night_rules(), std::uint64_t seed = 0,
                     const sim::Choices& choices = {.sandbox = true})
      : rules(game_rules), state(sim::start(rules, seed)) {
    sim::apply(rules, state, sim::command::Join{seat});
    sim::apply(rules, state, sim::command::Begin{choices});
    run(Ticks(1));
  }

  night_watch::NightState& own() {
    return std::any_cast<night_watch::NightState&>(state.mode_state.value);
  }
  const night_watch::Building& building() const {
    return night_watch::ConstContext(rules, state).building;
  }
  sim::Player& player() { return state.players[0]; }

  View view(std::optional<sim::Seat> viewer = seat) const {
    View view;
    sim::fill_view(rules, state, viewer, view);
    return view;
  }

  void run(Ticks time) {
    for (; time > Ticks(0); --time) sim::step(rules, state, {}, events);
  }

  void ask(std::string_view kind, std::string option = {}) {
    sim::apply(rules, state,
               sim::command::Act{seat, {std::string(kind), EntityId::none, std::move(option)}});
    run(Ticks(1));
  }

  void adjust(std::string operation) { ask(interaction_kind::adjust, std::move(operation)); }

  // Holds `use` for a time, and lets go.
  void use(Ticks time = Ticks(1)) {
    player().input.use = true;
    run(time);
    player().input.use = false;
    run(Ticks(1));
  }

  void stand(glm::vec3 feet, float yaw = 0) {
    player().body = {.position = feet, .yaw = yaw};
    player().input = {.yaw = yaw};
    run(Ticks(1));
  }

  // Stands a step away from something on the floor, in the same room, and looks down at it.
  void stand_by(glm::vec3 thing) {
    for (int eighth = 0; eighth < 8; ++eighth) {
      const float yaw = static_cast<float>(eighth) * pi / 4;
      const glm::vec2 back = heading(yaw) * -1.0F;
      const auto feet =
          sim::standing_room(rules, rules.tuning.player, thing + glm::vec3(back.x, 0, back.y));
      if (!feet || building().room_of(*feet) != building().room_of(thing)) continue;
      stand(*feet, wrap_angle(yaw));
      player().input.pitch = -0.5F;
      return run(Ticks(1));
    }
    FAIL() << "there is no room to stand by it";
  }

  // The kinds of the events so far that are among `wanted`, in order.
  std::vector<std::string> told(std::initializer_list<std::string_view> wanted) const {
    std::vector<std::string> kinds;
    for (const Event& event : events) {
      if (std::ranges::find(wanted, event.kind) != wanted.end()) kinds.push_back(event.kind);
    }
    return kinds;
  }

  const sim::Rules& rules;
  sim::State state;
  sim::Events events;
};

}  // namespace nightshift
