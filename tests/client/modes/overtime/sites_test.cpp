// Tests the choice of a site, a difficulty and the lesson in the menus, and their records.
#include <gmock/gmock.h>

#include "client/ui/settings_text.hpp"
#include "server/modes/rule_files.hpp"
#include "shared/text/bad_input.hpp"
#include "tests/client/ui/readable.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using client::SiteChoice;
using platform::Key;
using std::chrono::seconds;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

class SiteMenus : public testing::Test {
 protected:
  SiteMenus() {
    progress.add_record({"hall", "normal"}, {seconds(372), 6});
    progress.add_record({"showroom", "normal"}, {.tapes = 4});
    progress.add_record({"building", "hard"}, {.tapes = 1});
    driver.context.progress = &progress;
  }

  std::string ending_at(const std::string& site, Phase phase, Ticks time, std::uint32_t tapes) {
    briefing = {.mode = "overtime", .site = site, .difficulty = "normal"};
    driver.context.briefing = &briefing;
    driver.show(Source::playing);
    driver.frame_state.view.tick = time;
    driver.frame_state.view.objectives = {{"tapes", tapes, 6}};
    driver.end(phase);
    expect_readable(driver);
    return driver.text();
  }

  Progress progress;
  Briefing briefing;
  UiDriver driver;
};

TEST_F(SiteMenus, OfferWhatTheServerHasWithTheSameDefaults) {
  const auto names = [](const auto& offers) {
    std::vector<std::string_view> all;
    all.reserve(offers.size());
    for (const auto& offer : offers) all.push_back(offer.name);
    return all;
  };
  const client::SiteOffer& offer = *client::sites_mode().sites;
  const modes::Mode& mode = modes::find_mode("overtime");
  EXPECT_EQ(names(offer.sites), names(mode.sites));
  EXPECT_THAT(names(offer.difficulties),
              testing::UnorderedElementsAreArray(names(mode.difficulties)));
  EXPECT_EQ(modes::settled("overtime", {}),
            (modes::Variant{usual_site().site, usual_site().difficulty}));
}

TEST_F(SiteMenus, TheMouseChoosesAndTheChoiceIsRememberedButNotTheLesson) {
  EXPECT_EQ(driver.click("OVERTIME").command, Command::none);
  driver.click("SHOWROOM");
  EXPECT_THAT(driver.text(), HasSubstr("Rows of cabinets"));
  driver.click("NORMAL");
  const Requests requests = driver.click("CLOCK IN");
  EXPECT_EQ(requests.command, Command::begin);
  EXPECT_EQ(requests.mode, "overtime");
  EXPECT_EQ(requests.site, (SiteChoice{"showroom", "hard", true}));
  EXPECT_EQ(sound_settings({"s", format_settings(driver.settings)}).site,
            (SiteChoice{"showroom", "hard"}));
}

TEST_F(SiteMenus, APadChangesEachChoice) {
  driver.click("OVERTIME");
  driver.tap({Key::pad_up, Key::pad_right, Key::pad_up, Key::pad_left, Key::pad_up, Key::pad_left,
              Key::pad_left, Key::pad_down, Key::pad_down, Key::pad_down});
  EXPECT_EQ(driver.tap({Key::pad_a}).site, (SiteChoice{"building", "easy", false}));
  driver.tap({Key::pad_b});
  EXPECT_EQ(driver.screen(), Screen::title);
}

TEST_F(SiteMenus, ALearntLessonIsOffUntilItIsAskedFor) {
  progress.lesson_learnt = true;
  driver.click("OVERTIME");
  EXPECT_FALSE(driver.click("CLOCK IN").site.value().lesson);
  driver.click("OFF");
  EXPECT_TRUE(driver.click("CLOCK IN").site.value().lesson);
}

