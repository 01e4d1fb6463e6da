// Tests how JOIN A SHIFT lists the games nearby. The lists are made up, so nothing is sent.
#include <gmock/gmock.h>

#include "client/modes/registry.hpp"
#include "client/net/nearby_directory.hpp"
#include "shared/net/discovery/found_servers.hpp"
#include "tests/client/ui/readable.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using platform::Key;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

client::NearbyServer hosted_by(const std::string& name, const std::string& address) {
  return {.address = address,
          .games = {{.session = "main",
                     .mode = "overtime",
                     .site = "showroom",
                     .difficulty = "hard",
                     .host = name,
                     .players = 1,
                     .seats = 4,
                     .gathering = true}}};
}

class GamesNearby : public testing::Test {
 protected:
  GamesNearby() {
    driver.context.nearby = &nearby;
    driver.click("PLAY TOGETHER");
    driver.click("JOIN A SHIFT");
  }

  void connect(const std::string& address) {
    driver.type(address);
    driver.tap({Key::enter});
    driver.context.listing = &listing;
  }

  UiDriver driver;
  client::NearbyListing nearby{.servers = {hosted_by("Ann", "10.0.0.1:19970")}};
  client::Listing listing;
};

TEST_F(GamesNearby, AreSoughtOnlyWhileThePageIsShownAndNoneIsContactedUnasked) {
  const Requests requests = driver.frame();
  EXPECT_TRUE(requests.search_nearby);
  EXPECT_EQ(requests.command, Command::none);
  EXPECT_EQ(requests.list, std::nullopt);
  driver.show(Source::connecting);
  EXPECT_FALSE(driver.frame().search_nearby);
  driver.show(Source::none);
  driver.tap({Key::escape});
  EXPECT_FALSE(driver.frame().search_nearby);
}

TEST_F(GamesNearby, OneClickJoinsAndAPasswordIsAskedForOnlyIfThereIsOne) {
  EXPECT_THAT(driver.lines(),
              IsSupersetOf({"Ann", "10.0.0.1:19970", "OVERTIME", "SHOWROOM · HARD", "IN LOBBY"}));
  const Requests requests = driver.click("Ann");
  EXPECT_EQ(requests.command, Command::book);
  EXPECT_EQ(requests.join_request.server, "10.0.0.1:19970");
  EXPECT_EQ(requests.join_request.session, "main");
  nearby.servers[0].games[0].locked = true;
  EXPECT_EQ(driver.click("Ann").command, Command::none);
  EXPECT_EQ(driver.screen(), Screen::password);
}

TEST_F(GamesNearby, TheSelectionStaysOnItsGameWhileOthersComeAndGo) {
  driver.tap({Key::enter});
  for (const char* name : {"Ben", "Cy", "Di", "Ed", "Flo"})
    nearby.servers.insert(nearby.servers.begin(), hosted_by(name, name));
  EXPECT_EQ(driver.tap({Key::enter}).join_request.server, "10.0.0.1:19970");
  nearby.servers.pop_back();
  EXPECT_EQ(driver.tap({Key::enter}).command, Command::none) << "no other game takes its place";
}

TEST_F(GamesNearby, AnEmptyListSaysWhatAHostMustDo) {
  nearby.servers.clear();
  EXPECT_THAT(driver.text(), HasSubstr("Looking for shifts"));
  EXPECT_THAT(driver.text(), HasSubstr("OTHER MACHINES"));
  nearby.offline = true;
  EXPECT_THAT(driver.text(), HasSubstr("no local network"));
}

TEST_F(GamesNearby, AreListedBesideWhatIsWrongWithATypedAddress) {
  connect("hall:7");
  listing = {.status = client::Listing::Status::failed, .problem = "Nobody is home."};
  EXPECT_THAT(driver.lines(), IsSupersetOf({"Nobody is home.", "Ann"}));
  listing.problem = std::string(300, 'x');
  expect_readable(driver);
  nearby.servers.clear();
  driver.settings.text_size = 1.5F;
  expect_readable(driver);
}

TEST_F(GamesNearby, OneWhoseJoinAddressWasTypedIsListedOnceAndJoinedByThatAddress) {
  const std::string address = "10.0.0.1:19970/" + std::string(fingerprint_size, 'a');
  connect(address);
  listing = {.status = client::Listing::Status::listed, .games = nearby.servers[0].games};
  EXPECT_THAT(driver.lines(), Contains("Ann").Times(1));
  EXPECT_EQ(driver.click("Ann").join_request.server, address);
}

TEST_F(GamesNearby, AnEmptyServerIsOfferedForANewGame) {
  nearby.servers = {{.address = "10.0.0.5:7", .dedicated = true}, {.address = "10.0.0.6:7"}};
  EXPECT_THAT(driver.lines(), Not(Contains("10.0.0.6:7")));
  EXPECT_EQ(driver.click("A SERVER").list, "10.0.0.5:7");
  listing.status = client::Listing::Status::listed;
  driver.context.listing = &listing;
  driver.tap({Key::enter});
  EXPECT_EQ(driver.click("OPEN THE LOBBY").join_request.server, "10.0.0.5:7");
}

TEST_F(GamesNearby, AForgedAnswerShowsOnlyPlainTextThatFitsItsRow) {
  net::discovery::FoundServer found{.address = {"255.255.255.255", 65535}};
  found.answer.set_dedicated(true);
  found.answer.set_session_count(~0U);
  const std::string words = "\x1B[2J\n" + std::string(200, 'W');
  for (int copy = 0; copy < 2; ++copy) {
    pb::Sessions::Session& game = *found.answer.add_sessions();
    for (std::string* text : {game.mutable_name(), game.mutable_host(), game.mutable_mode(),
                              game.mutable_site(), game.mutable_difficulty()}) {
      *text = words;
    }
    game.set_players(~0U);
    game.set_seats(~0U);
  }
  nearby.servers = {client::nearby_server(found)};
  EXPECT_EQ(nearby.servers[0].games.size(), 1U) << "two rows with one id would trap the selection";
  driver.settings.text_size = 1.5F;
  driver.tap({Key::enter});
  EXPECT_THAT(driver.text(), HasSubstr("?[2J?W"));
  EXPECT_EQ(driver.text().find_first_of("\x1B\n"), std::string::npos);
  expect_readable(driver);
}

TEST(HostingNearby, ThePageSaysWhetherFriendsWillFindTheGame) {
  UiDriver driver;
  driver.click("PLAY TOGETHER");
  driver.click("HOST A SHIFT");
  EXPECT_THAT(driver.text(), HasSubstr("set this to OTHER MACHINES"));
  driver.click("OPEN TO");
  EXPECT_THAT(driver.text(), HasSubstr("will find you"));
  driver.settings.text_size = 1.5F;
  for (std::size_t mode = 0; mode < client::client_modes().size(); ++mode) {
    driver.click("MODE");
    expect_readable(driver);
  }
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
