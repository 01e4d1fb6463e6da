// Tests the text of Funhouse's HUD and verdicts, and that it is legible.
#include <gmock/gmock.h>

#include "tests/client/modes/funhouse/ui_driver.hpp"
#include "tests/client/ui/readable.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(MazeHud, IsSparseAndHasNoFlashlight) {
  FunhouseDriver driver(false);
  EXPECT_THAT(driver.lines(),
              ElementsAre("  REC 00:00:00", "●", "1 BULB", "PHOTOGRAPH GRINNY", "▶"));
  driver.player().carrying = false;
  EXPECT_THAT(driver.lines(), Contains("NO BULB"));
}

TEST(MazeHud, TheFrameIsTrueToTheFieldOfView) {
  FunhouseDriver driver(false);
  for (const float fov : {60.0F, 110.0F}) {
    driver.scene.camera.fov = from_degrees(fov);
    driver.frame();
    const float half = 320 * std::tan(from_degrees(12)) / std::tan(from_degrees(fov / 2));
    EXPECT_TRUE(std::ranges::any_of(driver.overlay().plates, [&](const scene::Plate& plate) {
      return glm::distance(plate.at, glm::vec2(320, 240) - half) < 0.01F;
    }));
  }
}

TEST(MazeHud, PromptsAtADoorUntilSomethingIsInTheLight) {
  FunhouseDriver driver(false);
  driver.view().self->usable = door_entity(2);
  EXPECT_THAT(driver.lines(), Contains("HOLD [ E ] EASE   [ SPACE ] SHOVE"));
  driver.devices.set(platform::Key::e, true);
  driver.frame();
  EXPECT_THAT(driver.text(), HasSubstr("WALK ON TO OPEN IT"));
  driver.view().entities.push_back({.id = EntityId{9}, .kind = "grinny"});
  EXPECT_THAT(driver.text(), Not(HasSubstr("WALK ON")));
}

TEST(MazeHud, PointsAtTheDoorToTakeAndMarksIt) {
  FunhouseDriver driver(false);
  driver.view().objectives = {{.kind = "spare_bulb", .total = 4, .target = door_entity(2)}};
  const float ahead = bearing({0, 0, 0}, hex_grid::doorways()[2].sill);
  driver.scene.camera = {.eye = {0, 1.6F, 0}, .yaw = ahead - 0.3F};
  driver.frame();
  EXPECT_THAT(driver.lines(), Contains("SPARE BULB · 4 DOORS"));
  EXPECT_NEAR(driver.label("↑").turn, 0.3F, 1e-4);
  EXPECT_LT(driver.label("▼").at.x, 250);
  EXPECT_LT(driver.label("▼").at.y, 240);
  driver.scene.camera.yaw += pi;
  driver.frame();
  EXPECT_THAT(driver.lines(), Not(Contains("▼")));
  driver.view().objectives[0].target = door_entity(hex_grid::door_count);
  EXPECT_THAT(driver.lines(), Not(Contains("↑")));
}

TEST(MazeHud, WarnsOfRingsClosingTimeAndADyingLamp) {
  FunhouseDriver driver(false);
  driver.view().gauges.push_back({"ring_closes", 12});
  EXPECT_THAT(driver.lines(), Contains("OUTER RING CLOSES IN 12"));
  driver.view().objectives = {{.kind = "move_in", .total = 1}};
  EXPECT_THAT(driver.lines(), IsSupersetOf({"THIS RING CLOSES IN 12", "MOVE INWARDS · 1 DOOR"}));
  driver.view().gauges.back() = {"closing_time", 9};
  driver.lamp().state = "dying";
  EXPECT_THAT(driver.lines(), IsSupersetOf({"CLOSING TIME IN 9",
                                            "The lamp is dying. Each glowing grin is a door."}));
}

