// Tests how the nightshift program starts, what it remembers, and how it fails.
#include <gmock/gmock.h>

#include <csignal>

#include "client/app/exporter.hpp"
#include "client/net/playback.hpp"
#include "client/ui/options_menu.hpp"
#include "client/ui/settings_text.hpp"
#include "proto/replay.pb.h"
#include "shared/replay/replay.hpp"
#include "shared/replay/view_recorder.hpp"
#include "tests/e2e/window/window_driver.hpp"
#include "tests/support/manual.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using ui::Screen;

struct Outcome {
  int status = -1;
  std::string output;
  std::string errors;
};

Outcome run(std::vector<std::string> flags, const std::vector<std::string>& variables = {}) {
  const ScratchFolder home;
  process::ChildOptions options = isolated(home);
  options.environment.insert(options.environment.end(), variables.begin(), variables.end());
  flags.insert(flags.begin(), NIGHTSHIFT_BIN "/nightshift");
  process::ChildProcess game(flags, options);
  Outcome outcome;
  while (const auto line = game.read_line(patience)) outcome.output += *line + "\n";
  outcome.status = game.wait(patience).value_or(-1);
  outcome.errors = home.read("errors");
  return outcome;
}

void expect_one_line(const Outcome& outcome, int status, const std::string& words) {
  EXPECT_EQ(outcome.status, status);
  EXPECT_EQ(outcome.output, "");
  EXPECT_THAT(outcome.errors, HasSubstr(words));
  EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
}

struct Process {
  char state = 'X';
  int parent = 0;
};

Process process(const std::string& id) {
  std::string line;
  std::getline(std::ifstream("/proc/" + id + "/stat"), line);
  Process found;
  std::istringstream(line.substr(line.rfind(')') + 1)) >> found.state >> found.parent;
  return found;
}

bool is_running(int id) {
  const char state = process(std::to_string(id)).state;
  return state != 'X' && state != 'Z';
}

int local_server_of(const process::ChildProcess& game) {
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    const std::string id = entry.path().filename();
    if (std::isdigit(id[0]) != 0 && process(id).parent == game.id()) return std::stoi(id);
  }
  throw std::runtime_error("the game has no local server");
}

std::string record_a_win(const ScratchFolder& folder) {
  const std::string lab = NIGHTSHIFT_BIN "/nightshift-lab";
  run_tool({lab, "sim", "--bot", "rusher", "--seed", "1", "--record", folder.path("won.nstape")});
  return folder.path("won.nstape");
}

TEST(Program, GivesItsHelpAndVersionWithNoDisplay) {
  EXPECT_THAT(run({"--help"}).output, HasSubstr("--spectate"));
  const Outcome version = run({"--version"});
  EXPECT_EQ(version.status, 0);
  EXPECT_THAT(version.output, testing::MatchesRegex("nightshift [0-9.]+\n"));
}

TEST(Program, SaysInOneLineThatThereIsNoDisplayOrNoOpenGl) {
  expect_one_line(run({}), 1, "no display");
  const VirtualDisplay bare({"-extension", "GLX"});
  expect_one_line(run({}, {bare.variable()}), 1, "OpenGL 3.3 is needed");
  const VirtualDisplay old;
  expect_one_line(run({}, {old.variable(), "MESA_GL_VERSION_OVERRIDE=2.1"}), 1,
                  "OpenGL 3.3 is needed");
}

TEST(Program, RefusesABadFileBeforeItLooksForADisplay) {
  const ScratchFolder folder;
  const Outcome tuning = run({"--tuning", folder.write("t.toml", "[player]\nsped = 5")});
  EXPECT_EQ(tuning.status, 2);
  EXPECT_THAT(tuning.errors, HasSubstr("t.toml:2: unknown key 'sped'"));
  expect_one_line(run({"--replay", folder.write("not.nstape", "hello")}), 2, "not.nstape");
  expect_one_line(run({"--record", folder.path("t.toml/x.nstape")}), 2, "cannot be written");
  expect_one_line(run({}, {"NIGHTSHIFT_QUALITY=best"}), 2, "NIGHTSHIFT_QUALITY");
}

