// Tests the lobby's page, the page of players, and the time cards of an ending.
#include <gmock/gmock.h>

#include "client/figure/player_colour.hpp"
#include "tests/client/ui/readable.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using platform::Key;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

// A lobby of Overtime with a guest and a bot, as its host sees it.
class LobbyPage : public testing::Test {
 protected:
  LobbyPage() {
    driver.context.mode = briefing.mode;
    driver.context.briefing = &briefing;
    driver.context.speech = &speech;
    driver.player().name = "Ann";
    driver.player().host = true;
    ben = driver.seat("Ben").id;
    Entity& machine = driver.seat("Gus");
    machine.bot = machine.ready = true;
    bot = machine.id;
    view.screen = "lobby";
    view.interactions = {
        {"start"}, {"voice", {}, "off"}, {"add_bot"}, {"kick", ben}, {"kick", bot}};
    offer("mode", {"classic", "overtime", "funhouse"});
    offer("site", {"hall", "building", "showroom"});
    offer("difficulty", {"normal", "easy", "hard"});
    driver.frame();
  }

  void offer(const std::string& kind, const std::vector<std::string>& options) {
    for (const std::string& option : options) view.interactions.push_back({kind, {}, option});
  }

  void end_with_time_cards() {
    for (std::uint32_t seat = 1; seat <= 4; ++seat) {
      view.panels.push_back({.kind = "time_card",
                             .title = seat == 1 ? "Ann" : std::string(24, 'W'),
                             .subject = EntityId{seat},
                             .lines = {{"escaped", "Escaped", "6:12"},
                                       {"tape_taken", "Tapes found", "4"},
                                       {"tape_rewound", "Rewound", "3"},
                                       {"hideout_entered", "Times hidden", "12"},
                                       {"ball_thrown", "Balls thrown", "100"}}});
    }
    driver.end(Phase::won);
  }

  Briefing briefing{.mode = "overtime", .site = "hall", .difficulty = "normal"};
  audio::SpeechStatus speech;
  UiDriver driver{Source::playing};
  View& view = driver.frame_state.view;
  EntityId ben;
  EntityId bot;
};

TEST_F(LobbyPage, EachPlayerHasACardInTheirColourWithAStamp) {
  EXPECT_THAT(driver.lines(), IsSupersetOf({"Ann", "YOU", "HOST", "Ben", "Gus", "BOT", "- vacant -",
                                            "Not ready yet: Ben"}));
  EXPECT_THAT(driver.lines(), Contains("READY").Times(1));
  const glm::vec2 name = driver.label("Ben").at;
  EXPECT_TRUE(std::ranges::any_of(driver.overlay().plates, [&](const scene::Plate& plate) {
    return Rect{plate.at, plate.size}.contains(name) && plate.colour == figure::player_colour(ben);
  }));
  view.entities[1].ready = true;
  EXPECT_THAT(driver.lines(), Contains("READY").Times(2));
  EXPECT_THAT(driver.lines(), Contains("Everyone is ready."));
}

TEST_F(LobbyPage, APadReachesEachOfTheHostsChoices) {
  const auto asked = [&](std::initializer_list<Key> keys) { return driver.tap(keys).interaction; };
  EXPECT_EQ(asked({Key::pad_up, Key::pad_a}), (Interaction{"voice", {}, "off"}));
  EXPECT_EQ(asked({Key::pad_up, Key::pad_right}), (Interaction{"difficulty", {}, "hard"}));
  EXPECT_EQ(asked({Key::pad_left}), (Interaction{"difficulty", {}, "easy"}));
  EXPECT_EQ(asked({Key::pad_up, Key::pad_left}), (Interaction{"site", {}, "showroom"}));
  EXPECT_EQ(asked({Key::pad_up, Key::pad_a}), (Interaction{"mode", {}, "funhouse"}));
  driver.context.awaits_answer = true;
  EXPECT_THAT(driver.lines(), Contains("Setting it up..."));
  EXPECT_EQ(driver.tap({Key::pad_up, Key::pad_a}).mute, ben);
  EXPECT_EQ(asked({Key::pad_right, Key::pad_right, Key::pad_a}), (Interaction{"kick", bot}));
  EXPECT_EQ(asked({Key::pad_right, Key::pad_a}), Interaction{"add_bot"});
}

