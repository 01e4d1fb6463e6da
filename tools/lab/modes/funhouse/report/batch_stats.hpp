// Funhouse's batch stats: the rounds of one script's games, summed in bounded memory.
#pragma once

#include <array>
#include <map>

#include "tools/lab/modes/funhouse/report/round_stats.hpp"
#include "tools/lab/report/batch_stats.hpp"

namespace nightshift::lab {

// A histogram of durations.
class Durations {
 public:
  void add(Ticks length);

  std::size_t count() const { return count_; }
  const std::map<Ticks, std::size_t>& counts() const { return counts_; }
  // The quantile: the shortest duration that this share of the durations do not exceed. The
  // histogram must not be empty.
  Ticks at_share(double share) const;

 private:
  std::map<Ticks, std::size_t> counts_;
  std::size_t count_ = 0;
};

// For the player, a round is won, lost or drawn.
enum class RoundResult : std::uint8_t { won, lost, drawn };
RoundResult result_of(const MazeRound& round);

struct FlashCount {
  std::size_t hit = 0;
  std::size_t late = 0;
  std::size_t missed = 0;
};

// Where one side was. Mazes differ, so only the cells are common to all games.
struct Whereabouts {
  std::array<double, hex_grid::cell_count> ticks{};
  std::array<std::size_t, hex_grid::cell_count> defeats{};
};

// A round that the tick limit cut short counts only towards the places and the flashes.
struct MazeBatchStats {
  void add(const GameStats& stats);

  std::size_t rings = 0;
  bool duel = false;
  std::map<std::pair<RoundResult, std::string>, std::size_t> outcomes;
  Durations first_encounters;
  Durations lengths;
  std::array<Durations, 3> lengths_by_result;
  std::array<FlashCount, 2> flashes;  // the player's, and the rival's
  Whereabouts player;
  Whereabouts opponent;  // the rival in a duel, or else Grinny
};

inline const MazeBatchStats& maze_stats(const BatchStats& batch) {
  return std::any_cast<const MazeBatchStats&>(batch.mode_stats);
}

}  // namespace nightshift::lab
