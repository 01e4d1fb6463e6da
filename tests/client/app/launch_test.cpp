// Tests the precedence of flags, environment variables and the settings file.
#include "client/app/launch.hpp"

#include <gmock/gmock.h>

#include "client/app/settings_store.hpp"
#include "shared/text/bad_input.hpp"
#include "tests/support/scratch_folder.hpp"

namespace nightshift::THIS_FILE {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

client::Launch parse(std::vector<const char*> flags) {
  flags.insert(flags.begin(), "nightshift");
  return client::parse_launch(static_cast<int>(flags.size()), const_cast<char**>(flags.data()))
      .value();
}

class Variable {
 public:
  Variable(const char* name, const char* value) : name_(name) { setenv(name, value, 1); }
  Variable(const Variable&) = delete;
  Variable& operator=(const Variable&) = delete;
  ~Variable() { unsetenv(name_); }

 private:
  const char* name_;
};

TEST(Flags, LeaveRoomForTheLessonOnlyInAnOrdinaryGame) {
  using client::may_begin_with_lesson;
  EXPECT_TRUE(may_begin_with_lesson(parse({"--site", "showroom"})));
  EXPECT_FALSE(may_begin_with_lesson(parse({"--site", "showroom", "--seed", "1"})));
  EXPECT_FALSE(may_begin_with_lesson(parse({"--site", "showroom", "--connect", "localhost:5"})));
  EXPECT_FALSE(may_begin_with_lesson(parse({"--shift", "2"})));
}

TEST(Flags, APlayerJoinsMainAndASpectatorWatchesAnything) {
  EXPECT_EQ(parse({}).session, "");
  EXPECT_EQ(parse({"--connect", "localhost:5"}).session, "main");
  EXPECT_EQ(parse({"--connect", "localhost:5", "--spectate"}).session, "");
  EXPECT_EQ(parse({"--connect", "localhost:5", "--session", "late"}).session, "late");
}

TEST(Flags, ANameLastsForOneRunAndAPasswordComesOnlyFromItsVariable) {
  const Variable name("NIGHTSHIFT_NAME", "Ann");
  const Variable password("NIGHTSHIFT_PASSWORD", "sesame");
  EXPECT_EQ(client::overridden({}, parse({}).overrides).name, "Ann");
  EXPECT_EQ(client::overridden({}, parse({"--name", "Zoë"}).overrides).name, "Zoë");
  EXPECT_THAT([] { client::overridden({}, parse({"--name", "a\nb"}).overrides); },
              ThrowsMessage<BadInput>(HasSubstr("--name: a name must be printable")));
  EXPECT_EQ(parse({"--connect", "localhost:5"}).password, "sesame");
  EXPECT_EQ(parse({}).password, "");
}

TEST(Flags, TuningAndLevelGoToTheLocalServerInOrder) {
  EXPECT_THAT(parse({"--tuning", "a b", "--level", "c", "--tuning", "d"}).server_flags,
              ElementsAre("--tuning", "a b", "--tuning", "d", "--level", "c"));
  EXPECT_THAT(parse({"--param", "a=1", "--script", "s"}).server_flags,
              ElementsAre("--script", "s", "--param", "a=1"));
  EXPECT_THAT(parse({"--sandbox"}).server_flags, ElementsAre("--sandbox"));
}

TEST(Flags, AModeMustBeKnownUnlessAnotherServerIsToJudgeIt) {
  EXPECT_EQ(parse({"--mode", "overtime"}).mode, "overtime");
  EXPECT_EQ(parse({"--mode", "later", "--connect", "localhost:5"}).mode, "later");
  EXPECT_THAT([] { parse({"--mode", "overtim"}); },
              ThrowsMessage<BadInput>(HasSubstr("did you mean 'overtime'")));
}

TEST(Flags, FunhouseTakesAnOpponentAndASizeAndLeavesTheRestToTheServer) {
  EXPECT_EQ(parse({"--mode", "funhouse", "--opponent", "careful", "--cells", "91"}).match,
            (client::MatchChoice{"careful", 91}));
  EXPECT_EQ(parse({"--mode", "funhouse", "--connect", "localhost:5"}).match, client::MatchChoice());
  EXPECT_EQ(parse({"--mode", "funhouse", "--connect", "localhost:5", "--opponent", "player"}).match,
            client::MatchChoice{"player"});
}

TEST(Flags, ASiteADifficultyOrTheLessonBeginsOvertime) {
  const client::Launch launch = parse({"--site", "building", "--difficulty", "easy", "--lesson"});
  EXPECT_EQ(launch.mode, "overtime");
  EXPECT_EQ(launch.site, (client::SiteChoice{"building", "easy", true}));
  EXPECT_EQ(parse({"--lesson"}).mode, "overtime");
  EXPECT_EQ(parse({"--mode", "overtime"}).site, client::SiteChoice());
  EXPECT_EQ(parse({"--site", "later", "--connect", "localhost:5"}).site.site, "later");
  EXPECT_TRUE(parse({"--site", "hall", "--screenshot", "s"}).preview);
}

TEST(Flags, NumbersAreDecimalAndZeroIsASeed) {
  EXPECT_EQ(parse({}).seed, std::nullopt);
  EXPECT_EQ(parse({"--seed", "0"}).seed, 0U);
  EXPECT_EQ(parse({"--seed", "010"}).seed, 10U);
  const client::Launch posed =
      parse({"--replay", "t", "--screenshot", "s", "--pose", "-1,2,3,90,0"});
  EXPECT_EQ(posed.camera, scene::CameraMode::free);
  EXPECT_EQ(posed.pose->eye, glm::vec3(-1, 2, 3));
}

TEST(Flags, BadUsageIsRefusedWithItsCause) {
  const std::vector<std::pair<std::vector<const char*>, std::string>> mistakes{
      {{"--seed", "-1"}, "--seed: '-1' is not a whole number"},
      {{"--seed", ""}, "--seed"},
      {{"--opponent", "lurker"}, "--opponent needs --mode funhouse"},
      {{"--mode", "overtime", "--cells", "19"}, "--cells needs --mode funhouse"},
      {{"--mode", "funhouse", "--cells", "20"}, "A maze has 19, 37 or 91 cells."},
      {{"--mode", "funhouse", "--opponent", "lurkr"}, "The opponent is one of hunter, lurker,"},
      {{"--mode", "funhouse", "--opponent", "player"}, "--opponent player needs --connect"},
      {{"--site", "showrom"}, "did you mean 'showroom'?"},
      {{"--difficulty", "hrad"}, "did you mean 'hard'?"},
      {{"--mode", "classic", "--lesson"}, "need --mode overtime"},
      {{"--site", "hall", "--level", "l"}, "excludes"},
      {{"--spectate"}, "--spectate needs --connect"},
      {{"--tick", "5"}, "--tick requires --replay"},
      {{"--screenshot", "s", "--mode", "overtime"}, "a new game only with --level"},
      {{"--screenshot", "s", "--camera", "overhead"}, "--camera requires --replay, or --level"},
      {{"--level", "l", "--camera", "overhead"}, "--camera requires --replay, or --level"},
      {{"--level", "l.png", "--screenshot", "./l.png"}, "is to be read as the level"},
      {{"--replay", ""}, "'--replay' is empty"},
      {{"--replay", "t", "--record", "r"}, "excludes"},
      {{"--script", "mine.lua", "--record", "cover.lua"}, "the script might require"},
      {{"--connect", "localhost:5", "--tuning", "t"}, "--tuning is for the local server"},
      {{"--replay", "t", "--screenshot", "s", "--camera", "griny"}, "did you mean 'grinny'?"},
      {{"--window", "640"}, "1280x720"},
      {{"--set", "quality"}, "NAME=VALUE"},
      {{"--frighten"}, "--frighten"}};
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { parse(mistake.first); }, ThrowsMessage<BadInput>(HasSubstr(mistake.second)));
  }
}