TEST_F(SiteMenus, EachSiteShowsItsRecordForTheChosenDifficulty) {
  driver.click("OVERTIME");
  EXPECT_THAT(driver.lines(), IsSupersetOf({"BEST 6:12.0", "NO RECORD", "BEST 4 TAPES"}));
  driver.click("NORMAL");
  EXPECT_THAT(driver.lines(), Contains("BEST 1 TAPE"));
  EXPECT_THAT(driver.lines(), Not(Contains("BEST 6:12.0")));
}

TEST_F(SiteMenus, ThePlayersOwnLevelLeavesNoSiteToChoose) {
  driver.context.own_level = true;
  driver.click("OVERTIME");
  EXPECT_THAT(driver.lines(), Not(Contains("SHOWROOM")));
  EXPECT_THAT(driver.lines(), Contains("DIFFICULTY"));
}

TEST_F(SiteMenus, ALobbyOpensAtTheLastOnesPlayed) {
  driver.click("PLAY TOGETHER");
  driver.click("HOST A SHIFT");
  EXPECT_EQ(driver.click("OPEN THE LOBBY").site, std::nullopt);
  driver.settings.site = {"building", "hard"};
  driver.click("CLASSIC");
  EXPECT_EQ(driver.click("OPEN THE LOBBY").site, (SiteChoice{"building", "hard"}));
}

TEST_F(SiteMenus, TheShelfHasARecordForEachPair) {
  driver.click("TAPES");
  driver.click("OVERTIME");
  for (const auto& [record, site, difficulty] :
       {std::tuple{"6:12.0", "HALL", "NORMAL"}, {"1 TAPE", "BUILDING", "HARD"}}) {
    EXPECT_EQ(driver.label(record).at,
              glm::vec2(driver.label(difficulty).at.x, driver.label(site).at.y));
  }
  EXPECT_EQ(std::ranges::count(driver.lines(), "-"), 6);
}

TEST_F(SiteMenus, CanBeReadAtEachTextSize) {
  for (const float size : {1.0F, 1.5F}) {
    driver.settings.text_size = size;
    driver.click("OVERTIME");
    for (int row = 0; row < 5; ++row) {
      driver.tap({Key::up});
      expect_readable(driver);
    }
    driver.tap({Key::escape});
    driver.click("TAPES");
    driver.click("OVERTIME");
    expect_readable(driver);
    driver.tap({Key::escape});
  }
}

TEST_F(SiteMenus, AnEndingComparesTheGameWithTheRecord) {
  EXPECT_THAT(ending_at("hall", Phase::won, seconds(372), 6),
              HasSubstr("HALL · NORMAL · TIME 6:12.0 · YOUR BEST"));
  EXPECT_THAT(ending_at("hall", Phase::lost, seconds(90), 2),
              HasSubstr("HALL · NORMAL · 2 TAPES · BEST 6:12.0"));
  EXPECT_THAT(ending_at("showroom", Phase::lost, seconds(90), 4), HasSubstr("4 TAPES · YOUR BEST"));
  EXPECT_THAT(ending_at("building", Phase::lost, seconds(20), 0), Not(HasSubstr("BEST")));
  EXPECT_THAT(ending_at("", Phase::won, seconds(20), 6), Not(HasSubstr("NORMAL")));
}

TEST(SiteSettings, AnOlderFileIsGivenTheNewVersionOnlyWithANewKey) {
  const TextFile file{"s", "# mine\nversion = 4 # old\n"};
  Settings changed;
  changed.invert_look = true;
  EXPECT_THAT(with_changes(file, {}, changed), testing::StartsWith(file.text));
  changed.site.difficulty = "easy";
  EXPECT_THAT(with_changes(file, {}, changed), testing::StartsWith("# mine\nversion = 5 # old\n"));
  const std::string unnumbered = with_changes({"s", "[sound]\n"}, {}, changed);
  EXPECT_THAT(unnumbered, testing::StartsWith("version = 5\n"));
  EXPECT_EQ(sound_settings({"s", unnumbered}), changed);
  EXPECT_THAT([] { parse_settings({"s", "[overtime]\nsite = 'hal'"}); },
              testing::ThrowsMessage<BadInput>(HasSubstr("s:2: unknown site 'hal'")));
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
