// Tests what spectators are shown of a level and a view. tests/e2e/spectate tests the programs
// themselves.
#include <gmock/gmock.h>

#include <clocale>
#include <thread>

#include "proto/protocol.pb.h"
#include "shared/modes/overtime/kinds.hpp"
#include "shared/net/link.hpp"
#include "tests/support/night_game.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/lab/batch/arena.hpp"
#include "tools/lab/spectate/channel.hpp"
#include "tools/lab/spectate/readout.hpp"
#include "tools/lab/spectate/terminal/dashboard.hpp"
#include "tools/lab/spectate/terminal/playhead.hpp"
#include "tools/lab/spectate/words.hpp"

namespace nightshift::lab::spectate::THIS_FILE {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Briefing yard_with(std::vector<Block> blocks) {
  blocks.push_back({.kind = "floor", .at = {0, -1, 0}, .size = {30, 1, 30}});
  return {.mode = "later_mode",
          .level = {.blocks = std::move(blocks)},
          .player = {.height = 1.75F, .eye_height = 1.6F, .step_height = 0.35F},
          .player_gaze = {.angle = 0.5F, .lit_range = 12, .dark_range = 3},
          .grinny_gaze = Gaze{.angle = 1, .lit_range = 14, .dark_range = 8}};
}

// The same view on every tenth tick. A player stands at the origin, facing north.
struct Still final : Footage {
  explicit Still(Briefing terms) : Footage("still", std::move(terms)) { last = Ticks(100); }

  View view_at(Ticks tick) override {
    view.tick = Ticks((tick.count() + 9) / 10 * 10);
    return view;
  }
  Ticks tick_before(Ticks tick) const override { return Ticks((tick.count() - 1) / 10 * 10); }