TEST_F(LobbyPage, AGuestReadsTheChoicesAndSaysWhenTheyAreReady) {
  view.interactions = {{"ready", {}, "on"}};
  view.gauges = {{"voice_off", 1}};
  EXPECT_THAT(driver.lines(), IsSupersetOf({"OVERTIME", "HALL", "NORMAL", "OFF", "MUTE"}));
  EXPECT_THAT(driver.lines(), Not(Contains(testing::AnyOf("◀", "KICK", "ADD A BOT"))));
  EXPECT_EQ(driver.tap({Key::enter}).interaction, (Interaction{"ready", {}, "on"}));
  view.interactions = {{"ready", {}, "off"}};
  EXPECT_EQ(driver.click("NOT YET").interaction, (Interaction{"ready", {}, "off"}));
}

TEST_F(LobbyPage, TheHostIsAskedBeforeAPersonIsKickedOrLeftBehind) {
  EXPECT_EQ(driver.click("KICK").interaction.kind, "");
  ASSERT_EQ(driver.screen(), Screen::question);
  EXPECT_EQ(driver.click("KICK").interaction, (Interaction{"kick", ben}));

  for (Interaction& each : view.interactions) each.facts.count = each.kind == "mode" ? 1 : 0;
  EXPECT_EQ(driver.click("OVERTIME").interaction.kind, "");
  EXPECT_THAT(driver.text(), HasSubstr("older version"));
  EXPECT_EQ(driver.click("CHANGE IT").interaction.option, "funhouse");
}

TEST_F(LobbyPage, ThePauseMenuLeadsToTheSameCards) {
  view.screen.clear();
  view.interactions = {{"voice", {}, "off"}, {"kick", bot}};
  view.entities[1].state = "caught";
  speech.muted = {ben};
  driver.tap({Key::escape});
  driver.click("PLAYERS");
  ASSERT_EQ(driver.screen(), Screen::players);
  EXPECT_THAT(driver.lines(), IsSupersetOf({"CAUGHT", "ON SHIFT"}));
  EXPECT_EQ(driver.click("UNMUTE").mute, ben);
  EXPECT_EQ(driver.click("KICK").interaction, (Interaction{"kick", bot}));
  EXPECT_EQ(driver.click("ON").interaction, (Interaction{"voice", {}, "off"}));
  driver.tap({Key::escape});
  EXPECT_EQ(driver.screen(), Screen::pause);
}

TEST_F(LobbyPage, AnEndingSaysWhoDidWhatAndLeadsBackToTheLobby) {
  end_with_time_cards();
  EXPECT_THAT(driver.lines(), IsSupersetOf({"Ann", "ESCAPED", "6:12", "Tapes found", "4"}));
  EXPECT_THAT(driver.lines(), Not(Contains("LOBBY")));
  view.interactions.push_back({"lobby"});
  EXPECT_EQ(driver.click("LOBBY").interaction, Interaction{"lobby"});
}

class LobbyLayout : public LobbyPage,
                    public testing::WithParamInterface<std::tuple<bool, float>> {};

TEST_P(LobbyLayout, EveryPageFitsWithTheLongestNames) {
  std::tie(driver.settings.picture.wide, driver.settings.text_size) = GetParam();
  driver.context.join_address = std::string(120, 'x');
  driver.context.hosting = true;
  for (Entity& player : view.entities) player.name = std::string(24, 'W');
  const auto expect_all_readable = [&](Screen screen) {
    driver.frame();
    ASSERT_EQ(driver.screen(), screen);
    for (int widget = 0; widget < 14; ++widget) {
      expect_readable(driver);
      driver.tap({Key::tab});
    }
  };
  expect_all_readable(Screen::lobby);
  view.screen.clear();
  driver.tap({Key::escape});
  expect_all_readable(Screen::pause);
  driver.click("PLAYERS");
  expect_all_readable(Screen::players);
  end_with_time_cards();
  view.interactions = {{"retry"}, {"shift", {}, "2"}, {"lobby"}};
  expect_all_readable(Screen::escaped);
  driver.show(Source::spectating);
  expect_readable(driver);
}

INSTANTIATE_TEST_SUITE_P(Canvases, LobbyLayout,
                         testing::Combine(testing::Bool(), testing::Values(1.0F, 1.5F)));

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
