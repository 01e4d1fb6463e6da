// The report that `sim --report` writes: one HTML page about a batch, which needs no network and
// runs no script.
#pragma once

#include "tools/lab/batch/comparison.hpp"
#include "tools/lab/game_options.hpp"
#include "tools/lab/report/batch_stats.hpp"
#include "tools/lab/report/notable_games.hpp"

namespace nightshift::lab {

class Report {
 public:
  // `lineup` has the options of each script's games, and `program` is how the page's commands
  // should call the lab. `rules` must outlive the report.
  Report(const sim::Rules& rules, std::vector<GameOptions> lineup, std::string program);

  // Takes each seed's games, in order.
  void add(const GameStatsList& game_stats);

  std::string page(const Summary& summary, const std::optional<Comparison>& comparison) const;

 private:
  const sim::Rules& rules_;
  std::vector<GameOptions> lineup_;
  std::string program_;
  LevelMap level_map_;
  std::vector<BatchStats> batches_;
  NotableGames notable_games_;
};

}  // namespace nightshift::lab
