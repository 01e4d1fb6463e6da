// Hosting, joining and watching from the menus, and what is written about the other players.
#include <gmock/gmock.h>

#include "client/ui/option_text.hpp"
#include "client/ui/settings_text.hpp"
#include "shared/text/bad_input.hpp"
#include "tests/client/ui/ui_driver.hpp"

namespace nightshift::ui {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(TextField, EditsWholeCharactersAtTheCaret) {
  TextField field(24);
  field.type("Zoë🙂\b\bé\tя");
  EXPECT_EQ(field.text(), "Zoéя");
  for (const Key key : {Key::left, Key::left}) field.press(key);
  field.type("\x7Fß");
  EXPECT_EQ(field.text(), "Zoßя");
  field.press(Key::home);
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
  field.press(Key::home);
  EXPECT_EQ(field.excerpt(4).text, "абвг");
}

TEST(Together, ANameIsTypedAndKeptInTheFile) {
  Desk desk;
  desk.click("PLAY TOGETHER");
  desk.devices.typed = R"( "Zoë" \ B )";
  desk.tap({Key::space});
  EXPECT_EQ(desk.screen(), Screen::together);
  EXPECT_EQ(desk.settings.name, R"("Zoë" \ B)");
  EXPECT_EQ(parse_settings({"file", format_settings(desk.settings)}).settings, desk.settings);
  desk.tap({Key::escape});
  EXPECT_EQ(desk.screen(), Screen::title);

  EXPECT_THROW(parse_settings({"file", "online.name = \"a\\nb\""}), BadInput);
  EXPECT_THROW(set_option(desk.settings, "name", std::string(25, 'x'), "--name"), BadInput);
}

TEST(Together, AGamepadHostsWithEachChoiceChanged) {
  Desk desk;
  desk.settings.name = "Ann";
  desk.tap({Key::pad_down, Key::pad_down, Key::pad_down, Key::pad_down, Key::pad_a, Key::pad_a});
  ASSERT_EQ(desk.screen(), Screen::host);
  desk.tap(
      {Key::pad_right, Key::pad_down, Key::pad_down, Key::pad_left, Key::pad_down, Key::pad_a});
  const Requests requests = desk.tap({Key::pad_down, Key::pad_a});
  EXPECT_EQ(requests.command, Command::book);
  EXPECT_EQ(requests.mode, "overtime");
  EXPECT_EQ(requests.booking.server, "");
  EXPECT_TRUE(requests.booking.limits.value().players_view);
  EXPECT_TRUE(requests.booking.open);
}

TEST(Together, APasswordIsMaskedAndNeverSavedAndNoOtherMachineIsLetInUnasked) {
  Desk desk;
  desk.click("PLAY TOGETHER");
  desk.click("HOST A SHIFT");
  desk.click("PASSWORD");
  desk.type("sésame");
  EXPECT_THAT(desk.lines(), Contains("******"));
  EXPECT_THAT(desk.text() + format_settings(desk.settings), Not(HasSubstr("same")));
  const Booking booking = desk.click("OPEN THE LOBBY").booking;
  EXPECT_EQ(booking.password, "sésame");
  EXPECT_FALSE(booking.open);
}

class Joining : public testing::Test {
 protected:
  Joining() {
    desk.click("PLAY TOGETHER");
    desk.click("JOIN A SHIFT");
    desk.type("hall:7");
    asked = desk.tap({Key::enter}).list;
    desk.situation.listing = &listing;
  }

