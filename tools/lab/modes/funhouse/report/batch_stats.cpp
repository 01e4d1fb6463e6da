#include "tools/lab/modes/funhouse/report/batch_stats.hpp"

#include <cassert>

namespace nightshift::lab {

void Durations::add(Ticks length) {
  ++counts_[length];
  ++count_;
}

Ticks Durations::at_share(double share) const {
  assert(count_ > 0);
  double left = share * static_cast<double>(count_);
  for (const auto& [length, count] : counts_) {
    left -= static_cast<double>(count);
    if (left <= 0) return length;
  }
  return counts_.rbegin()->first;
}

RoundResult result_of(const MazeRound& round) {
  if (round.winner == Role::nobody) return RoundResult::drawn;
  return round.winner == Role::player ? RoundResult::won : RoundResult::lost;
}

void MazeBatchStats::add(const GameStats& stats) {
  duel = maze_stats(stats).duel;
  const auto opponent_in = [&](const Glimpse& glimpse) {
    return hex_grid::cell_at(duel ? glimpse.rival : glimpse.grinny);
  };
  for (const MazeRound& round : maze_stats(stats).rounds) {
    rings = std::max(rings, round.rings);
    for (const Glimpse& glimpse : stats.during(round.began, round.ended)) {
      const auto ticks = static_cast<double>(stats.stride.count());
      player.ticks.at(hex_grid::cell_at(glimpse.player)) += ticks;
      opponent.ticks.at(opponent_in(glimpse)) += ticks;
    }
    for (const FlashFired& flash : round.flashes) {
      FlashCount& count = flashes.at(static_cast<std::size_t>(flash.by));
      std::size_t& framed = round.came_late(flash) ? count.late : count.hit;
      ++(flash.hit ? framed : count.missed);
    }
    if (round.cause.empty()) continue;

    const RoundResult result = result_of(round);
    ++outcomes[{result, outcome_of(round, duel)}];
    lengths.add(round.length());
    lengths_by_result.at(static_cast<std::size_t>(result)).add(round.length());
    if (round.first_encounter) first_encounters.add(*round.first_encounter);
    const Glimpse& end = stats.at(round.ended);
    if (result == RoundResult::lost) ++player.defeats.at(hex_grid::cell_at(end.player));
    if (result == RoundResult::won) ++opponent.defeats.at(opponent_in(end));
  }
}

}  // namespace nightshift::lab
