// What Funhouse's HUD and its verdicts say, and that they can be read.
#include <gmock/gmock.h>

#include "tests/client/modes/funhouse/ui_driver.hpp"
#include "tests/client/ui/readable.hpp"

namespace nightshift::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(MazeHud, IsSparseAndHasNoFlashlight) {
  MazeDesk desk(false);
  EXPECT_THAT(desk.lines(), ElementsAre("  REC 00:00:00", "●", "1 BULB", "PHOTOGRAPH GRINNY", "▶"));
  desk.player().carrying = false;
  EXPECT_THAT(desk.lines(), Contains("NO BULB"));
}

TEST(MazeHud, TheFrameIsTrueToTheFieldOfView) {
  MazeDesk desk(false);
  for (const float fov : {60.0F, 110.0F}) {
    desk.scene.camera.fov = from_degrees(fov);
    desk.frame();
    const float half = 320 * std::tan(from_degrees(12)) / std::tan(from_degrees(fov / 2));
    EXPECT_TRUE(std::ranges::any_of(desk.overlay().plates, [&](const Plate& plate) {
      return glm::distance(plate.at, glm::vec2(320, 240) - half) < 0.01F;
    }));
  }
}

TEST(MazeHud, PromptsAtADoorUntilSomethingIsInTheLight) {
  MazeDesk desk(false);
  desk.view().self->usable = door_entity(2);
  EXPECT_THAT(desk.lines(), Contains("HOLD [ E ] EASE   [ SPACE ] SHOVE"));
  desk.devices.set(Key::e, true);
  desk.frame();
  EXPECT_THAT(desk.text(), HasSubstr("WALK ON TO OPEN IT"));
  desk.view().entities.push_back({.id = EntityId{9}, .kind = "grinny"});
  EXPECT_THAT(desk.text(), Not(HasSubstr("WALK ON")));
}

TEST(MazeHud, PointsAtTheDoorToTakeAndMarksIt) {
  MazeDesk desk(false);
  desk.view().objectives = {{.kind = "spare_bulb", .total = 4, .target = door_entity(2)}};
  const float ahead = bearing({0, 0, 0}, honeycomb::doorways()[2].sill);
  desk.scene.camera = {.eye = {0, 1.6F, 0}, .yaw = ahead - 0.3F};
  desk.frame();
  EXPECT_THAT(desk.lines(), Contains("SPARE BULB · 4 DOORS"));
  EXPECT_NEAR(desk.label("↑").turn, 0.3F, 1e-4);
  EXPECT_LT(desk.label("▼").at.x, 250);
  EXPECT_LT(desk.label("▼").at.y, 240);
  desk.scene.camera.yaw += pi;
  desk.frame();
  EXPECT_THAT(desk.lines(), Not(Contains("▼")));
  desk.view().objectives[0].target = door_entity(honeycomb::door_count);
  EXPECT_THAT(desk.lines(), Not(Contains("↑")));
}

TEST(MazeHud, WarnsOfRingsClosingTimeAndADyingLamp) {
  MazeDesk desk(false);
  desk.view().gauges.push_back({"ring_closes", 12});
  EXPECT_THAT(desk.lines(), Contains("OUTER RING CLOSES IN 12"));
  desk.view().objectives = {{.kind = "move_in", .total = 1}};
  EXPECT_THAT(desk.lines(), IsSupersetOf({"THIS RING CLOSES IN 12", "MOVE INWARDS · 1 DOOR"}));
  desk.view().gauges.back() = {"closing_time", 9};
  desk.lamp().state = "dying";
  EXPECT_THAT(desk.lines(), IsSupersetOf({"CLOSING TIME IN 9", "The lamp is dying. Move on."}));
}

