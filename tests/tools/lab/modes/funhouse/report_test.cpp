// Tests the batch report for Funhouse.
#include <gmock/gmock.h>

#include "server/modes/funhouse/rules/state.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/lab/batch/arena.hpp"
#include "tools/lab/modes/funhouse/report/batch_stats.hpp"
#include "tools/lab/report/batch_stats.hpp"
#include "tools/lab/report/shell_commands.hpp"
#include "tools/lab/simulate.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

lab::GameOptions small_game(std::string opponent) {
  return {.mode = "funhouse",
          .choices = sim::Choices{.opponent = std::move(opponent), .cells = 19}};
}

TEST(MazeGameStats, HasEachRoundOfADuelAsTheRulesHadIt) {
  lab::Narrator narrator;
  std::map<std::uint32_t, funhouse::MazeState> ends;  // by round
  lab::Arena(small_game("careless")).play(1, {}, [&](const session::Game& game) {
    narrator.watch(game);
    const funhouse::MazeState& own = *funhouse::maze_of(game.state());
    if (own.stage == funhouse::Stage::verdict) ends.try_emplace(own.rounds, own);
  });
  const auto stats = narrator.finish();
  ASSERT_EQ(lab::maze_stats(*stats).rounds.size(), ends.size());
  EXPECT_EQ(std::ranges::count(lab::maze_stats(*stats).rounds, lab::Role::player,
                               &lab::MazeRound::winner),
            ends.rbegin()->second.scores[0]);
  for (const auto& [number, own] : ends) {
    const lab::MazeRound& round = lab::maze_stats(*stats).rounds[number - 1];
    EXPECT_EQ(round.first_encounter.has_value(), own.round.met.has_value());
    EXPECT_EQ(round.began + round.first_encounter.value_or(Ticks(0)),
              own.round.met.value_or(own.round.began));
    EXPECT_EQ(std::ssize(round.flashes),
              std::ranges::count(own.round.seekers, false, &funhouse::Seeker::bulb));
    EXPECT_EQ(round.doors & own.round.doors, own.round.doors);
  }
  EXPECT_NE(lab::maze_stats(*stats).rounds[0].doors, lab::maze_stats(*stats).rounds[1].doors);
}

TEST(MazeBatchStats, CountsOutcomesFlashesAndDefeatsAndLeavesOutAnUnfinishedRound) {
  const glm::vec3 north = hex_grid::cells()[1].centre;
  const lab::GameStats stats{
      .stride = Ticks(100),
      .glimpses = {{.rival = north}, {.tick = Ticks(100), .rival = north}, {.tick = Ticks(200)}},
      .mode_stats = lab::MazeGameStats{
          .rounds = {{.ended = Ticks(100),
                      .first_encounter = Ticks(70),
                      .cause = "photographed",
                      .winner = lab::Role::player,
                      .flashes = {{.hit = true}, {.by = lab::Role::rival, .hit = true}}},
                     {.began = Ticks(150), .ended = Ticks(200), .flashes = {{}}}},
          .duel = true}};
  lab::MazeBatchStats batch;
  batch.add(stats);
  EXPECT_THAT(batch.outcomes,
              ElementsAre(Pair(Pair(lab::RoundResult::won, "The rival was photographed"), 1)));
  EXPECT_THAT(batch.flashes, ElementsAre(FieldsAre(1, 0, 1), FieldsAre(0, 1, 0)));
  EXPECT_THAT(batch.lengths.counts(), ElementsAre(Pair(Ticks(100), 1)));
  EXPECT_EQ(batch.first_encounters.at_share(0.5), Ticks(70));
  EXPECT_EQ(batch.opponent.defeats[1], 1U);
  EXPECT_EQ(batch.opponent.ticks[1], 200);
}

std::size_t count_in(const std::string& page, std::string_view part) {
  std::size_t count = 0;
  for (auto at = page.find(part); at != std::string::npos; at = page.find(part, at + 1)) ++count;
  return count;
}

std::string page_on(const lab::GameOptions& game, std::optional<std::string> against = {}) {
  const ScratchFolder folder;
  lab::StudyOptions options;
  options.against = std::move(against);
  options.report = folder.write("report.html", "");
  options.program = "lab";
  lab::study(game, options);
  return read_text_file(options.report, std::size_t{1} << 24U).text;
}

TEST(MazeReport, ComparesScriptsByRoundsAndCellsAndHasNothingOfTheOtherModes) {
  lab::GameOptions game = small_game("hunter");
  game.bot = "idle";
  game.runs = 3;
  const std::string page = page_on(game, "");
  EXPECT_EQ(count_in(page, "class=\"cell\""), 4 * 19U);
  EXPECT_EQ(count_in(page, "</b>12 rounds</th>"), 2U);
  for (const char* words :
       {"The player was caught after a noise", "Lost, 0 to 4", "None was fired", "Quickest loss",
        "--mode funhouse --opponent hunter --cells 19 --bot idle"})
    EXPECT_THAT(page, HasSubstr(words));
  for (const char* words : {"Pressure over time", "Escaped", "tapes", "Night</dt>", "--night "})
    EXPECT_THAT(page, Not(HasSubstr(words)));
}

TEST(MazeReport, CanBeMadeOfAGameThatStopsAtOnce) {
  lab::GameOptions game = small_game("careful");
  game.max_ticks = 1;
  EXPECT_THAT(page_on(game), testing::AllOf(HasSubstr("None was finished"), HasSubstr("Unfinished"),
                                            Not(HasSubstr("nan\""))));
}

TEST(ShellCommands, SpellOutFunhousesUsualChoices) {
  EXPECT_EQ(
      lab::commands_to_see("lab", {.mode = "funhouse", .choices = sim::Choices()}, 7, "r").record,
      "lab sim --mode funhouse --opponent hunter --cells 37 --bot careful --seed 7 --record r");
}

}  // namespace
}  // namespace nightshift::THIS_FILE