TEST(Program, RendersTheSameScreenshotEachTimeWithNoDisplay) {
  const ScratchFolder folder;
  const std::string tape = record_a_win(folder);
  const auto shoot = [&](std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--screenshot", folder.path("shot.png")});
    const Outcome outcome = run(flags);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return folder.read("shot.png");
  };
  const std::string title = shoot({});
  EXPECT_THAT(title, StartsWith("\x89PNG"));
  EXPECT_EQ(title.substr(16, 8), std::string("\0\0\x05\0\0\0\x02\xD0", 8)) << "1280 by 720";
  const std::string played = shoot({"--replay", tape, "--tick", "200"});
  EXPECT_TRUE(played != title);
  EXPECT_TRUE(played == shoot({"--replay", tape, "--tick", "200"}));
  EXPECT_TRUE(played != shoot({"--replay", tape, "--tick", "200", "--camera", "overhead"}));
  expect_one_line(run({"--replay", tape, "--tick", "99999", "--screenshot", folder.path("x.png")}),
                  2, "past the end");
}

TEST(Program, PreviewsALevelInTheModeThatCanPlayIt) {
  const ScratchFolder folder;
  const std::string yard = folder.write("yard.toml", manual_example("levels.md", "toml", 1));
  const std::string out = folder.path("shot.png");
  const auto shoot = [&](const std::string& level, std::vector<std::string> flags = {}) {
    flags.insert(flags.end(), {"--level", level, "--screenshot", out});
    const Outcome outcome = run(flags, {"NIGHTSHIFT_CONNECT=not an address"});
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return folder.read("shot.png");
  };
  const std::string start = shoot(yard);
  EXPECT_THAT(start, StartsWith("\x89PNG"));
  EXPECT_TRUE(start == shoot(yard));
  EXPECT_TRUE(start != shoot(yard, {"--camera", "overhead"}));
  const std::string maze = shoot(NIGHTSHIFT_SOURCE "/server/content/levels/hall_of_mirrors.toml");
  EXPECT_TRUE(start != maze);

  expect_one_line(run({"--level", yard, "--mode", "overtime", "--screenshot", out}), 2, "overtime");
  const Outcome bad = run({"--level", folder.write("bad.toml", "name = 3"), "--screenshot", out});
  EXPECT_EQ(bad.status, 2);
  EXPECT_THAT(bad.errors, HasSubstr("bad.toml:1:"));
  EXPECT_TRUE(folder.read("shot.png") == maze);
}

TEST(Program, ExportsAReplayAndFootageAsVideoWithSound) {
  const ScratchFolder folder;
  const std::string video = folder.path("out.mp4");
  EXPECT_THAT(run({"--footage", "list"}).output, HasSubstr("advert\n"));
  for (const auto& [flag, source] :
       {std::pair<std::string, std::string>("--replay", record_a_win(folder)),
        {"--footage", "advert"}}) {
    const Outcome outcome =
        run({flag, source, "--tick", "300", "--seconds", "1", "--video", video});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_THAT(outcome.errors, HasSubstr("100%"));
    process::ChildProcess probe(
        {"ffmpeg", "-nostdin", "-i", video, "-vf", "blackdetect=d=0.5:pix_th=0.02", "-af",
         "silencedetect=d=0.5", "-f", "null", "-"},
        {.error_file = folder.path("probe")});
    ASSERT_EQ(probe.wait(patience), 0);
    EXPECT_THAT(folder.read("probe"),
                testing::AllOf(HasSubstr("960x720"), HasSubstr("Audio: aac"),
                               HasSubstr("frame=   30"), testing::Not(HasSubstr("black_start")),
                               testing::Not(HasSubstr("silence_start"))));
  }
}

TEST(Exporter, PassesOnThePlayersChoiceOfFlashesAndCaptions) {
  const ScratchFolder folder;
  const std::string program = folder.write("program", "#!/bin/sh\necho \"$@\" >\"$0.flags\"\n");
  std::filesystem::permissions(program, std::filesystem::perms::owner_all);
  {
    client::Exporter exporter(program, folder.path("exports"), [](const std::string&) {});
    ui::Settings settings;
    settings.comfort.no_flash = settings.captions = true;
    exporter.follow(settings);
    exporter.export_footage("advert");
  }
  EXPECT_THAT(folder.read("program.flags"),
              testing::HasSubstr("--set no_flash=true --set captions=true"));
}