TEST(MazeHud, WaitsForARivalAndThenGivesHintsInTheFirstRoundOnly) {
  MazeDesk desk(true);
  desk.view().stage = "waiting";
  desk.moment.seconds = 100;
  desk.frame();
  EXPECT_THAT(desk.lines(), Contains("WAITING FOR A RIVAL"));
  desk.view().stage = "seeking";
  desk.frame();
  desk.moment.seconds += 3;
  EXPECT_THAT(desk.text(), HasSubstr("[ MOUSE LEFT ] photographs"));
  desk.view().gauges[0].value = 2;
  desk.contestant(1).score = 1;
  desk.frame();
  EXPECT_THAT(desk.text(), Not(HasSubstr("photographs")));
  EXPECT_THAT(desk.lines(), Contains("ROUND 2 · YOU  0:1  BEN"));
  desk.contestant(1).away = true;
  EXPECT_THAT(desk.text(), HasSubstr("BEN (AWAY)"));
}

TEST(MazeHud, ARivalWhoLeavesTheLightIsNeitherNamedNorCalledGone) {
  MazeDesk desk(true);
  const EntityId body = desk.seat("Ben").id;
  desk.interface.observe(desk.situation, desk.scene, {{body, {0, 0}, 1}});
  EXPECT_THAT(desk.lines(), Not(Contains("Ben")));
  desk.view().entities.pop_back();
  desk.frame();
  EXPECT_THAT(desk.text(), Not(HasSubstr("GONE")));
}

TEST(Verdict, IsWordedForEachPlayerAndForASpectator) {
  MazeDesk ann(true);
  MazeDesk ben(true);
  MazeDesk watcher(true, Source::spectating);
  ben.view().self->entity = ben.player().id = rival;
  for (MazeDesk* desk : {&ann, &ben, &watcher}) {
    desk->contestant(1).score = 1;
    desk->judge(rival, "photographed");
  }
  EXPECT_THAT(ann.lines(), ElementsAre("YOU LOSE THE ROUND", "Ben photographed you.",
                                       "YOU  0:1  BEN", "FIRST TO 3 · NEXT ROUND IN 3"));
  EXPECT_THAT(ben.lines(),
              IsSupersetOf({"YOU WIN THE ROUND", "You photographed Ann.", "YOU  1:0  ANN"}));
  EXPECT_THAT(watcher.lines(),
              IsSupersetOf({"BEN WINS THE ROUND", "Ben photographed Ann.", "ANN  0:1  BEN"}));
  ann.judge(watchman, "caught");
  EXPECT_THAT(ann.lines(), IsSupersetOf({"YOU WIN THE ROUND", "Grinny caught Ben."}));
  ann.judge(EntityId::none, "photographed");
  EXPECT_THAT(ann.lines(), IsSupersetOf({"A DRAW", "Both flashes fired at the same instant."}));
}

TEST(Verdict, TheLastOfADuelGoesByTheWholeMatchAndHasButtons) {
  MazeDesk desk(true);
  desk.judge(EntityId::none, "closing_time", Phase::lost);
  EXPECT_THAT(desk.lines(), Contains("THE DUEL IS DRAWN"));
  desk.contestant(1).score = 2;
  EXPECT_THAT(desk.lines(), Contains("YOU LOSE THE DUEL"));
  EXPECT_FALSE(desk.interface.wants_pointer());
  EXPECT_EQ(desk.click("REMATCH").interaction.kind, "retry");
  EXPECT_EQ(desk.click("WATCH THE TAPE").command, Command::watch_tape);
  EXPECT_EQ(desk.click("MAIN MENU").command, Command::leave);
}

TEST(Verdict, AForfeitDecidesTheDuelWhateverTheScore) {
  MazeDesk desk(true);
  desk.judge(rival, "walked_out", Phase::lost);
  EXPECT_THAT(desk.lines(), Contains("YOU LOSE THE DUEL"));
}

