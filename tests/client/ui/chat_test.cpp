// Tests typing to the others, reading their lines, and seeing their pins.
#include <gmock/gmock.h>

#include "client/figure/player_colour.hpp"
#include "proto/protocol.pb.h"
#include "shared/net/wire/vectors.hpp"
#include "tests/client/ui/readable.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using platform::Key;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

// The player stands at the origin and faces north, and Ann is 20 m to the west.
class ChatUi : public testing::Test {
 protected:
  ChatUi() {
    Entity& partner = driver.seat("Ann");
    partner.position = {-20, 0, 0};
    ann = partner.id;
    chatter.carried = true;
    driver.frame_state.seconds = 60;
    driver.frame_state.view.interactions.clear();
    driver.frame();
  }

  void open() {
    driver.devices.typed = "t";
    driver.tap({Key::t});
  }

  void hear(const std::string& text) {
    pb::Chat line;
    line.set_speaker(static_cast<std::uint32_t>(ann));
    line.set_name("Ann");
    line.set_text(text);
    chatter.add(line);
  }

  void see_pin(glm::vec3 at) {
    pb::Pin pin;
    pin.set_player(static_cast<std::uint32_t>(ann));
    net::to_proto(at, *pin.mutable_at());
    chatter.add(pin);
    driver.frame();
  }

  UiDriver driver{Source::playing};
  client::Chatter& chatter = driver.frame_state.chatter;
  EntityId ann{};
};

TEST_F(ChatUi, EnterSendsWhatWasTypedAndPasted) {
  open();
  driver.type("go  ");
  ASSERT_TRUE(driver.type("\b\x16").paste);
  driver.interface.paste("left\nAnn: no", driver.context, driver.settings);
  EXPECT_THAT(driver.lines(), Contains("go left"));
  EXPECT_EQ(driver.tap({Key::enter}).chat, "go left");
  EXPECT_FALSE(driver.interface.is_typing());
}

TEST_F(ChatUi, TheLetterOfTheKeyIsNotTypedEvenIfItComesLate) {
  driver.tap({Key::t});
  driver.type("t");
  driver.type("hi");
  EXPECT_EQ(driver.tap({Key::enter}).chat, "hi");
}

TEST_F(ChatUi, TheBodyStandsStillWhileTypingAndEscapeOnlyCancels) {
  driver.devices.set(Key::w, true);
  driver.frame(0.1);
  ASSERT_EQ(driver.input().forward, 1);
  open();
  driver.devices.typed = "fq";
  EXPECT_FALSE(driver.tap({Key::f, Key::q}).pin);
  EXPECT_EQ(driver.input().forward, 0);
  EXPECT_TRUE(driver.input().light);

  EXPECT_EQ(driver.tap({Key::escape}).chat, "");
  EXPECT_EQ(driver.screen(), Screen::play);
  open();
  EXPECT_EQ(driver.tap({Key::enter}).chat, "");
}

TEST_F(ChatUi, ItWorksInTheLobbyWhenDeadAndAtTheEndingWithoutPressingTheirButtons) {
  const auto expect_to_chat = [&] {
    driver.frame(1);
    open();
    driver.type("hi");
    const Requests requests = driver.tap({Key::space, Key::enter});
    EXPECT_EQ(requests.chat, "hi");
    EXPECT_EQ(requests.interaction.kind, "");
    hear("hello");
    EXPECT_THAT(driver.text(), HasSubstr("Ann: hello"));
    chatter.lines.clear();
  };
  View& view = driver.frame_state.view;
  view.screen = "lobby";
  view.interactions = {{"start"}};
  expect_to_chat();
  EXPECT_THAT(driver.lines(), Contains("[ T ] CHAT"));
  view.screen = "";
  driver.player().state = "lost";
  expect_to_chat();
  EXPECT_FALSE(driver.tap({Key::q}).pin);
  driver.end(Phase::lost);
  expect_to_chat();
}