TEST(MazeHud, WaitsForARivalAndThenGivesHintsInTheFirstRoundOnly) {
  FunhouseDriver driver(true);
  driver.view().stage = "waiting";
  driver.frame_state.seconds = 100;
  driver.frame();
  EXPECT_THAT(driver.lines(), Contains("WAITING FOR A RIVAL"));
  driver.view().stage = "seeking";
  driver.frame();
  driver.frame_state.seconds += 3;
  EXPECT_THAT(driver.text(), HasSubstr("[ MOUSE LEFT ] photographs"));
  driver.view().gauges[0].value = 2;
  driver.contestant(1).score = 1;
  driver.frame();
  EXPECT_THAT(driver.text(), Not(HasSubstr("photographs")));
  EXPECT_THAT(driver.lines(), Contains("ROUND 2 · YOU  0:1  BEN"));
  driver.contestant(1).away = true;
  EXPECT_THAT(driver.text(), HasSubstr("BEN (AWAY)"));
}

TEST(MazeHud, ARivalWhoLeavesTheLightIsNeitherNamedNorCalledGone) {
  FunhouseDriver driver(true);
  const EntityId body = driver.seat("Ben").id;
  driver.interface.observe(driver.context, driver.scene, {{body, {0, 0}, 1}});
  EXPECT_THAT(driver.lines(), Not(Contains("Ben")));
  driver.view().entities.pop_back();
  driver.frame();
  EXPECT_THAT(driver.text(), Not(HasSubstr("GONE")));
}