TEST(Overrides, FlagsBeatVariablesWhichBeatTheFile) {
  const ScratchFolder folder;
  folder.write("settings.toml", "[sound]\nvolume = 0.1\nmusic = 0.1\neffects = 0.1");
  const Variable music("NIGHTSHIFT_MUSIC", "0.2");
  const Variable effects("NIGHTSHIFT_EFFECTS", "0.2");
  const Variable seed("NIGHTSHIFT_SEED", "2");
  const client::SettingsStore store(folder.path(), parse({"--set", "effects=0.3"}).overrides);
  EXPECT_EQ(store.settings().sound,
            (audio::SoundOptions{.master = 0.1F, .music = 0.2F, .effects = 0.3F}));
  EXPECT_EQ(parse({}).seed, 2U);
  EXPECT_EQ(parse({"--seed", "3"}).seed, 3U);
  EXPECT_THAT(parse({"--screenshot", "s"}).overrides, testing::IsEmpty());
}

TEST(SettingsFile, RemembersChangesButNotOverrides) {
  const ScratchFolder folder;
  client::SettingsStore store(folder.path("not/yet"), {{"quality", "low", "--set"}});
  EXPECT_FALSE(store.found());
  ui::Settings settings = store.settings();
  settings.captions = true;
  store.save(settings);

  const client::SettingsStore later(folder.path("not/yet"), {});
  EXPECT_TRUE(later.found());
  EXPECT_EQ(later.settings(), ui::Settings{.captions = true});
}

