#include "tools/lab/report/notable_games.hpp"

namespace nightshift {
namespace {

constexpr std::size_t max_disagreements_each_way = 2;

double misses_in(const Story& story) {
  std::size_t misses = 0;
  for (const MazeRound& round : story.rounds) misses += round.misses();
  return static_cast<double>(misses);
}

// The lower the better; none if the game does not qualify.
std::optional<double> rank(Merit merit, const Story& story) {
  const auto only_if = [](bool qualifies, double score) {
    return qualifies ? std::optional(score) : std::nullopt;
  };
  switch (merit) {
    case Merit::script_error:
      return only_if(!story.script_error.empty(), to_seconds(story.failed_at));
    case Merit::quickest_death:
      return only_if(story.caught || story.phase == Phase::lost, to_seconds(story.length()));
    case Merit::quickest_win:
      return only_if(!story.rounds.empty() && story.phase == Phase::won,
                     to_seconds(story.length()));
    case Merit::most_misses:
      return only_if(misses_in(story) > 0, -misses_in(story));
    case Merit::closest_escape:
      if (!story.closest) return std::nullopt;
      return only_if(story.phase == Phase::won && story.captures.empty(), story.closest->distance);
    case Merit::longest_game:
      return only_if(has_ended(story.phase), -to_seconds(story.length()));
    case Merit::time_out:
      return only_if(!has_ended(story.phase), 0);
    case Merit::most_captures:
      return only_if(story.nights && !story.captures.empty(),
                     -static_cast<double>(story.captures.size()));
    case Merit::disagreement:
      break;  // that takes two
  }
  return std::nullopt;
}

}  // namespace

void Picks::add(const Stories& stories) {
  using enum Merit;
  for (const Merit merit : {script_error, quickest_death, quickest_win, closest_escape,
                            most_captures, most_misses, longest_game, time_out}) {
    for (std::size_t side = 0; side < stories.size(); ++side) {
      const std::optional<double> score = rank(merit, *stories[side]);
      if (!score) continue;
      auto& holder = holders_.try_emplace(merit, stories.size()).first->second[side];
      if (!holder || score < rank(merit, *holder)) holder = stories[side];
    }
  }
  const bool beat_first = stories.front()->phase == Phase::won;
  if (beat_first == (stories.back()->phase == Phase::won)) return;
  std::vector<Stories>& kept = disagreements_[beat_first ? 0 : 1];
  if (kept.size() < max_disagreements_each_way) kept.push_back(stories);
}

std::vector<Pick> Picks::best() const {
  std::vector<Pick> picks;
  picks.reserve(holders_.size());
  for (const auto& [merit, stories] : holders_) picks.push_back({merit, stories});
  for (const std::vector<Stories>& kept : disagreements_) {
    for (const Stories& stories : kept) picks.push_back({Merit::disagreement, stories});
  }
  std::ranges::stable_sort(picks, {}, &Pick::merit);
  return picks;
}

}  // namespace nightshift
