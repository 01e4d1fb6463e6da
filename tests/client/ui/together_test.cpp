// Tests hosting, joining and watching from the menus, and the text about the other players.
#include <gmock/gmock.h>

#include "client/ui/option_text.hpp"
#include "client/ui/settings_text.hpp"
#include "client/ui/text_field.hpp"
#include "shared/text/bad_input.hpp"
#include "tests/client/ui/ui_driver.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(TextField, EditsWholeCharactersAtTheCaret) {
  TextField field(24);
  field.type("Zoë🙂\b\bé\tя");
  EXPECT_EQ(field.text(), "Zoéя");
  for (const platform::Key key : {platform::Key::left, platform::Key::left}) field.press(key);
  field.type("\x7Fß");
  EXPECT_EQ(field.text(), "Zoßя");
  field.press(platform::Key::home);
  field.type("\b>");
  EXPECT_EQ(field.text(), ">Zoßя");
  field.type("\x15");
  EXPECT_EQ(field.text(), "");
}

TEST(TextField, TakesOnlyPlainTextThatFits) {
  TextField field(5);
  field.type("ab🙂c\xFF");
  EXPECT_EQ(field.text(), "abc");
  field.replace("\r\n a\x1B\bb\nrm");
  EXPECT_EQ(field.text(), "ab");
  field.replace("abcd🙂");
  EXPECT_EQ(field.text(), "abcd");
}

TEST(TextField, ScrollsToKeepTheCaretInSight) {
  TextField field(24);
  field.type("абвгде");
  EXPECT_EQ(field.excerpt(4).text, "вгде");
  EXPECT_EQ(field.excerpt(4).caret, 4U);
  field.press(platform::Key::home);
  EXPECT_EQ(field.excerpt(4).text, "абвг");
}

TEST(Together, ANameIsTypedAndKeptInTheFile) {
  UiDriver driver;
  driver.click("PLAY TOGETHER");
  driver.devices.typed = R"( "Zoë" \ B )";
  driver.tap({platform::Key::space});
  EXPECT_EQ(driver.screen(), Screen::together);
  EXPECT_EQ(driver.settings.name, R"("Zoë" \ B)");
  EXPECT_EQ(parse_settings({"file", format_settings(driver.settings)}).settings, driver.settings);
  driver.tap({platform::Key::escape});
  EXPECT_EQ(driver.screen(), Screen::title);

  EXPECT_THROW(parse_settings({"file", "online.name = \"a\\nb\""}), BadInput);
  EXPECT_THROW(set_option(driver.settings, "name", std::string(25, 'x'), "--name"), BadInput);
}

TEST(Together, AGamepadHostsWithEachChoiceChanged) {
  UiDriver driver;
  driver.settings.name = "Ann";
  driver.tap({platform::Key::pad_down, platform::Key::pad_right, platform::Key::pad_right,
              platform::Key::pad_a, platform::Key::pad_a});
  ASSERT_EQ(driver.screen(), Screen::host);
  driver.tap({platform::Key::pad_right, platform::Key::pad_down, platform::Key::pad_down,
              platform::Key::pad_left, platform::Key::pad_down, platform::Key::pad_a});
  const Requests requests = driver.tap({platform::Key::pad_down, platform::Key::pad_a});
  EXPECT_EQ(requests.command, Command::book);
  EXPECT_EQ(requests.mode, "overtime");
  EXPECT_EQ(requests.join_request.server, "");
  EXPECT_TRUE(requests.join_request.limits.value().players_view);
  EXPECT_TRUE(requests.join_request.open);
}

TEST(Together, TheHostsChoicesOutlastGoingBack) {
  UiDriver driver;
  driver.click("PLAY TOGETHER");
  driver.click("HOST A SHIFT");
  driver.tap({platform::Key::right, platform::Key::escape});
  driver.click("HOST A SHIFT");
  EXPECT_THAT(driver.lines(), Contains("OVERTIME"));
}

TEST(Together, APasswordIsMaskedAndNeverSavedAndNoOtherMachineIsLetInUnasked) {
  UiDriver driver;
  driver.click("PLAY TOGETHER");
  driver.click("HOST A SHIFT");
  driver.click("PASSWORD");
  driver.type("sésame");
  EXPECT_THAT(driver.lines(), Contains("******"));
  EXPECT_THAT(driver.text() + format_settings(driver.settings), Not(HasSubstr("same")));
  const JoinRequest join_request = driver.click("OPEN THE LOBBY").join_request;
  EXPECT_EQ(join_request.password, "sésame");
  EXPECT_FALSE(join_request.open);
}

class Joining : public testing::Test {
 protected:
  Joining() {
    driver.click("PLAY TOGETHER");
    driver.click("JOIN A SHIFT");
    driver.type("hall:7");
    asked = driver.tap({platform::Key::enter}).list;
    driver.context.listing = &listing;
  }

