// What sort of game a report is about. Only this knows the modes' names.
#pragma once

#include <string>
#include <vector>

#include "server/sim/command.hpp"

namespace nightshift {

enum class Genre : std::uint8_t {
  chase,   // one hunt through a level, which a capture ends
  nights,  // Grinny comes and goes
  maze,    // rounds, each in a maze of its own
};

Genre genre_of(std::string_view mode);

// What was chosen for a game, with the usual choices spelt out.
struct ChoiceWords {
  std::vector<std::pair<std::string, std::string>> settings;  // each with its label
  std::vector<std::string> arguments;                         // of `sim`, to choose the same
};

ChoiceWords words_for(Genre genre, const std::optional<Choices>& choices);

}  // namespace nightshift