TEST(SettingsFile, MayComeFromAWindowsEditor) {
  const ScratchFolder folder;
  folder.write("settings.toml", "\xEF\xBB\xBFversion = 1\r\n\r\n[comfort]\r\ncaptions = true");
  EXPECT_TRUE(client::SettingsStore(folder.path(), {}).settings().captions);
}

TEST(SettingsFile, IfDamagedIsSetAsideAndNamedAndNothingIsLost) {
  const ScratchFolder folder;
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[sound]\nvolume = 0,5", "settings-damaged.toml"},
      {"", "settings-damaged-1.toml"},
      {"\xFF\xFEv", "settings-damaged-2.toml"}};
  for (const auto& [text, name] : cases) {
    folder.write("settings.toml", text);
    const client::SettingsStore store(folder.path(), {});
    EXPECT_EQ(store.settings(), ui::Settings());
    EXPECT_FALSE(store.found());
    EXPECT_THAT(store.news(), HasSubstr(name));
    EXPECT_FALSE(fs::exists(folder.path("settings.toml")));
  }
  for (const auto& [text, name] : cases) EXPECT_EQ(folder.read(name), text);
}

TEST(SettingsFile, FromALaterVersionIsLeftUntouched) {
  const ScratchFolder folder;
  folder.write("settings.toml", "version = 99");
  client::SettingsStore store(folder.path(), {});
  EXPECT_THAT(store.news(), HasSubstr("version is 99"));
  store.save({.captions = true});
  EXPECT_EQ(folder.read("settings.toml"), "version = 99");
}

TEST(SettingsFile, TwoWindowsEachChangeOnlyTheirOwnKey) {
  const ScratchFolder folder;
  folder.write("settings.toml", "\xEF\xBB\xBF# mine\r\n[sound]\r\nvolume = 0.5 # late\r\n");
  client::SettingsStore one(folder.path(), {});
  client::SettingsStore other(folder.path(), {});
  ui::Settings quieter = one.settings();
  quieter.sound.master = 0.25F;
  one.save(quieter);
  ui::Settings larger = other.settings();
  larger.match.cells = 91;
  other.save(larger);
  EXPECT_EQ(
      folder.read("settings.toml"),
      "\xEF\xBB\xBF# mine\r\n[sound]\r\nvolume = 0.25 # late\r\n\r\n[funhouse]\r\ncells = 91\r\n");
}

TEST(SettingsFile, InTheMiddleOfAnEditIsLeftAloneAndTheChangeWaits) {
  const ScratchFolder folder;
  client::SettingsStore store(folder.path(), {});
  folder.write("settings.toml", "[sound]\nvolume =");
  EXPECT_THROW(store.save({.captions = true}), BadInput);
  EXPECT_EQ(folder.read("settings.toml"), "[sound]\nvolume =");
  folder.write("settings.toml", "[sound]\nvolume = 1");
  store.save({.high_contrast = true, .captions = true});
  EXPECT_EQ(client::SettingsStore(folder.path(), {}).settings(),
            (ui::Settings{.high_contrast = true, .captions = true, .sound = {.master = 1}}));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