TEST(Verdict, IsWordedForEachPlayerAndForASpectator) {
  FunhouseDriver ann(true);
  FunhouseDriver ben(true);
  FunhouseDriver watcher(true, Source::spectating);
  ben.view().self->entity = ben.player().id = rival;
  for (FunhouseDriver* driver : {&ann, &ben, &watcher}) {
    driver->contestant(1).score = 1;
    driver->judge(rival, "photographed");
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
  FunhouseDriver driver(true);
  driver.judge(EntityId::none, "closing_time", Phase::lost);
  EXPECT_THAT(driver.lines(), Contains("THE DUEL IS DRAWN"));
  driver.contestant(1).score = 2;
  EXPECT_THAT(driver.lines(), Contains("YOU LOSE THE DUEL"));
  EXPECT_FALSE(driver.interface.wants_pointer());
  EXPECT_EQ(driver.click("REMATCH").interaction.kind, "retry");
  EXPECT_EQ(driver.click("WATCH REPLAY").command, Command::watch_tape);
  EXPECT_EQ(driver.click("MAIN MENU").command, Command::leave);
}

TEST(Verdict, AForfeitDecidesTheDuelWhateverTheScore) {
  FunhouseDriver driver(true);
  driver.judge(rival, "walked_out", Phase::lost);
  EXPECT_THAT(driver.lines(), Contains("YOU LOSE THE DUEL"));
}

TEST(Verdict, NamesNobodyWhoHasLeft) {
  FunhouseDriver driver(true);
  driver.view().entities.pop_back();
  driver.judge(watchman, "walked_out", Phase::won);
  EXPECT_THAT(driver.lines(), IsSupersetOf({"YOU WIN THE DUEL", "The rival walked out."}));
  driver.judge(rival, "photographed", Phase::lost);
  EXPECT_THAT(driver.lines(), IsSupersetOf({"YOU LOSE THE DUEL", "The rival photographed you."}));
}

TEST(Verdict, AgainstTheHunterKeepsTheScoreAndNamesTheNoiseThatLostTheRound) {
  FunhouseDriver driver(false);
  const auto judge = [&](EntityId winner, const std::string& cause, Phase phase) {
    driver.judge(winner, cause, phase);
    driver.view().gauges.at(1).value = 3;
    driver.view().gauges.push_back({"grinny_score", 2});
  };
  judge(EntityId{9}, "caught", Phase::playing);
  driver.view().panels[0].facts.topic = "footfall";
  EXPECT_THAT(driver.lines(),
              ElementsAre("YOU LOSE THE ROUND", "It heard you run, and hid its face.",
                          "YOU  0:2  GRINNY", "FIRST TO 3 · NEXT ROUND IN 3"));
  driver.contestant(0).score = 3;
  judge(watchman, "photographed", Phase::won);
  EXPECT_THAT(driver.lines(), IsSupersetOf({"YOU WIN", "YOU  3:2  GRINNY", "PLAY AGAIN"}));

  driver.view().stage = "seeking";
  driver.view().screen = "";
  driver.view().phase = Phase::playing;
  driver.frame();
  EXPECT_THAT(driver.lines(), IsSupersetOf({"ROUND 1 · YOU  3:2  GRINNY", "PHOTOGRAPH GRINNY"}));
}

TEST(Verdict, AgainstTheLurkerHasNoScore) {
  FunhouseDriver driver(false);
  driver.judge(watchman, "photographed", Phase::won);
  EXPECT_THAT(driver.lines(), ElementsAre("YOU WIN", "You caught Grinny on film.", "PLAY AGAIN",
                                          "▶", "WATCH REPLAY", "SAVE CLIP", "MAIN MENU"));
  driver.frame_state.view.entities.push_back({.id = EntityId{90}, .kind = "photograph"});
  EXPECT_EQ(driver.click("SAVE PHOTO").command, Command::save_photograph);
  driver.judge(EntityId{9}, "shut_in", Phase::lost);
  EXPECT_THAT(driver.lines(), IsSupersetOf({"YOU LOSE", "The ring closed on you."}));
}

// Wide, and text size.
class MazeLayout : public testing::TestWithParam<std::tuple<bool, float>> {
 protected:
  static void set_up(UiDriver& driver) {
    std::tie(driver.settings.picture.wide, driver.settings.text_size) = GetParam();
    driver.settings.bindings.bind(Action::use, 0, platform::Key::mouse_forward);
  }
};

TEST_P(MazeLayout, TheMenusFit) {
  UiDriver driver;
  set_up(driver);
  const auto expect_all_readable = [&] {
    for (int widget = 0; widget < 7; ++widget) {
      expect_readable(driver);
      EXPECT_THAT(driver.text(), Not(HasSubstr("...")));
      driver.tap({platform::Key::tab});
    }
  };
  driver.click("FUNHOUSE");
  for (int opponent = 0; opponent < 3; ++opponent) {
    driver.click("OPPONENT");
    expect_all_readable();
  }
  driver.click("BACK");
  driver.click("PLAY TOGETHER");
  driver.click("HOST A SHIFT");
  driver.tap({platform::Key::left});
  expect_all_readable();
}

TEST_P(MazeLayout, TheLobbyAndThePauseNameTheKeys) {
  FunhouseDriver driver(true);
  set_up(driver);
  driver.context.join_address = "hall:7";
  driver.tap({platform::Key::escape});
  for (const char* screen : {"paused", "lobby"}) {
    driver.view().screen = screen;
    driver.frame();
    EXPECT_THAT(driver.lines(), IsSupersetOf({"HOLD MOUSE FORWARD", "Take the photograph."}));
    expect_readable(driver);
  }
}

TEST_P(MazeLayout, TheBusiestHudFitsAndNoVerdictCoversThePhotograph) {
  for (const Source source : {Source::playing, Source::spectating, Source::tape}) {
    FunhouseDriver driver(true, source);
    set_up(driver);
    driver.contestant(0).name = driver.contestant(1).name = std::string(99, 'W');
    driver.view().gauges.push_back({"ring_closes", 12});
    driver.view().objectives = {{.kind = "move_in", .total = 12, .target = door_entity(0)}};
    if (driver.view().self) driver.view().self->usable = door_entity(0);
    driver.lamp().state = "dead";
    expect_readable(driver);

    driver.view().entities.push_back({.id = EntityId{50}, .kind = "photograph"});
    for (const Phase phase : {Phase::playing, Phase::won}) {
      driver.judge(watchman, "photographed", phase);
      expect_readable(driver);
      const auto is_clear = [](Rect area) { return area.end().y < 67.3F || area.at.y > 345.5F; };
      const scene::Overlay overlay = driver.overlay();
      for (const scene::Label& label : overlay.labels)
        EXPECT_TRUE(is_clear(bounds(label))) << label.text;
      for (const scene::Plate& plate : overlay.plates)
        EXPECT_TRUE(is_clear({plate.at, plate.size}));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(AtEverySizeAndShape, MazeLayout,
                         testing::Combine(testing::Bool(), testing::Values(1.0F, 1.5F)));

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
