#include "server/sim/views.hpp"

#include <gtest/gtest.h>

#include "tests/support/classic_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

View view_of(const ClassicGame& game, std::optional<sim::Seat> seat = sim::Seat{0}) {
  View view;
  sim::fill_view(game.rules, game.state, seat, view);
  return view;
}

bool shows_grinny(const View& view) { return find_entity(view, sim::grinny_entity) != nullptr; }

TEST(Views, AreNeverFilteredByWhereThePlayerLooks) {
  ClassicGame game;
  game.steer({.yaw = south, .light = false});
  game.run(1);
  EXPECT_EQ(view_of(game).entities.size(), 8) << "the player, Grinny and six tapes";
}

TEST(Views, LeaveOutWhatAWallHidesExceptFromSpectators) {
  ClassicGame game(classic_rules("", {{.at = {-2, 0, -2}, .size = {20, 5.2F, 0.2F}}}));
  const View before = view_of(game);
  EXPECT_FALSE(shows_grinny(before));
  EXPECT_EQ(find_entity(before, sim::tape_entity(4)), nullptr);
  EXPECT_TRUE(shows_grinny(view_of(game, std::nullopt)));
  game.place_grinny(-3, -14);
  EXPECT_EQ(view_of(game), before);
}

TEST(Views, IncludeWhatIsAboutToComeRoundACorner) {
  ClassicGame game(classic_rules("", {{.at = {-2, 0, -2}, .size = {20, 5.2F, 0.2F}}}));
  game.place_player(7.5F, 0);
  game.place_grinny(7.5F, -4);
  EXPECT_TRUE(shows_grinny(view_of(game)));
}

TEST(Views, LeaveOutWhatIsTooFarIntoTheDark) {
  ClassicGame game;
  game.rules.level.sight = 10;
  EXPECT_FALSE(shows_grinny(view_of(game)));
}

TEST(Views, OfferWhatThePlayerMayDoNow) {
  ClassicGame game = hunt();
  EXPECT_EQ(view_of(game).interactions, (std::vector<Interaction>{{"pause"}}));
  EXPECT_TRUE(view_of(game, std::nullopt).interactions.empty());
  game.command(sim::command::Pause{true});
  EXPECT_EQ(view_of(game).screen, "paused");
  EXPECT_EQ(view_of(game).interactions, (std::vector<Interaction>{{"resume"}}));
  game.command(sim::command::Pause{false});
  game.place_grinny(0, 7);
  game.run(1);
  EXPECT_EQ(view_of(game).entities.at(0).until, Ticks(211));
  game.run(210);
  EXPECT_EQ(view_of(game).screen, "signal_lost");
  EXPECT_EQ(view_of(game).interactions, (std::vector<Interaction>{{"retry"}}));
}

TEST(Views, ListTheExitOnlyOnceItIsOpenAndATapeUntilItIsTaken) {
  ClassicGame game;
  EXPECT_EQ(find_entity(view_of(game), sim::exit_entity), nullptr);
  game.state.progress = {.collected = 0b111111, .exit_open = true};
  const View view = view_of(game);
  EXPECT_EQ(find_kind(view.entities, entity_kind::tape), nullptr);
  EXPECT_EQ(view.entities.back().position, glm::vec3(0, 1.4F, 15.7F));
  EXPECT_EQ(view.objectives, (std::vector<Objective>{{"tapes", 6, 6}, {"escape", 0, 1}}));
}

TEST(Briefing, KeepsTheMarkersOnTheServer) {
  EXPECT_TRUE(sim::briefing_of(classic_rules()).level.markers.empty());
}

}  // namespace
}  // namespace nightshift::THIS_FILE
