// The words that a scenario's conditions are made of. A mode adds to them with its Extension.
#pragma once

#include <functional>

#include "tools/lab/modes/registry.hpp"
#include "tools/lab/scenario/moment.hpp"

namespace nightshift::lab::scenarios {

template <typename Value>
using Reading = std::function<Value(const Moment&)>;

using Flag = Reading<bool>;
using Number = Reading<double>;

struct Word {
  Reading<std::string> read;
  std::vector<std::string> choices;  // empty if it may be any text
};

// Something that can be read off a game on any tick.
using Quantity = std::variant<Flag, Number, Word>;

// What stands between a function's brackets: a word, or a point.
using Argument = std::variant<std::string, glm::vec3>;

// What decides which words a scenario may use.
struct Scope {
  std::size_t players = 1;
  const LabMode* mode = lab_modes().front();
  bool house_bot = false;  // the server plays the last of the players

  const Extension& extension() const { return mode->scenario; }

  // The seats that the scenario controls.
  std::span<const sim::Seat> seats() const {
    return std::span(sim::all_seats).first(players - (house_bot ? 1 : 0));
  }
};

// These throw BadInput.
Quantity quantity_named(std::string_view name, const Scope& scope);
Quantity quantity_from(std::string_view function, std::span<const Argument> arguments,
                       const Scope& scope);
EntityId body_named(std::string_view name, const Scope& scope);

// "player", "player2" and so on, by seat.
std::string player_name(sim::Seat seat);

// From [x, z], which is at height 0, or [x, y, z]. Throws BadInput.
glm::vec3 point_from(std::span<const float> numbers);

}  // namespace nightshift::lab::scenarios