TEST(Exporter, SavesAClipAndAPhotographAndSaysWhyItCannot) {
  const ScratchFolder folder;
  std::vector<std::string> news;
  bool showed_progress = false;
  client::Exporter exporter(NIGHTSHIFT_BIN "/nightshift", folder.path("exports"),
                            [&](const std::string& text) {
                              if (text.ends_with('%')) {
                                showed_progress = true;
                              } else {
                                news.push_back(text);
                              }
                            });
  replay::Replay whole = replay::Replay::from_file(record_a_win(folder));
  replay::ViewRecorder opening(whole.header().briefing());
  for (Ticks tick{0}; tick < Ticks(10); ++tick) opening.add(whole.frame(tick).snapshot());
  exporter.save_clip(opening.replay());
  exporter.save_photograph(opening.replay());
  exporter.export_replay(folder.write("bad.nstape", "not a replay"));
  for (const auto end = std::chrono::steady_clock::now() + 2 * patience;
       news.size() < 5 && std::chrono::steady_clock::now() < end;) {
    exporter.update();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  ASSERT_EQ(news.size(), 5U);
  EXPECT_THAT(news[3], testing::EndsWith("-clip.mp4"));
  EXPECT_THAT(news[4], testing::EndsWith("-photo.png"));
  EXPECT_THAT(news[2],
              testing::AllOf(StartsWith("It could not be saved"), HasSubstr("bad.nstape")));
  EXPECT_TRUE(showed_progress);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path("exports")), {}), 2);
}

TEST(Program, TheManualsExamplesWorkAsWritten) {
  const std::string settings = manual_example("playing.md", "toml", 0);
  const std::string screenshots = manual_example("playing.md", "sh", 1);
  EXPECT_TRUE(ui::parse_settings({"example", settings}).settings.comfort.no_flash);

  const ScratchFolder folder;
  run_tool({"sh", "-ec", R"(cd "$1"; PATH="$2:$PATH"; )" + screenshots, "sh", folder.path(),
            NIGHTSHIFT_BIN},
           isolated(folder));
  EXPECT_THAT(folder.read("pit.png"), StartsWith("\x89PNG"));
}

TEST(Program, PlaysATapeSeeksInItAndShowsItsFootageAtTheEnd) {
  WindowDriver driver;
  driver.start_game({"--replay", record_a_win(driver.home)});
  driver.await(Screen::watching);
  const auto bar_is_full = [&] { return driver.colour({{490, 417}, {30, 4}}).g > 130; };
  driver.display.tap({platform::Key::space, platform::Key::end});
  driver.await("the end of the tape", bar_is_full);
  driver.keep_picture("tape-end");
  driver.display.tap({platform::Key::home, platform::Key::period, platform::Key::digit_3});
  driver.await("the start of the tape", [&] { return !bar_is_full(); });
  driver.keep_picture("tape-overhead");
  driver.display.tap({platform::Key::space, platform::Key::end});
  driver.await(Screen::footage);
  driver.display.tap({platform::Key::escape});
  driver.await(Screen::watching);
}

