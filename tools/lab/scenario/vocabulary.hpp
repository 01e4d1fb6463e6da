// The words that a scenario's conditions are made of. A new mode adds its own in vocabulary.cpp.
#pragma once

#include <functional>

#include "tools/lab/scenario/moment.hpp"

namespace nightshift::scenarios {

template <typename Value>
using Gauge = std::function<Value(const Moment&)>;

using Flag = Gauge<bool>;
using Number = Gauge<double>;

struct Word {
  Gauge<std::string_view> read;
  std::vector<std::string> choices;  // empty if it may be any text
};

// Something that can be read off a game on any tick.
using Quantity = std::variant<Flag, Number, Word>;

// What stands between a function's brackets: a word, or a point.
using Argument = std::variant<std::string, glm::vec3>;

// These throw BadInput. `players` is how many there are in the game.
Quantity quantity_named(std::string_view name, std::size_t players);
Quantity quantity_from(std::string_view function, std::span<const Argument> arguments,
                       std::size_t players);
EntityId body_named(std::string_view name, std::size_t players);

// "player", "player2" and so on, by seat.
std::string player_name(Seat seat);

// From [x, z], which is at height 0, or [x, y, z]. Throws BadInput.
glm::vec3 point_from(std::span<const float> numbers);

}  // namespace nightshift::scenarios
