#include "tools/lab/report/notable_games.hpp"

namespace nightshift::lab {
namespace {

constexpr std::size_t max_disagreements_each_way = 2;

// The lower the better; none if the game does not qualify.
std::optional<double> rank(Merit merit, const GameStats& stats) {
  const auto only_if = [](bool qualifies, double score) {
    return qualifies ? std::optional(score) : std::nullopt;
  };
  switch (merit) {
    case Merit::script_error:
      return only_if(!stats.script_error.empty(), to_seconds(stats.failed_at));
    case Merit::quickest_death:
      return only_if(stats.caught || stats.phase == Phase::lost, to_seconds(stats.length()));
    case Merit::quickest_win:
      return only_if(stats.style->rounds != nullptr && stats.phase == Phase::won,
                     to_seconds(stats.length()));
    case Merit::most_misses:
      return only_if(stats.misses > 0, -static_cast<double>(stats.misses));
    case Merit::closest_escape:
      if (!stats.closest) return std::nullopt;
      return only_if(stats.phase == Phase::won && stats.captures.empty(), stats.closest->distance);
    case Merit::longest_game:
      return only_if(has_ended(stats.phase), -to_seconds(stats.length()));
    case Merit::time_out:
      return only_if(!has_ended(stats.phase), 0);
    case Merit::most_captures:
      return only_if(stats.style->survives_captures && !stats.captures.empty(),
                     -static_cast<double>(stats.captures.size()));
    case Merit::disagreement:
      break;  // needs both scripts' games
  }
  return std::nullopt;
}

}  // namespace

void NotableGames::add(const GameStatsList& game_stats) {
  using enum Merit;
  for (const Merit merit : {script_error, quickest_death, quickest_win, closest_escape,
                            most_captures, most_misses, longest_game, time_out}) {
    for (std::size_t side = 0; side < game_stats.size(); ++side) {
      const std::optional<double> score = rank(merit, *game_stats[side]);
      if (!score) continue;
      auto& holder = holders_.try_emplace(merit, game_stats.size()).first->second[side];
      if (!holder || score < rank(merit, *holder)) holder = game_stats[side];
    }
  }
  const bool beat_first = game_stats.front()->phase == Phase::won;
  if (beat_first == (game_stats.back()->phase == Phase::won)) return;
  std::vector<GameStatsList>& kept = disagreements_[beat_first ? 0 : 1];
  if (kept.size() < max_disagreements_each_way) kept.push_back(game_stats);
}

std::vector<Pick> NotableGames::best() const {
  std::vector<Pick> notable_games;
  notable_games.reserve(holders_.size());
  for (const auto& [merit, game_stats] : holders_) notable_games.push_back({merit, game_stats});
  for (const std::vector<GameStatsList>& kept : disagreements_) {
    for (const GameStatsList& game_stats : kept)
      notable_games.push_back({Merit::disagreement, game_stats});
  }
  std::ranges::stable_sort(notable_games, {}, &Pick::merit);
  return notable_games;
}

}  // namespace nightshift::lab
