// Tests the menus from the title screen into Night Watch.
#include <gmock/gmock.h>

#include "client/ui/settings_text.hpp"
#include "tests/client/ui/readable.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using Status = client::SaveListing::Status;

struct Campaign : testing::Test {
  void open(Status status) {
    EXPECT_EQ(driver.click("NIGHT WATCH").command, Command::none);
    answer(status);
  }

  void answer(Status status) {
    const std::optional<SaveQuery> query = driver.frame(1).look_up;
    ASSERT_TRUE(query);
    save = {query->profile, status, 3, 5, "The save is damaged."};
    driver.context.save = &save;
  }

  UiDriver driver;
  client::SaveListing save;
};

TEST_F(Campaign, ContinuesASaveAndSaysWhereItIs) {
  open(Status::found);
  EXPECT_THAT(driver.text(), HasSubstr("night 3, 05:00"));
  const Requests requests = driver.tap({platform::Key::pad_a});
  EXPECT_EQ(requests.command, Command::begin);
  EXPECT_EQ(requests.mode, "night-watch");
  EXPECT_TRUE(requests.career->resume);
  EXPECT_EQ(requests.career->profile, "watchman");
}

TEST_F(Campaign, BeginsANewProfileWithItsChoicesAndRemembersThem) {
  open(Status::found);
  driver.click("watchman");
  driver.type(
      "\x15"
      "Ann");
  EXPECT_FALSE(driver.frame().look_up);
  EXPECT_THAT(driver.lines(), Not(Contains("CONTINUE")));
  answer(Status::none);
  driver.click("SAFE ROOM");
  const client::Career career = driver.click("NEW GAME").career.value();
  EXPECT_EQ(std::tie(career.profile, career.resume, career.safe_room),
            std::tuple("Ann", false, true));
  EXPECT_EQ(parse_settings({"s.toml", format_settings(driver.settings)}).settings, driver.settings);
}

TEST_F(Campaign, AnEndingIsListedAndOpensAChoiceOfNight) {
  open(Status::none);
  EXPECT_THAT(driver.text(), testing::AllOf(Not(HasSubstr("START ON")), Not(HasSubstr("ENDINGS"))));
  const Progress progress{.endings = {"wrong_one"}};
  driver.context.progress = &progress;
  EXPECT_THAT(driver.text(), HasSubstr("??? · THE WRONG ONE · ???"));
  expect_readable(driver);
  driver.click("START ON");
  EXPECT_EQ(driver.click("NEW GAME").career.value().night, 2);
}

TEST_F(Campaign, NeverReplacesASaveUnasked) {
  open(Status::asking);
  EXPECT_EQ(driver.click("NEW GAME").command, Command::none);
  for (const Status status : {Status::found, Status::failed}) {
    save.status = status;
    const glm::vec2 button = driver.label("NEW GAME").at;
    EXPECT_EQ(driver.click(button).command, Command::none);
    EXPECT_EQ(driver.click(button).command, Command::none);
    EXPECT_EQ(driver.tap({platform::Key::enter}).command, Command::none);
  }
  driver.click("NEW GAME");
  const client::Career career = driver.click("REPLACE IT").career.value();
  EXPECT_FALSE(career.resume);
  EXPECT_TRUE(career.replace);
}

TEST_F(Campaign, ListsTheKeptCampaignsAndRestoresOne) {
  open(Status::found);
  EXPECT_THAT(driver.lines(), Not(Contains("RESTORE")));
  save.kept.assign(11, {.night = 5, .hour = 9, .finished = true});
  driver.settings.text_size = 1.5F;
  driver.click("RESTORE");
  EXPECT_THAT(driver.text(), HasSubstr("NIGHT 5, 09:00   FINISHED"));
  expect_readable(driver);
  const client::Career career =
      driver.tap({platform::Key::down, platform::Key::enter}).career.value();
  EXPECT_EQ(std::tie(career.restore, career.replace), std::tuple(2U, false));
}

TEST_F(Campaign, IsPlayedWithNoProfileOnAServerThatSavesNothing) {
  open(Status::unkept);
  EXPECT_THAT(driver.text(), HasSubstr("will not save"));
  EXPECT_EQ(driver.click("NEW GAME").career.value().profile, "");
}

TEST_F(Campaign, TheModeFlagGoesOnWithASaveRatherThanReplaceIt) {
  driver.interface = Interface(false, "night-watch");
  answer(Status::found);
  EXPECT_TRUE(driver.frame().career.value().resume);
}

TEST_F(Campaign, CanBeHostedForSpectators) {
  for (const char* text : {"PLAY TOGETHER", "HOST A SHIFT", "MODE", "MODE"}) driver.click(text);
  EXPECT_EQ(driver.click("CHOOSE A GAME").command, Command::none);
  answer(Status::found);
  const Requests requests = driver.click("CONTINUE");
  EXPECT_EQ(requests.command, Command::book);
  EXPECT_TRUE(requests.career->resume);
  driver.tap({platform::Key::escape});
  EXPECT_EQ(driver.screen(), Screen::host);
}

TEST_F(Campaign, AListedOneIsWatchedAndNotJoined) {
  const client::Listing listing{client::Listing::Status::listed,
                                {{.session = "a", .mode = "night-watch", .seats = 1}}};
  driver.context.listing = &listing;
  driver.settings.server = "localhost:1";
  for (const char* text : {"PLAY TOGETHER", "JOIN A SHIFT"}) driver.click(text);
  EXPECT_TRUE(driver.click(glm::vec2{200, driver.label("WATCH").at.y}).join_request.spectate);
}

TEST_F(Campaign, ItsFormsFitWithTheLongestText) {
  driver.settings.text_size = 1.5F;
  driver.settings.profile = std::string(client::max_profile_bytes, 'W');
  open(Status::found);
  save.problem = std::string(256, 'x');
  for (const Status status : {Status::found, Status::failed}) {
    save.status = status;
    for (int widget = 0; widget < 5; ++widget) {
      driver.tap({platform::Key::tab});
      expect_readable(driver);
    }
    driver.click("NEW GAME");
    expect_readable(driver);
    driver.tap({platform::Key::escape});
  }
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
