// Chooses the notable games, which are those worth watching. On a tie, the earliest seed is kept.
#pragma once

#include <array>

#include "tools/lab/report/game_stats.hpp"

namespace nightshift::lab {

enum class Merit : std::uint8_t {
  script_error,
  disagreement,
  quickest_death,
  quickest_win,
  closest_escape,
  most_captures,
  most_misses,
  longest_game,
  time_out,
};

// A game for each script, or null where a script has none of that merit.
struct Pick {
  Merit merit;
  GameStatsList game_stats;
};

class NotableGames {
 public:
  void add(const GameStatsList& game_stats);

  // The notable games, most important first.
  std::vector<Pick> best() const;

 private:
  std::map<Merit, GameStatsList> holders_;
  std::array<std::vector<GameStatsList>, 2> disagreements_;  // by the script that the player beat
};

}  // namespace nightshift::lab