  Desk desk;
  std::optional<std::string> asked;
  Listing listing{.status = Listing::Status::listed,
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
  EXPECT_THAT(desk.lines(), IsSupersetOf({"Ann             CLASSIC     2/4 LOBBY   ",
                                          "Ben             OVERTIME    1/4 ON SHIFT"}));
  EXPECT_EQ(desk.tap({Key::escape}).list, "");
  desk.tap({Key::escape});
  desk.click("PLAY TOGETHER");
  EXPECT_EQ(desk.click("JOIN A SHIFT").list, "hall:7");

  listing = {.status = Listing::Status::failed, .problem = "Nobody is home."};
  EXPECT_THAT(desk.lines(), Contains("Nobody is home."));
  EXPECT_THAT(desk.lines(), Not(Contains("NEW SHIFT")));
}

TEST_F(Joining, CountsTheSeatsThatTheServerSaysAndOnlyWatchesAGameForOne) {
  listing.games = {{.session = "a", .mode = "funhouse", .host = "Ann", .players = 1, .seats = 2},
                   {.session = "b", .mode = "funhouse", .host = "Ben", .players = 1, .seats = 1}};
  const Requests duel = desk.click("Ann             FUNHOUSE    1/2 ON SHIFT");
  EXPECT_FALSE(duel.booking.spectate);
  EXPECT_EQ(duel.maze, std::nullopt);
  EXPECT_TRUE(desk.click("Ben             FUNHOUSE    1/1 ON SHIFT").booking.spectate);
}

TEST_F(Joining, PastesByKeyAndByButton) {
  EXPECT_TRUE(desk.type("\x16").paste);
  desk.interface.paste("0\n", desk.situation, desk.settings);
  EXPECT_THAT(desk.lines(), Contains("hall:70"));
  EXPECT_TRUE(desk.click("PASTE").paste);
  EXPECT_EQ(desk.interface.paste(" pit:9\r\n", desk.situation, desk.settings).list, "pit:9");
}

TEST_F(Joining, KeepsToTheSelectedGameWhileTheListChanges) {
  desk.tap({Key::down, Key::down, Key::right});
  listing.games.insert(listing.games.begin(), {.session = "new"});
  const Booking booking = desk.tap({Key::enter}).booking;
  EXPECT_EQ(booking.server, "hall:7");
  EXPECT_EQ(booking.session, "a");
  EXPECT_TRUE(booking.spectate);

  listing.games.clear();
  EXPECT_EQ(desk.tap({Key::enter}).command, Command::none);
}

TEST_F(Joining, ReachesEveryGameOfALongList) {
  for (char name = 'c'; name <= 'l'; ++name) listing.games.push_back({.session = {name}});
  desk.click("PAGE");
  desk.tap({Key::right});
  EXPECT_THAT(desk.lines(), Contains("3 / 3"));
  EXPECT_EQ(desk.tap({Key::up, Key::enter}).booking.session, "l");
}

TEST_F(Joining, AsksForAPasswordAndComesBackToItAfterARefusal) {
  EXPECT_EQ(desk.tap({Key::down, Key::down, Key::down, Key::enter}).command, Command::none);
  ASSERT_EQ(desk.screen(), Screen::password);
  desk.type("guess");
  const Requests requests = desk.tap({Key::enter});
  EXPECT_EQ(requests.mode, "overtime");
  EXPECT_EQ(requests.booking.password, "guess");

  desk.situation.detail = "That is not the password.";
  desk.show(Source::failed);
  EXPECT_THAT(desk.lines(), Contains("That is not the password."));
  EXPECT_EQ(desk.click("BACK").command, Command::leave);
  desk.show(Source::none);
  EXPECT_EQ(desk.screen(), Screen::password);

  desk.tap({Key::escape});
  EXPECT_EQ(desk.tap({Key::down, Key::enter}).booking.password, "") << "for an open game";
  desk.show(Source::playing);
  desk.show(Source::none);
  EXPECT_EQ(desk.screen(), Screen::title);
}

TEST_F(Joining, StartsANewGameOnThatServer) {
  desk.click("NEW SHIFT");
  EXPECT_THAT(desk.lines(), Not(Contains("OPEN TO")));
  const Booking booking = desk.click("OPEN THE LOBBY").booking;
  EXPECT_EQ(booking.server, "hall:7");
  EXPECT_EQ(booking.session, "");
}

TEST(Lobby, OffersStartToTheHostAndNamesThemToTheOthers) {
  Desk desk(Source::playing);
  desk.seat("Ann\n\x1B[2J").host = true;
  desk.moment.view.screen = "lobby";
  desk.moment.view.interactions.clear();
  desk.frame();
  EXPECT_FALSE(desk.interface.wants_pointer());
  EXPECT_THAT(desk.lines(), IsSupersetOf({"PLAYER 1", "YOU", "Ann??[2J", "HOST",
                                          "Waiting for Ann??[2J to start..."}));
  EXPECT_THAT(desk.lines(), Not(Contains("START")));

  desk.moment.view.interactions = {{"start"}};
  desk.situation.join_address = "hall:7";
  EXPECT_THAT(desk.lines(), Contains("hall:7"));
  EXPECT_EQ(desk.tap({Key::enter}).interaction.kind, "start");
  EXPECT_EQ(desk.click("COPY ADDRESS").command, Command::copy_address);
  desk.moment.view.screen.clear();
  desk.frame();
  EXPECT_EQ(desk.screen(), Screen::play);
}

TEST(Company, TheHudSaysWhoIsAwayCaughtOrGone) {
  Desk desk(Source::playing);
  desk.seat("Ann").away = true;
  desk.seat("Ben").state = "lost";
  desk.seat("Cy");
  desk.frame();
  EXPECT_THAT(desk.lines(), IsSupersetOf({"Ann: AWAY", "Ben: CAUGHT"}));
  EXPECT_THAT(desk.text(), Not(HasSubstr("Cy")));
  desk.moment.view.entities.pop_back();
  desk.frame();
  EXPECT_THAT(desk.lines(), Contains("Cy: GONE"));
  desk.moment.seconds = 7;
  desk.frame();
  EXPECT_THAT(desk.text(), Not(HasSubstr("Cy")));
}

TEST(Company, ANameHangsWhereTheStageSays) {
  Desk desk(Source::playing);
  desk.interface.observe(desk.situation, desk.scene, {{desk.seat("Ann").id, {0.25F, 0}}});
  EXPECT_FLOAT_EQ(desk.label("Ann").at.x, 480);
}

TEST(Company, OneWhoIsCaughtWatchesAnotherAndTheEndingGivesEachFate) {
  Desk desk(Source::playing);
  desk.player().state = "lost";
  desk.scene.subject = desk.seat("Ann").id;
  desk.frame();
  EXPECT_THAT(desk.lines(), Contains("WATCHING Ann"));
  desk.moment.view.entities.back().state = "escaped";
  desk.end(Phase::won);
  EXPECT_THAT(desk.lines(), IsSupersetOf({"PLAYER 1 — CAUGHT", "Ann — ESCAPED"}));
  desk.moment.view.interactions.clear();
  EXPECT_THAT(desk.lines(), Contains("Waiting for the host to retry..."));
}

TEST(Company, ASpectatorIsToldWhomTheyFollowAndWhatIsKeptFromThem) {
  Desk desk(Source::spectating);
  desk.player().name = "Ann";
  EXPECT_THAT(desk.lines(), IsSupersetOf({"CAM: Ann", "● LIVE"}));
  desk.situation.limits = {.delay = std::chrono::seconds(10)};
  EXPECT_THAT(desk.lines(), IsSupersetOf({"▶ DELAYED", "Shown 10 s late."}));
  desk.situation.limits = {.players_view = true};
  EXPECT_THAT(desk.lines(), Contains("You see only what the players do."));
}

TEST(Resuming, CountsDownAndCanBeGivenUp) {
  Desk desk(Source::playing);
  desk.situation.seconds_left = 11.2;
  desk.show(Source::resuming);
  EXPECT_THAT(desk.text(), HasSubstr("RECONNECTING"));
  EXPECT_THAT(desk.text(), HasSubstr("12 s"));
  EXPECT_EQ(desk.click("MAIN MENU").command, Command::leave);
}

TEST(Readout, ShowsOnlyWhenAskedFor) {
  Desk desk(Source::playing);
  desk.situation.network = {{.round_trip = 0.151, .loss = 0.1, .encrypted = true, .udp = true},
                            0.08};
  EXPECT_THAT(desk.text(), Not(HasSubstr("PING")));
  desk.settings.network_readout = true;
  EXPECT_THAT(desk.lines(), Contains("PING 151 ms · LOSS 10% · DELAY 80 ms · UDP · ENCRYPTED"));
  desk.situation.network = {};
  EXPECT_THAT(desk.text(), HasSubstr("TCP · NOT ENCRYPTED"));
  desk.situation.network = {{.local = true}};
  EXPECT_THAT(desk.text(), HasSubstr("TCP · THIS MACHINE"));
}

}  // namespace
}  // namespace nightshift::ui
