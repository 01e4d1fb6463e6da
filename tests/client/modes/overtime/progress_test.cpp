// Tests what a game of Overtime on a real server adds to the player's progress.
#include <gmock/gmock.h>

#include <deque>

#include "client/app/game_source.hpp"
#include "tests/support/eventually.hpp"

namespace nightshift::THIS_FILE {
namespace {

// With no hideout, the lesson ends after the light and the creep.
constexpr const char* bare_room = R"(
name = "Bare room"
sight = 30
block = [{ kind = "floor", at = [0, -1, 0], size = [60, 1, 60] }]
marker = [
  { kind = "player", at = [0, 0, 20] },
  { kind = "grinny", at = [-7, 0, 7] },
  { kind = "exit", at = [0, 1.4, 4] },
  { kind = "hiding_place", at = [0, 0, 0] },
  { kind = "tape_player", at = [0, 0, -2] },
  { kind = "vent", at = [7, 0, 7] },
])";

class OvertimeProgress : public testing::Test {
 protected:
  void SetUp() override { setenv("XDG_DATA_HOME", home.path().c_str(), 1); }
  void TearDown() override { unsetenv("XDG_DATA_HOME"); }

  // Plays until `done`, and returns the progress that is then on the disk.
  ui::Progress play(const client::Launch& launch, const client::SiteChoice& choice,
                    const Input& input, const std::function<bool(const View&)>& done) const {
    return play(launch, {.command = ui::Command::begin, .mode = "overtime", .site = choice}, {},
                input, done);
  }

  // Asks for each of `choices` in turn, once it is on offer.
  ui::Progress play(const client::Launch& launch, const ui::Requests& opening,
                    std::deque<std::string> choices, const Input& input,
                    const std::function<bool(const View&)>& done) const {
    const client::Tell ignore = [](const std::string&) {};
    client::GameSource source(launch, ignore);
    source.obey(opening, {});
    auto last = std::chrono::steady_clock::now();
    EXPECT_TRUE(eventually([&] {
      const auto now = std::chrono::steady_clock::now();
      source.update(std::chrono::duration<double>(now - std::exchange(last, now)).count(), input,
                    1);
      const client::FrameState* frame_state = source.context().frame_state;
      if (frame_state == nullptr) return false;
      if (!choices.empty() && find_kind(frame_state->view.interactions, choices[0]) != nullptr) {
        source.obey({.interaction = {choices[0]}}, {});
        choices.pop_front();
      }
      return done(frame_state->view);
    }));
    return client::ProgressStore(home.path("nightshift"), ignore).progress();
  }

  ScratchFolder home;
};

TEST_F(OvertimeProgress, AnEndingSetsTheRecordOfItsPairUnlessThePlayerChangedTheRulesOrHadBots) {
  const std::string quick =
      home.write("quick.toml",
                 "grinny = { grace = 0, speed = 12 }\npace.creep = 12\nsight.lit_range = 40\n"
                 "director = { hint_gap = 0.5, hint_radius = 1 }\nprowl = { first_share = 1, "
                 "last_share = 1 }\n");
  const RunningServer server({"--tuning", quick});
  const auto has_lost = [](const View& view) { return view.phase == Phase::lost; };
  const client::Launch changed{.connect = server.address, .server_flags = {"--tuning", quick}};
  EXPECT_THAT(play(changed, {"hall", "easy"}, {.light = true}, has_lost).records,
              testing::IsEmpty());
  const ui::Requests hosting{.command = ui::Command::book,
                             .mode = "overtime",
                             .join_request = {.server = to_string(server.address)}};
  EXPECT_THAT(play({.connect = server.address}, hosting, {"add_bot", "start", "give_up"},
                   {.light = true}, has_lost)
                  .records,
              testing::IsEmpty());
  EXPECT_THAT(play({.connect = server.address}, {"", "hard"}, {.light = true}, has_lost).records,
              testing::ElementsAre(testing::Key(ui::SiteKey("hall", "hard"))));
}

TEST_F(OvertimeProgress, TheLessonIsLearntAtItsLastStep) {
  const RunningServer server({"--level", home.write("room.toml", bare_room), "--tuning",
                              home.write("one.toml", "tapes = { count = 1, delay = 0.1 }")});
  const auto learnt_by = [&](const std::string& objective) {
    return play({.connect = server.address}, {.lesson = true}, {.forward = 0.4F, .light = false},
                [&](const View& view) {
                  const Objective* step = find_kind(view.objectives, objective);
                  return step != nullptr && (step->total == 1 || step->done > step->total / 2);
                })
        .lesson_learnt;
  };
  EXPECT_FALSE(learnt_by("learn_creep"));
  EXPECT_TRUE(learnt_by("find_tape"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
