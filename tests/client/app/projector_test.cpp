#include "client/app/projector.hpp"

#include <gtest/gtest.h>

namespace nightshift::client::THIS_FILE {
namespace {

using namespace std::chrono_literals;

View showing(bool at_once, Ticks late) {
  const footage::Showing shown{"standing", Ticks(60), {{"a", {3, "Snaps"}}}, at_once};
  return {.tick = shown.start + late, .panels = {footage::panel_of(shown)}};
}

TEST(Projector, PlaysAtOnceWithTheServersCastAndStaysStoppedOnceSkipped) {
  Projector projector;
  const View view = showing(true, 0s);
  projector.follow(&view, 0.1, false);
  ASSERT_NE(projector.screening(), nullptr);
  const footage::Piece& piece = projector.screening()->piece();
  EXPECT_EQ(piece.actors.back().look, 3U);
  EXPECT_EQ(std::ranges::count(piece.titles, "Snaps: NO MOVEMENT", &footage::Title::text), 2);
  projector.stop();
  projector.follow(&view, 0.1, false);
  EXPECT_EQ(projector.screening(), nullptr);
  const View replay;
  projector.follow(&replay, 0.1, true);
  projector.follow(&view, 0.1, false);
  EXPECT_EQ(projector.screening(), nullptr) << "after a look at the replay";
}

TEST(Projector, LeavesOutFootageThatIsOverAndWaitsForAPlayerToAskForATape) {
  for (const View& view : {showing(true, 60s), showing(false, 0s)}) {
    Projector projector;
    for (int second = 0; second < 5; ++second) projector.follow(&view, 1, false);
    EXPECT_EQ(projector.screening(), nullptr);
  }
}

TEST(Projector, StopsForASpectatorWhenThePlayerMovesOn) {
  Projector projector;
  const View view = showing(true, 0s);
  const View later;
  projector.follow(&view, 0.1, true);
  EXPECT_TRUE(projector.follow(&later, 0.1, true));
  EXPECT_EQ(projector.screening(), nullptr);
}

}  // namespace
}  // namespace nightshift::client::THIS_FILE