TEST_F(ChatUi, NeitherIsOfferedAloneOrWithBotsOrByAnOlderServer) {
  const auto is_offered = [&] {
    const bool pins = driver.tap({Key::q}).pin;
    open();
    const bool chats = driver.interface.is_typing();
    if (chats) driver.tap({Key::escape});
    EXPECT_EQ(pins, chats);
    return chats;
  };
  EXPECT_TRUE(is_offered());
  chatter.carried = false;
  EXPECT_FALSE(is_offered());
  chatter.carried = true;
  driver.frame_state.view.entities.back().bot = true;
  EXPECT_FALSE(is_offered());
  driver.frame_state.view.entities.pop_back();
  EXPECT_FALSE(is_offered());
}

TEST_F(ChatUi, ALineHasItsSpeakersColourAndFadesUntilTheBoxIsOpened) {
  hear("behind you");
  EXPECT_EQ(driver.label("Ann:").colour, figure::player_colour(ann));
  chatter.advance(12);
  EXPECT_THAT(driver.lines(), Not(Contains("behind you")));
  open();
  EXPECT_THAT(driver.lines(), Contains("behind you"));
}

TEST_F(ChatUi, NoTextPassesForAnotherPlayersLine) {
  hear("a\n\x1B" + std::string(60, ' ') + "Bob: I quit");
  EXPECT_THAT(driver.text(), HasSubstr("a??"));
  EXPECT_GT(driver.label("Bob: I quit").at.x, driver.label("Ann:").at.x + 10);
  EXPECT_NE(driver.label("Bob: I quit").colour, figure::player_colour(ann));
}

TEST_F(ChatUi, AMutedPlayersLinesAndPinsAreDropped) {
  hear("boo");
  see_pin({0, 0, -9});
  chatter.add_refusal("Not so fast.");
  chatter.hide([&](EntityId player) { return player == ann; });
  EXPECT_THAT(driver.lines(), Not(Contains("boo")));
  EXPECT_THAT(driver.lines(), Not(Contains("9 m")));
  EXPECT_THAT(driver.lines(), Contains("Not so fast."));
}

TEST_F(ChatUi, AFullScreenOfChatAndPinsHidesNoneOfTheHud) {
  driver.settings.captions = true;
  driver.frame_state.recent = {{.tick = to_ticks(60.0), .kind = "exit_opened"}};
  for (const float text_size : {1.0F, 1.5F}) {
    driver.settings.text_size = text_size;
    chatter = {.carried = true};
    see_pin({-9, 0, 1});
    const std::vector<std::string> before = driver.lines();
    for (int i = 0; i < 20; ++i) hear(std::string(70, 'w'));
    open();
    driver.type(std::string(200, 'w'));
    expect_readable(driver);
    EXPECT_THAT(driver.lines(), testing::IsSupersetOf(before));
  }
}

TEST_F(ChatUi, APinShowsItsPlaceAndDistanceOrAnArrowThatWay) {
  see_pin({3, 0, -12});
  EXPECT_GT(driver.label("■").at.x, 400);
  EXPECT_EQ(driver.label("12 m").colour, figure::player_colour(ann));
  chatter.advance(6);
  driver.scene.camera.yaw = pi;
  driver.frame();
  EXPECT_THAT(driver.lines(), Not(Contains("■")));
  EXPECT_LT(driver.label("▶").at.x, 40);
  EXPECT_NEAR(std::abs(driver.label("▶").turn), pi, 0.01);
  chatter.advance(2);
  EXPECT_THAT(driver.lines(), Not(Contains("12 m")));
}

TEST_F(ChatUi, APinBrieflyShowsWhereThePinnerStandsAndReplacesTheirLast) {
  driver.settings.captions = true;
  see_pin({0, 0, -12});
  see_pin({9, 0, 0});
  EXPECT_THAT(driver.lines(), Not(Contains("12 m")));
  EXPECT_THAT(driver.lines(), Contains("[a friend points, right] ▶"));
  EXPECT_LT(driver.label("Ann 20 m").at.x, 80);
  chatter.advance(6);
  EXPECT_THAT(driver.lines(), Not(Contains("Ann 20 m")));
  EXPECT_THAT(driver.lines(), Contains("9 m"));
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