  UiDriver driver;
  std::optional<std::string> asked;
  client::Listing listing{.status = client::Listing::Status::listed,
                          .games = {{.session = "a",
                                     .mode = "classic",
                                     .host = "Ann",
                                     .players = 2,
                                     .seats = 4,
                                     .gathering = true},
                                    {.session = "b",
                                     .mode = "overtime",
                                     .host = "Ben",
                                     .players = 1,
                                     .seats = 4,
                                     .locked = true}}};
};

TEST_F(Joining, ListsTheGamesAtAnAddressThatIsRemembered) {
  EXPECT_EQ(asked, "hall:7");
  EXPECT_THAT(driver.lines(),
              IsSupersetOf({"Ann", "CLASSIC", "IN LOBBY", "Ben", "OVERTIME", "ON SHIFT"}));
  EXPECT_EQ(driver.tap({platform::Key::escape}).list, "");
  driver.tap({platform::Key::escape});
  driver.click("PLAY TOGETHER");
  EXPECT_EQ(driver.click("JOIN A SHIFT").list, "hall:7");

  listing = {.status = client::Listing::Status::failed, .problem = "Nobody is home."};
  EXPECT_THAT(driver.lines(), Contains("Nobody is home."));
  EXPECT_THAT(driver.lines(), Not(Contains("NEW SHIFT")));
}

TEST_F(Joining, CountsTheSeatsThatTheServerSaysAndOnlyWatchesAGameForOne) {
  listing.games = {{.session = "a", .mode = "funhouse", .host = "Ann", .players = 1, .seats = 2},
                   {.session = "b", .mode = "funhouse", .host = "Ben", .players = 1, .seats = 1}};
  const Requests duel = driver.click("Ann");
  EXPECT_THAT(driver.text(), HasSubstr("1 of 2 seats"));
  EXPECT_FALSE(duel.join_request.spectate);
  EXPECT_EQ(duel.match, std::nullopt);
  EXPECT_TRUE(driver.click("Ben").join_request.spectate);
}

TEST_F(Joining, PastesByKeyAndByButton) {
  EXPECT_TRUE(driver.type("\x16").paste);
  driver.interface.paste("0\n", driver.context, driver.settings);
  EXPECT_THAT(driver.lines(), Contains("hall:70"));
  EXPECT_TRUE(driver.click("PASTE").paste);
  EXPECT_EQ(driver.interface.paste(" pit:9\r\n", driver.context, driver.settings).list, "pit:9");
}

TEST_F(Joining, KeepsToTheSelectedGameWhileTheListChanges) {
  driver.tap({platform::Key::down, platform::Key::down, platform::Key::right});
  listing.games.insert(listing.games.begin(), {.session = "new"});
  const JoinRequest join_request = driver.tap({platform::Key::enter}).join_request;
  EXPECT_EQ(join_request.server, "hall:7");
  EXPECT_EQ(join_request.session, "a");
  EXPECT_TRUE(join_request.spectate);

  listing.games.clear();
  EXPECT_EQ(driver.tap({platform::Key::enter}).command, Command::none);
}

TEST_F(Joining, ReachesEveryGameOfALongList) {
  for (char name = 'c'; name <= 'l'; ++name) listing.games.push_back({.session = {name}});
  driver.click("PAGE");
  driver.tap({platform::Key::right});
  EXPECT_THAT(driver.lines(), Contains("3 / 3"));
  EXPECT_EQ(driver.tap({platform::Key::up, platform::Key::enter}).join_request.session, "l");
}

TEST_F(Joining, AsksForAPasswordAndComesBackToItAfterARefusal) {
  EXPECT_EQ(driver
                .tap({platform::Key::down, platform::Key::down, platform::Key::down,
                      platform::Key::enter})
                .command,
            Command::none);
  ASSERT_EQ(driver.screen(), Screen::password);
  driver.type("guess");
  const Requests requests = driver.tap({platform::Key::enter});
  EXPECT_EQ(requests.mode, "overtime");
  EXPECT_EQ(requests.join_request.password, "guess");

  driver.context.detail = "That is not the password.";
  driver.show(Source::failed);
  EXPECT_THAT(driver.lines(), Contains("That is not the password."));
  EXPECT_EQ(driver.click("BACK").command, Command::leave);
  driver.show(Source::none);
  EXPECT_EQ(driver.screen(), Screen::password);

  driver.tap({platform::Key::escape});
  EXPECT_EQ(driver.tap({platform::Key::down, platform::Key::enter}).join_request.password, "")
      << "for an open game";
  driver.show(Source::playing);
  driver.show(Source::none);
  EXPECT_EQ(driver.screen(), Screen::title);
}

TEST_F(Joining, StartsANewGameOnThatServer) {
  driver.click("NEW SHIFT");
  EXPECT_THAT(driver.lines(), Not(Contains("OPEN TO")));
  const JoinRequest join_request = driver.click("OPEN THE LOBBY").join_request;
  EXPECT_EQ(join_request.server, "hall:7");
  EXPECT_EQ(join_request.session, "");
}