  View view{.entities = {{.id = EntityId(1), .kind = "player", .state = "alive", .beam = true}}};
};

// How far a cone reaches along its middle.
float reach(Still& still, std::string_view kind) {
  const Sketch sketch = sketch_of(still, Ticks(0));
  const Shape* cone = find_kind(sketch.drawing.areas, kind);
  if (cone == nullptr) return 0;
  return glm::distance(cone->points.front(), cone->points[(cone->points.size() + 1) / 2]);
}

std::string screen_of(Still& still, int width, int height, int zoom = 1) {
  Grid grid(width, height);
  Legend legend;
  draw_dashboard(
      grid, still, sketch_of(still, still.last),
      Controls{.transport = "PAUSED", .notice = "A note.", .keys = L"q quit", .zoom = zoom},
      legend);
  return grid.as_text();
}

constexpr glm::vec3 ahead{0, 0, -5.5F};
constexpr glm::vec3 barrier{8, 3, 1};

TEST(Cones, AreCutByWallsAndShutDoorsButNotByShelves) {
  Still wall(yard_with({{.at = ahead, .size = barrier}}));
  EXPECT_NEAR(reach(wall, area_kind::beam), 5, 0.1);
  Still shelf(yard_with({{.at = ahead, .size = barrier, .opaque = false}}));
  EXPECT_NEAR(reach(shelf, area_kind::beam), 12, 0.1);
  Still door(yard_with({{.at = ahead, .size = barrier, .door = true}}));
  EXPECT_NEAR(reach(door, area_kind::beam), 5, 0.1);
  door.view.open_doors.set(0);
  EXPECT_NEAR(reach(door, area_kind::beam), 12, 0.1);
  door.view.entities[0].beam = false;
  EXPECT_EQ(reach(door, area_kind::beam), 0);
  EXPECT_NEAR(reach(door, area_kind::glimpse), 3, 0.1);
}

Briefing overtime_yard() {
  Briefing briefing =
      yard_with({{.kind = "shelf", .at = ahead, .size = barrier, .opaque = false, .door = true},
                 {.kind = "lockers", .at = {6, 0, 6}, .size = {1, 1.9F, 0.5F}}});
  briefing.mode = "overtime";
  return briefing;
}

TEST(Overtime, FurnitureStandsOrLiesButIsNeverADoor) {
  Still still(overtime_yard());
  EXPECT_THAT(
      screen_of(still, 100, 40),
      testing::AllOf(HasSubstr("furniture"), Not(HasSubstr("wreckage")), Not(HasSubstr("door"))));
  still.view.open_doors.set(0);
  EXPECT_THAT(
      screen_of(still, 100, 40),
      testing::AllOf(HasSubstr("wreckage"), Not(HasSubstr("furniture")), Not(HasSubstr("door"))));
}

TEST(Overtime, AHiddenPlayerIsDrawnInTheHideoutThatGrinnySearches) {
  Still still(overtime_yard());
  EXPECT_THAT(screen_of(still, 100, 40), HasSubstr("h hideout"));
  Entity& player = still.view.entities[0];
  player.pose = pose_kind::hidden;
  player.look = first_hideout_id;
  still.view.entities.push_back({.kind = "grinny", .state = "stalking", .pose = "searching"});
  still.view.entities.push_back({.kind = "door", .state = "latched", .position = {-6, 0, 6}});
  EXPECT_EQ(find_kind(sketch_of(still, Ticks(0)).drawing.pins, "player")->at, glm::vec2(6, 6));
  EXPECT_THAT(screen_of(still, 100, 40),
              testing::AllOf(HasSubstr("@ hidden player"), HasSubstr("searching"),
                             HasSubstr("B latched door")));
  // A server may name a hideout that the level lacks.
  ++still.view.entities[0].look;
  EXPECT_EQ(find_kind(sketch_of(still, Ticks(0)).drawing.pins, "player")->at, glm::vec2(0));
}

TEST(Cones, AShelfHidesOnlyAnUnlitPlayerFromGrinny) {
  Still still(yard_with({{.at = ahead, .size = barrier, .opaque = false}}));
  still.view.entities = {{.kind = "grinny", .state = "stalking"}};
  EXPECT_NEAR(reach(still, area_kind::lit_gaze), 14, 0.1);
  EXPECT_NEAR(reach(still, area_kind::dark_gaze), 5, 0.1);
  still.view.entities[0].state = "hiding";
  EXPECT_EQ(reach(still, area_kind::lit_gaze), 0);
}

TEST(LevelMap, FindsFloorsAndPassesOverPlatformsAndCeilings) {
  const LevelMap map(yard_with({{.kind = "stage", .size = {7, 0.3F, 7}},
                                {.kind = "gallery", .at = {0, 3.5F, 0}, .size = {20, 0.5F, 6}},
                                {.kind = "ceiling", .at = {0, 8, 0}, .size = {30, 1, 30}},
                                {.kind = "stairs", .size = {2, 4, 8}, .ramp = true},
                                {.kind = "screen", .size = {4, 3, 0.2F}, .yaw = 1}}));
  const auto kinds = [&](std::size_t floor) {
    std::vector<std::string_view> found;
    for (const Shape& area : map.floors[floor].fixtures.areas) found.push_back(area.kind);
    return found;
  };
  ASSERT_EQ(map.floors.size(), 2);
  EXPECT_THAT(kinds(0), ElementsAre("floor", "platform", "ramp", "wall"));
  EXPECT_THAT(kinds(1), ElementsAre("floor", "ramp"));
  EXPECT_EQ(map.floor_of({0, 1.4F, 0}), 0);
  EXPECT_EQ(map.floor_of({0, 4, 0}), 1);
  const Points& turned = map.floors[0].fixtures.areas.back().points;
  EXPECT_NEAR(glm::distance(glm::normalize(turned[3] - turned[0]), heading(1)), 0, 1e-4);
}

TEST(Dashboard, NamesKindsThatItDoesNotKnowInPlainText) {
  Still still(yard_with({}));
  still.view.entities.push_back({.kind = "fuse_box", .position = {8, 0, 8}});
  still.view.objectives.push_back({"mend_fuses", 1, 3});
  still.events.push_back({.tick = Ticks(60), .kind = "power_cut\x1b[2J"});
  const std::string screen = screen_of(still, 100, 30);
  EXPECT_THAT(screen, HasSubstr(" f "));
  EXPECT_THAT(screen, HasSubstr("f fuse box"));
  EXPECT_THAT(screen, HasSubstr("mend fuses 1/3"));
  EXPECT_THAT(screen, HasSubstr("power cut?[2J"));
  EXPECT_THAT(screen, Not(HasSubstr("\x1b")));
}

TEST(Dashboard, FitsAnySizeWithAnyLevel) {
  std::setlocale(LC_CTYPE, "C.UTF-8");
  for (const Briefing& briefing : {Briefing(), yard_with({{.size = {400, 3, 0}}})}) {
    Still still(briefing);
    still.view.mind = {.thought = {.why = "日本語日本語日本語日本語日本語日本語日本語日本語日本語",
                                   .path = {{1e6F, 0, -1e6F}}}};
    for (int width = 1; width < 90; width += 3) {
      for (const int height : {1, 2, 3, 4, 5, 9, 24})
        ASSERT_EQ(std::ranges::count(screen_of(still, width, height, 1 + width % 2), '\n'), height);
    }
  }
}

TEST(Dashboard, MarksADeathOverTheEventsThatShareItsColumn) {
  Still still(yard_with({}));
  for (const char* kind : {"growl", "caught", "growl"})
    still.events.push_back({.tick = Ticks(50), .kind = kind});
  for (const char* kind : {"growl", "teleport"})
    still.events.push_back({.tick = Ticks(70), .kind = kind});
  EXPECT_THAT(screen_of(still, 80, 24), testing::ContainsRegex("PAUSED +=+X=+H=+O"));
}

TEST(Dashboard, KeepsAScriptsLabelsOnTheMapAtAnySize) {
  std::setlocale(LC_CTYPE, "C.UTF-8");
  Still still(yard_with({}));
  const auto label = [](glm::vec3 at, std::string text) {
    return Mark{.shape = Mark::Shape::label, .at = at, .text = std::move(text)};
  };
  still.view.mind = {.thought = {.marks = {label({-14, 0, -14}, "north-west corner"),
                                           label({5, 0, 8}, "日本語日本語日本語日本語"),
                                           label({4, 0, 8}, "over"), label({900, 0, 0}, "far")}}};
  EXPECT_THAT(screen_of(still, 100, 30),
              testing::AllOf(HasSubstr("\nnorth-west corner"), HasSubstr("over"),
                             HasSubstr("日本語日本語日本語日本語"), Not(HasSubstr("far"))));
  for (int width = 1; width < 40; ++width) {
    for (const int height : {5, 6, 24})
      ASSERT_EQ(std::ranges::count(screen_of(still, width, height), '\n'), height);
  }
}

TEST(Readout, DoesNotCallAPlayerWhoFallsDuringAnAttackCaught) {
  const View view{
      .entities = {{.id = EntityId{1}, .kind = "player", .state = "lost"},
                   {.id = EntityId{2}, .kind = "player", .state = "lost", .position = {0, -7, 0}},
                   {.id = EntityId{9}, .kind = "grinny", .state = "attacking"}},
      .mind = Mind{}};
  Readout readout;
  add_thought(yard_with({}), view, readout);
  EXPECT_EQ(readout.grinny.at(0).caption.text, "player 1, caught");
}

TEST(ReasonLog, TellsEachChangeOfReasonOrScriptButNotOfANumber) {
  ReasonLog log;
  const auto told = [&](int tick, std::string_view why, std::string_view error = "") {
    std::vector<std::string> captions;
    for (const Event& event : log.note(Ticks(tick), why, error))
      captions.push_back(caption_of(event).text);
    return captions;
  };
  EXPECT_THAT(told(10, "closing from 12 m"), ElementsAre("Why: closing from 12 m"));
  EXPECT_THAT(told(20, "closing from 3.5 m"), ElementsAre());
  EXPECT_THAT(told(30, ""), ElementsAre());
  EXPECT_THAT(told(40, "lurking"), ElementsAre("Why: lurking"));
  EXPECT_THAT(told(50, "", "a.lua:1: no"), ElementsAre("The script fails: a.lua:1: no"));
  EXPECT_THAT(told(60, "lurking", "a.lua:1: no"), ElementsAre("Fallback: lurking"));
  EXPECT_THAT(told(70, "lurking"), ElementsAre("The fallback is no longer needed", "Why: lurking"));
  EXPECT_EQ(log.last_before(Ticks(5)), "");
  EXPECT_EQ(log.last_before(Ticks(35)), "closing from 3.5 m");
  EXPECT_EQ(log.last_before(Ticks(55)), "") << "the fallback has given none";
}

TEST(Playhead, StepsByViewsAndRejoinsALiveGameOnCatchingUp) {
  Still still(yard_with({}));
  Playhead playhead(true);
  playhead.advance(0, still);
  playhead.step_back(still);
  playhead.step_back(still);
  playhead.step_on(still);
  still.last = Ticks(200);
  playhead.advance(1, still);
  EXPECT_EQ(still.view_at(playhead.tick()).tick, Ticks(90));

  playhead.toggle_pause(still);
  playhead.advance(1, still);
  EXPECT_FALSE(playhead.following());
  playhead.advance(1, still);
  EXPECT_TRUE(playhead.following());
  EXPECT_EQ(playhead.tick(), still.last);
}

// A player who stands still in a lockstep game, and a spectator who has joined it.
struct LiveGame : testing::Test {
  LiveGame() {
    request.mutable_join()->set_lockstep(true);
    ask();
    until([&] { return footage() != nullptr; });
  }