TEST(Program, WarnsOnceAndRemembersAnOption) {
  WindowDriver driver;
  std::filesystem::remove(driver.home.path("nightshift/settings.toml"));
  driver.start_game();
  driver.await(Screen::notice);
  const render::Image still = driver.display.picture();
  driver.keep_picture("notice");
  driver.display.tap({platform::Key::down, platform::Key::enter});
  driver.await(Screen::options);
  driver.display.tap({platform::Key::escape});
  driver.await(Screen::notice);
  EXPECT_TRUE(driver.display.picture().rgb == still.rgb);
  driver.display.tap({platform::Key::f11});
  driver.await("fullscreen", [&] { return driver.display.picture().size == VirtualDisplay::size; });
  driver.display.tap({platform::Key::f11});
  driver.await("a window",
               [&] { return driver.display.picture().size == WindowDriver::window_size; });
  EXPECT_EQ(driver.home.read("nightshift/settings.toml"), "") << "or it would not warn next time";

  driver.display.tap({platform::Key::enter});
  driver.await(Screen::title);
  driver.display.tap({platform::Key::up, platform::Key::left, platform::Key::enter,
                      platform::Key::tab, platform::Key::tab, platform::Key::down,
                      platform::Key::down, platform::Key::enter});
  driver.await("fullscreen", [&] { return driver.display.picture().size == VirtualDisplay::size; });
  driver.display.tap({platform::Key::escape, platform::Key::up, platform::Key::enter});
  EXPECT_EQ(driver.game->wait(patience), 0);
  EXPECT_EQ(driver.errors(), "");

  driver.start_game();
  driver.await(Screen::title);
  driver.await("fullscreen", [&] { return driver.display.picture().size == VirtualDisplay::size; });
  driver.display.tap({platform::Key::f11});
  driver.await("a window",
               [&] { return driver.display.picture().size == WindowDriver::window_size; });
}

TEST(Program, NamesKeysAfreshWhenTheLayoutChanges) {
  WindowDriver driver;
  // Behind the first run's notice nothing moves, so only a label can change the picture.
  std::filesystem::remove(driver.home.path("nightshift/settings.toml"));
  driver.start_game();
  driver.await(Screen::notice);
  driver.display.tap(
      {platform::Key::down, platform::Key::enter, platform::Key::page_up, platform::Key::page_up});
  const ui::Page keys = ui::first_page_of(ui::OptionsMenu(ui::Topic::keys));
  const auto first_key = [&](ui::Action action) {
    const std::string_view name = ui::actions[static_cast<std::size_t>(action)].label;
    const ui::Rect row = ui::area_of(keys, std::string(name) + " 1");
    return ui::Rect{{row.end().x - 140, row.at.y}, {140, row.size.y}};
  };
  const ui::Rect use_key = first_key(ui::Action::use);
  const ui::Rect keys_tab = ui::area_of(keys, "tabs");
  driver.await("the page of keys",
               [&] { return driver.colour({keys_tab.at, {keys_tab.size.x, 2}}).r > 80; });
  const glm::vec3 forward = driver.colour(first_key(ui::Action::forward));
  const glm::vec3 use = driver.colour(use_key);
  driver.display.set_layout("fr");
  driver.await("Z for W", [&] { return driver.colour(first_key(ui::Action::forward)) != forward; });
  EXPECT_EQ(driver.colour(use_key), use);
  driver.keep_picture("azerty");
  driver.display.set_layout("ru");
  driver.await("W again", [&] { return driver.colour(first_key(ui::Action::forward)) == forward; });
}

TEST(Program, CtrlCStillSavesTheRecording) {
  WindowDriver driver;
  driver.begin_shift({"--record", driver.home.path("tape.nstape")});
  // A terminal signals the whole job.
  kill(local_server_of(*driver.game), SIGINT);
  driver.game->signal(SIGINT);
  EXPECT_EQ(driver.game->wait(patience), 0);
  EXPECT_EQ(client::Playback::from_file(driver.home.path("tape.nstape")).damage(), "");
}

TEST(Program, SaysThatItsServerDiedStartsAnotherAndTakesItAlongWhenKilled) {
  WindowDriver driver;
  driver.begin_shift();
  kill(local_server_of(*driver.game), SIGKILL);
  driver.await(Screen::problem);
  driver.keep_picture("no-signal");
  driver.game->signal(SIGPIPE);
  driver.click(ui::problem_page(ui::Style({}), ""), "MAIN MENU");
  driver.await(Screen::title);
  driver.display.tap({platform::Key::enter});
  driver.await(Screen::play);

  const int second = local_server_of(*driver.game);
  ASSERT_TRUE(is_running(second));
  driver.game->signal(SIGKILL);
  driver.await("the end of its server", [&] { return !is_running(second); });
}

}  // namespace
}  // namespace nightshift::THIS_FILE
