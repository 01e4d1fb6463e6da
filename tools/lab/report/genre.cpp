#include "tools/lab/report/genre.hpp"

#include "shared/modes/funhouse/kinds.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift {
namespace {

ChoiceWords match_words(const Choices& choices) {
  const std::string opponent(choices.opponent.empty() ? opponent_kind::hunter : choices.opponent);
  const std::string cells = std::to_string(choices.cells == 0 ? usual_maze_size : choices.cells);
  return {{{"Opponent", opponent}, {"Cells", cells}}, {"--opponent", opponent, "--cells", cells}};
}

ChoiceWords night_words(const Choices& choices) {
  const std::string night = choices.campaign ? "all" : std::to_string(choices.night);
  if (!choices.safe_room) return {{{"Night", night}}, {"--night", night}};
  return {{{"Night", night + ", with the safe room"}}, {"--night", night, "--safe-room"}};
}

}  // namespace

Genre genre_of(std::string_view mode) {
  if (mode == funhouse_name) return Genre::maze;
  return mode == night_watch_name ? Genre::nights : Genre::chase;
}

ChoiceWords words_for(Genre genre, const std::optional<Choices>& choices) {
  if (genre == Genre::maze) return match_words(choices.value_or(Choices()));
  return choices ? night_words(*choices) : ChoiceWords();
}

}  // namespace nightshift
