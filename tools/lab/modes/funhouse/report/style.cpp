#include "tools/lab/modes/funhouse/report/style.hpp"

#include "server/modes/funhouse/rules/state.hpp"
#include "server/sim/views.hpp"
#include "tools/lab/modes/funhouse/report/charts.hpp"
#include "tools/lab/modes/funhouse/report/maps.hpp"
#include "tools/lab/report/round_sections.hpp"

namespace nightshift::lab {
namespace {

template <typename Stats>
Stats& held_in(std::any& slot) {
  return slot.has_value() ? std::any_cast<Stats&>(slot) : slot.emplace<Stats>();
}

void observe(const sim::State& state, const View& /*view*/, GameStats& stats, Glimpse& glimpse) {
  const funhouse::MazeState& match = *funhouse::maze_of(state);
  auto& [rounds, duel] = held_in<MazeGameStats>(stats.mode_stats);
  duel = match.opponent == funhouse::Opponent::duellist;
  follow_rounds(match, state.tick, rounds);
  stats.misses = 0;
  for (const MazeRound& round : rounds) stats.misses += round.misses();
  glimpse.afoot = match.round.grinny_in;
  glimpse.rival = state.players[1].body.position;
}

Fields page_fields(const LevelMap& level_map, std::span<const BatchStats> batches) {
  return {{"maze", true},
          {"rounds_part", std::string(report_file("rounds.html"))},
          {"duel", maze_stats(batches.front()).duel},
          {"round_charts", round_charts(batches)},
          {"cell_maps", cell_maps(level_map, batches)}};
}

Fields card_fields(const sim::Rules& rules, const LevelMap& level_map, const GameStats& stats) {
  return {{"maze_map", round_map(level_map, stats, sim::briefing_of(rules).player_gaze)},
          {"rounds", round_list(stats)}};
}

constexpr RoundSections sections{
    .add_game = [](const GameStats& stats,
                   BatchStats& batch) { held_in<MazeBatchStats>(batch.mode_stats).add(stats); },
    .level_map = maze_level_map,
    .page_fields = page_fields,
    .card_fields = card_fields,
    .account = match_account};

}  // namespace

constexpr ReportStyle funhouse_report{
    .grinny_comes_and_goes = true, .observe = observe, .rounds = &sections};

}  // namespace nightshift::lab