TEST(Verdict, NamesNobodyWhoHasLeft) {
  MazeDesk desk(true);
  desk.view().entities.pop_back();
  desk.judge(watchman, "walked_out", Phase::won);
  EXPECT_THAT(desk.lines(), IsSupersetOf({"YOU WIN THE DUEL", "The rival walked out."}));
  desk.judge(rival, "photographed", Phase::lost);
  EXPECT_THAT(desk.lines(), IsSupersetOf({"YOU LOSE THE DUEL", "The rival photographed you."}));
}

TEST(Verdict, AgainstGrinnyHasNoScore) {
  MazeDesk desk(false);
  desk.judge(watchman, "photographed", Phase::won);
  EXPECT_THAT(desk.lines(), ElementsAre("YOU WIN", "You caught Grinny on film.", "RETRY", "▶",
                                        "WATCH THE TAPE", "MAIN MENU"));
  desk.judge(EntityId{9}, "shut_in", Phase::lost);
  EXPECT_THAT(desk.lines(), IsSupersetOf({"YOU LOSE", "The ring closed on you."}));
}

// Wide, and text size.
class MazeLayout : public testing::TestWithParam<std::tuple<bool, float>> {
 protected:
  static void set_up(Desk& desk) {
    std::tie(desk.settings.picture.wide, desk.settings.text_size) = GetParam();
    desk.settings.bindings.bind(Action::use, 0, Key::mouse_forward);
  }
};

TEST_P(MazeLayout, TheMenusFit) {
  Desk desk;
  set_up(desk);
  const auto expect_all_readable = [&] {
    for (int widget = 0; widget < 7; ++widget) {
      expect_readable(desk);
      EXPECT_THAT(desk.text(), Not(HasSubstr("...")));
      desk.tap({Key::tab});
    }
  };
  desk.click("FUNHOUSE");
  for (int opponent = 0; opponent < 3; ++opponent) {
    desk.click("OPPONENT");
    expect_all_readable();
  }
  desk.click("BACK");
  desk.click("PLAY TOGETHER");
  desk.click("HOST A SHIFT");
  desk.tap({Key::left});
  expect_all_readable();
}

TEST_P(MazeLayout, TheLobbyAndThePauseNameTheKeys) {
  MazeDesk desk(true);
  set_up(desk);
  desk.situation.join_address = "hall:7";
  desk.tap({Key::escape});
  for (const char* screen : {"paused", "lobby"}) {
    desk.view().screen = screen;
    desk.frame();
    EXPECT_THAT(desk.lines(), IsSupersetOf({"HOLD MOUSE FORWARD", "Take the photograph."}));
    expect_readable(desk);
  }
}

TEST_P(MazeLayout, TheBusiestHudFitsAndNoVerdictCoversThePhotograph) {
  for (const Source source : {Source::playing, Source::spectating, Source::tape}) {
    MazeDesk desk(true, source);
    set_up(desk);
    desk.contestant(0).name = desk.contestant(1).name = std::string(99, 'W');
    desk.view().gauges.push_back({"ring_closes", 12});
    desk.view().objectives = {{.kind = "move_in", .total = 12, .target = door_entity(0)}};
    if (desk.view().self) desk.view().self->usable = door_entity(0);
    desk.lamp().state = "dead";
    expect_readable(desk);

    desk.view().entities.push_back({.id = EntityId{50}, .kind = "photograph"});
    for (const Phase phase : {Phase::playing, Phase::won}) {
      desk.judge(watchman, "photographed", phase);
      expect_readable(desk);
      const auto is_clear = [](Rect area) { return area.end().y < 67.3F || area.at.y > 345.5F; };
      const Overlay overlay = desk.overlay();
      for (const Label& label : overlay.labels) EXPECT_TRUE(is_clear(bounds(label))) << label.text;
      for (const Plate& plate : overlay.plates) EXPECT_TRUE(is_clear({plate.at, plate.size}));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(AtEverySizeAndShape, MazeLayout,
                         testing::Combine(testing::Bool(), testing::Values(1.0F, 1.5F)));

}  // namespace
}  // namespace nightshift::ui
