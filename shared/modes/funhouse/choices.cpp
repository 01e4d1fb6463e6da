#include "shared/modes/funhouse/choices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/modes/funhouse/kinds.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::inline world {

std::vector<std::string> opponent_names() {
  std::vector<std::string> names{std::string(opponent_kind::hunter),
                                 std::string(opponent_kind::lurker),
                                 std::string(opponent_kind::player)};
  names.insert(names.end(), duellist_names.begin(), duellist_names.end());
  return names;
}

void check_opponent(std::string_view name) {
  const std::vector<std::string> names = opponent_names();
  if (std::ranges::count(names, name) > 0) return;
  throw BadInput(fmt::format("The opponent is one of {}, and not '{}'.", fmt::join(names, ", "),
                             plain_text(name, 64)));
}

std::uint32_t parse_maze_size(std::string_view cells) {
  for (const std::uint32_t size : maze_sizes) {
    if (cells == std::to_string(size)) return size;
  }
  throw BadInput("A maze has 19, 37 or 91 cells.");
}

}  // namespace nightshift::inline world