TEST(SessionRegistry, OffersStartToTheHostAndNamesThemToTheOthers) {
  UiDriver driver(Source::playing);
  driver.seat("Ann\n\x1B[2J").host = true;
  driver.frame_state.view.screen = "lobby";
  driver.frame_state.view.interactions.clear();
  driver.frame();
  EXPECT_FALSE(driver.interface.wants_pointer());
  EXPECT_THAT(driver.lines(), IsSupersetOf({"PLAYER 1", "YOU", "Ann??[2J", "HOST",
                                            "Waiting for Ann??[2J to start..."}));
  EXPECT_THAT(driver.lines(), Not(Contains("START")));

  driver.frame_state.view.interactions = {{"start"}};
  driver.context.join_address = "hall:7";
  EXPECT_THAT(driver.lines(), Contains("Others join at hall:7"));
  EXPECT_EQ(driver.click("START").interaction.kind, "start");
  EXPECT_EQ(driver.click("COPY ADDRESS").command, Command::copy_address);
  driver.frame_state.view.screen.clear();
  driver.frame();
  EXPECT_EQ(driver.screen(), Screen::play);
}

TEST(Company, TheHudSaysWhoIsAwayCaughtOrGone) {
  UiDriver driver(Source::playing);
  driver.seat("Ann").away = true;
  driver.seat("Ben").state = "caught";
  driver.seat("Cy");
  driver.frame();
  EXPECT_THAT(driver.lines(), IsSupersetOf({"Ann: AWAY", "Ben: CAUGHT"}));
  EXPECT_THAT(driver.text(), Not(HasSubstr("Cy")));
  driver.frame_state.view.entities.pop_back();
  driver.frame();
  EXPECT_THAT(driver.lines(), Contains("Cy: GONE"));
  driver.frame_state.seconds = 7;
  driver.frame();
  EXPECT_THAT(driver.text(), Not(HasSubstr("Cy")));
}

TEST(Company, ANameHangsWhereTheStageSays) {
  UiDriver driver(Source::playing);
  driver.interface.observe(driver.context, driver.scene, {{driver.seat("Ann").id, {0.25F, 0}}});
  EXPECT_FLOAT_EQ(driver.label("Ann").at.x, 480);
}

TEST(Company, OneWhoIsCaughtWatchesAnotherAndTheEndingGivesEachFate) {
  UiDriver driver(Source::playing);
  driver.player().state = "lost";
  driver.scene.subject = driver.seat("Ann").id;
  driver.frame();
  EXPECT_THAT(driver.lines(), Contains("WATCHING Ann"));
  driver.frame_state.view.entities.back().state = "escaped";
  driver.end(Phase::won);
  EXPECT_THAT(driver.lines(), IsSupersetOf({"PLAYER 1 — LOST", "Ann — ESCAPED"}));
  driver.frame_state.view.interactions.clear();
  EXPECT_THAT(driver.lines(), Contains("Waiting for the host to retry..."));
}

TEST(Company, AHostWhoHasOnlyBotsLeftIsShownTheWayToGiveUp) {
  UiDriver driver(Source::playing);
  driver.player().state = "lost";
  driver.scene.subject = driver.seat("Walt").id;
  driver.frame_state.view.interactions = {{"give_up"}};
  driver.frame();
  EXPECT_THAT(driver.text(), HasSubstr("[ESC] TO GIVE UP"));
  driver.tap({platform::Key::escape});
  EXPECT_EQ(driver.click("GIVE UP").interaction.kind, "give_up");
}

TEST(Company, ASpectatorIsToldWhomTheyFollowAndWhatIsKeptFromThem) {
  UiDriver driver(Source::spectating);
  driver.player().name = "Ann";
  EXPECT_THAT(driver.lines(), IsSupersetOf({"CAM: Ann", "● LIVE"}));
  driver.context.limits = {.delay = std::chrono::seconds(10)};
  EXPECT_THAT(driver.lines(), IsSupersetOf({"▶ DELAYED", "Shown 10 s late."}));
  driver.context.limits = {.players_view = true};
  EXPECT_THAT(driver.lines(), Contains("You see only what the players do."));
}

TEST(Resuming, CountsDownAndCanBeGivenUp) {
  UiDriver driver(Source::playing);
  driver.context.seconds_left = 11.2;
  driver.show(Source::resuming);
  EXPECT_THAT(driver.text(), HasSubstr("RECONNECTING"));
  EXPECT_THAT(driver.text(), HasSubstr("12 s"));
  EXPECT_EQ(driver.click("MAIN MENU").command, Command::leave);
}

TEST(Readout, ShowsOnlyWhenAskedFor) {
  UiDriver driver(Source::playing);
  driver.context.network = {{.round_trip = 0.151, .loss = 0.1, .encrypted = true, .udp = true},
                            0.08};
  EXPECT_THAT(driver.text(), Not(HasSubstr("PING")));
  driver.settings.network_readout = true;
  EXPECT_THAT(driver.lines(), Contains("PING 151 ms · LOSS 10% · DELAY 80 ms · UDP · ENCRYPTED"));
  driver.context.network = {};
  EXPECT_THAT(driver.text(), HasSubstr("TCP · NOT ENCRYPTED"));
  driver.context.network = {{.local = true}};
  EXPECT_THAT(driver.text(), HasSubstr("TCP · THIS MACHINE"));
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