  void ask() {
    request.set_id(request.id() + 1);
    player.send(request);
    while (player.receive(answer, test_patience) && answer.id() != request.id()) continue;
  }

  void step(std::uint32_t ticks) {
    request.mutable_step()->set_ticks(ticks);
    ask();
    until([&] { return footage()->last.count() == answer.snapshot().tick(); });
  }

  void until(const std::function<bool()>& done) const {
    for (const auto deadline = Clock::now() + test_patience; !done(); source->update()) {
      if (Clock::now() > deadline) throw std::runtime_error("it never happened");
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }

  std::shared_ptr<Footage> footage() const { return source->receive("").footage; }

  RunningServer server;
  net::Link player{server.address};
  pb::ClientMessage request;
  pb::ServerMessage answer;
  std::unique_ptr<Source> source = connect_to(server.address);
};

TEST_F(LiveGame, ARetryIsNewFootageAndTheOldCanStillBeWoundBack) {
  const std::shared_ptr<Footage> lost = footage();
  while (lost->growing) step(500);
  request.mutable_interact()->set_kind("retry");
  ask();
  until([&] { return footage() != lost; });
  EXPECT_TRUE(footage()->growing);
  EXPECT_TRUE(footage()->events.empty());
  EXPECT_EQ(lost->view_at(lost->last).phase, Phase::lost);
  EXPECT_EQ(lost->view_at(Ticks(1)).tick, Ticks(500));
  EXPECT_EQ(lost->tick_before(Ticks(1000)), Ticks(500));
  EXPECT_EQ(std::ranges::count(lost->events, event_kind::caught, &Event::kind), 1);
}

TEST_F(LiveGame, ATeleportIsDrawnToWhereGrinnyLandedThoughItHasWalkedOn) {
  step(600);
  step(301);
  const glm::vec3 landing = footage()->view_at(Ticks(901)).mind->senses.position;
  step(60);
  const Sketch sketch = sketch_of(*footage(), Ticks(961));
  const Shape* jump = find_kind(sketch.drawing.lines, line_kind::jump);
  ASSERT_NE(jump, nullptr);
  EXPECT_THAT(jump->points, ElementsAre(glm::vec2(0, -14), flat(landing)));
  EXPECT_NE(find_kind(sketch.drawing.pins, entity_kind::grinny)->at, flat(landing));
}

TEST_F(LiveGame, ASessionThatIsNotThereIsAskedForOnlyWhileSomeoneWaitsForIt) {
  Channel channel(server.address, "later", "");
  Clock::time_point now = Clock::now();
  until([&] {
    channel.update(now);
    return !channel.receive(now).notice.empty();
  });
  net::Link host(server.address);
  pb::ClientMessage join;
  join.mutable_join()->set_session("later");
  join.mutable_join()->set_lockstep(true);
  host.send(join);
  ASSERT_TRUE(host.receive(answer, test_patience) && answer.has_joined());

  now += std::chrono::seconds(30);
  for (int round_trip = 0; round_trip < 20; ++round_trip) {
    channel.update(now);
    step(1);
  }
  EXPECT_TRUE(channel.is_refused());
  until([&] {
    channel.update(now);
    return channel.receive(now).footage != nullptr;
  });
}

TEST_F(LiveGame, ALockedSessionIsWatchedWithItsPasswordAndItsPlayersAreNamed) {
  net::Link host(server.address);
  pb::ClientMessage join;
  join.mutable_join()->set_session("locked");
  join.mutable_join()->set_password("sesame");
  join.mutable_join()->set_name("Ann");
  join.mutable_join()->set_gather(true);
  host.send(join);
  ASSERT_TRUE(host.receive(answer, test_patience) && answer.has_joined());
  until([&] {
    return source->receive("locked").notice.find("NIGHTSHIFT_PASSWORD") != std::string::npos;
  });

  source = connect_to(server.address, "sesame");
  until([&] { return source->receive("locked").footage != nullptr; });
  Footage& seen = *source->receive("locked").footage;
  EXPECT_EQ(read_out(seen.briefing, seen.view_at(Ticks(0))).players.at(0).caption.text,
            "Ann: light on");
}

struct NightStill : testing::Test {
  Sketch sketch(std::optional<std::size_t> floor = std::nullopt) {
    still.view = game.view(std::nullopt);
    still.events.assign(game.events.begin(), game.events.end());
    return sketch_of(still, still.last, floor);
  }

  NightGame game;
  Still still{sim::briefing_of(game.rules)};
};

TEST_F(NightStill, HasAFloorForEachOfTheRoomsAndFollowsThePlayerUnlessOneIsChosen) {
  ASSERT_EQ(still.map.floors.size(), 3U);
  const auto has = [](const Sketch& shown, std::string_view kind) {
    return std::ranges::count(shown.drawing.pins, kind, &Pin::kind);
  };
  game.adjust("go hopper");
  EXPECT_EQ(sketch().floor, 0U);
  EXPECT_EQ(has(sketch(), entity_kind::cast), 0);
  EXPECT_EQ(has(sketch(2), entity_kind::cast), 6);
  EXPECT_EQ(has(sketch(2), entity_kind::grinny), 0) << "it is away";
  EXPECT_THAT(screen_of(still, 140, 60),
              testing::AllOf(HasSubstr("Generator"), Not(HasSubstr("Office "))));
}

TEST_F(NightStill, PutsTheNightAndItsEventsIntoWords) {
  for (const char* operation :
       {"go bay_2", "give winding_key", "stop Snaps", "fire power_cut", "minute 2"})
    game.adjust(operation);
  sketch();
  const std::string screen = screen_of(still, 150, 50);
  for (const char* words : {"floor 3/3", "night 1, 06:02, round, 8:00 left", "Power     failed",
                            "In        Bay 2", "winding key", "crocodile husk", "(Generator)",
                            "The power fails", "A heart stops", "X husk"})
    EXPECT_THAT(screen, HasSubstr(words));
  EXPECT_EQ(caption_of({.kind = "spoke", .text = "{0}\x1B[2J"}).text, "\"{0}?[2J\"");
}

TEST(LongReplay, KeepsFewSamplesAndStillHasItsTrailsWhereverItIsSought) {
  const ScratchFolder folder;
  const std::string path = folder.write("long.nstape", "");
  const std::string tuning = folder.write("asleep.toml", "grinny.grace = 2000");
  Arena({.content = {.tuning = {tuning}}, .bot = "idle", .max_ticks = 72'001, .record = path})
      .play(0, {});
  const std::shared_ptr<Footage> footage = open_replay(path)->receive("").footage;
  EXPECT_LT(footage->samples.size(), 250U);
  for (const int tick : {50'000, 50'030, 49'990, 72'001, 1'000}) {
    const Sketch sketch = sketch_of(*footage, Ticks(tick));
    const Shape* trail = find_kind(sketch.drawing.lines, line_kind::player_trail);
    ASSERT_NE(trail, nullptr);
    EXPECT_EQ(std::ssize(trail->points), trail_time / sample_period + 1) << tick;
  }
}

TEST(Wanted, ForgetsWhatWasAskedForLongestAgo) {
  using std::chrono::seconds;
  const Clock::time_point start;
  Wanted<std::size_t, int> wanted;
  for (std::size_t key = 0; key < max_wanted; ++key) wanted.add(key, 0, start + seconds(key));
  const Clock::time_point later = start + wanted_for;
  wanted.find(0, later);
  wanted.add(max_wanted, 0, later);
  EXPECT_EQ(wanted.find(1, later), nullptr);
  wanted.forget_unwanted(later + wanted_for);
  EXPECT_EQ(wanted.find(2, later), nullptr);
  EXPECT_NE(wanted.find(0, later), nullptr);
}

}  // namespace
}  // namespace nightshift::lab::spectate::THIS_FILE
