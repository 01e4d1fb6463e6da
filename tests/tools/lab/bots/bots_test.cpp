#include <gmock/gmock.h>

#include "server/bots/driver.hpp"
#include "server/bots/skills/perception.hpp"
#include "server/modes/overtime/rules/state.hpp"
#include "server/session/game.hpp"
#include "server/sim/views.hpp"
#include "tests/support/error_message.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/seeds.hpp"
#include "tools/lab/batch/arena.hpp"
#include "tools/lab/bots/scripted_player.hpp"
#include "tools/lab/simulate.hpp"

namespace nightshift::THIS_FILE {
namespace {

constexpr sim::Seat seat{0};

class Bots : public testing::Test {
 protected:
  // What must hold on every tick of every game, whoever plays it.
  void check_tick(const sim::State& before, const sim::State& now) const {
    const sim::Rules& rules = setup->rules;
    const Body& player = now.players[0].body;
    const Body& grinny = now.grinny.body;
    ASSERT_LE(flat_distance(before.players[0].body.position, player.position), 4.51 / 60);
    ASSERT_LE(std::abs(wrap_angle(player.yaw - before.players[0].body.yaw)), 8.001 / 60);
    ASSERT_FALSE(rules.solids.overlaps(player.position, rules.tuning.player, {}));
    ASSERT_FALSE(rules.solids.overlaps(grinny.position, rules.tuning.grinny.physique, {}));
    if (now.grinny.teleports == before.grinny.teleports) {
      ASSERT_LE(flat_distance(before.grinny.body.position, grinny.position), 3.61 / 60);
    } else {
      ASSERT_FALSE(before.grinny.seen);
      ASSERT_GE(flat_distance(player.position, grinny.position), 5);
    }
  }

  std::uint64_t wins(const std::string& name, std::uint64_t seeds) const {
    std::uint64_t won = 0;
    for (std::uint64_t seed = 0; seed < seeds && !HasFailure(); ++seed) {
      session::Game game(setup, seed, {&seat, 1});
      const std::unique_ptr<bots::Bot> bot = lab::make_bot(name, plan, seed);
      View view;
      sim::Events events;
      while (!has_ended(game.state().phase) && game.state().tick < std::chrono::minutes(5) &&
             !HasFailure()) {
        const sim::State before = game.state();
        sim::fill_view(game.rules(), before, seat, view);
        game.apply(sim::command::Steer{seat, bot->play(view, events)});
        events.clear();
        game.advance(events);
        check_tick(before, game.state());
      }
      EXPECT_TRUE(has_ended(game.state().phase)) << name << " with seed " << seed;
      won += game.state().phase == Phase::won ? 1 : 0;
    }
    return won;
  }

  // The tick on which a bot at the start, facing north, first knows where a sleeping Grinny is.
  std::optional<Ticks> notices(glm::vec3 grinny, bool beam, std::uint64_t seed = 0) const {
    bots::Perception perception(plan, Random{seed});
    const Entity self{.position = {0, 0, 8}, .beam = beam};
    View view{.entities = {self, {.kind = "grinny", .state = "dormant", .position = grinny}}};
    for (; view.tick < Ticks(60); ++view.tick) {
      perception.observe(view, self, {});
      if (perception.grinny()) return view.tick;
    }
    return std::nullopt;
  }

  std::shared_ptr<const session::Setup> setup = session::load_setup("classic", {});
  lab::FloorPlan plan{sim::briefing_of(setup->rules)};
};

TEST_F(Bots, TheRusherAlwaysWinsAndTheIdlerNever) {
  const std::uint64_t seeds = seeds_to_try(10);
  EXPECT_EQ(wins("rusher", seeds), seeds);
  EXPECT_EQ(wins("idle", seeds), 0);
}

TEST_F(Bots, CarePaysWhenGrinnyIsAwakeFromTheStart) {
  const std::vector<TextFile> tuning{{"awake.toml", "grinny.grace = 0"}};
  setup = session::retuned(*setup, tuning);
  const std::uint64_t seeds = seeds_to_try(30);
  const std::uint64_t careless = wins("careless", seeds);
  EXPECT_GT(careless, 0);
  EXPECT_GT(wins("careful", seeds), careless + seeds / 5);
}

// tools/sweep makes this the full measure of Overtime's balance.
TEST(OvertimeBots, OnlyCareWinsAndAWinTakesThreeToEightMinutes) {
  const auto share_won = [](const lab::Summary& summary) {
    EXPECT_EQ(summary.timed_out + summary.script_errors, 0);
    return static_cast<double>(summary.won) / static_cast<double>(summary.runs);
  };
  const auto record_of = [](const std::string& bot) {
    return lab::simulate({.mode = "overtime", .runs = seeds_to_try(60), .bot = bot});
  };
  const lab::Summary careful = record_of("careful");
  EXPECT_THAT(share_won(careful), testing::AllOf(testing::Ge(0.55), testing::Le(0.9)));
  EXPECT_THAT(to_seconds(careful.median_win.value()),
              testing::AllOf(testing::Ge(180), testing::Le(480)));
  EXPECT_EQ(share_won(record_of("idle")), 0);
  for (const char* bot : {"careless", "rusher"}) EXPECT_LE(share_won(record_of(bot)), 0.15) << bot;
}

TEST(OvertimeBots, ThoseWhoLoseWouldWinWithGrinnyAsleep) {
  const ScratchFolder folder;
  const session::ContentPaths asleep{
      .tuning = {folder.write("asleep.toml", "grinny.grace = 9999")}};
  for (const char* bot :
       {"careless", "rusher", "starer", "circler", "looper", "avoider", "hider", "thrower"})
    EXPECT_EQ(lab::simulate({.mode = "overtime", .content = asleep, .runs = 5, .bot = bot}).won, 5)
        << bot;
}

// A trick's losses say something about the rules only if the bot plays the trick well.
TEST(OvertimeBots, ASingleTrickBeatsAGrinnyThatForgetsButNotOneThatLearns) {
  const ScratchFolder folder;
  const session::ContentPaths forgetful{
      .tuning = {
          folder.write("forgetful.toml", "pace.boldness_lasts = 1\nlearning.circling_time = 999")}};
  for (const char* bot : {"starer", "circler", "looper"}) {
    lab::GameOptions game{.mode = "overtime", .runs = 4, .bot = bot, .tell = true};
    EXPECT_LE(lab::simulate(game).won, 1) << bot;
    game.content = forgetful;
    EXPECT_GE(lab::simulate(game).won, 3) << bot;
  }
}

TEST(OvertimeBots, EveryDeathFollowsAGrowlAndNoBotTurnsTooFast) {
  const auto setup = session::load_setup("overtime", {});
  const lab::FloorPlan plan(sim::briefing_of(setup->rules));
  for (std::uint64_t seed = 0; seed < seeds_to_try(20); ++seed) {
    session::Game game(setup, seed, {&seat, 1});
    const sim::State& state = game.state();
    const std::vector<std::string> names = lab::bot_names("overtime");
    bots::Driver driver(lab::make_bot(names[seed % names.size()], plan, seed), seat);
    std::vector<Ticks> growls;
    for (sim::Events events; state.phase == Phase::playing;) {
      driver.play(game);
      const sim::Player& player = state.players[0];
      ASSERT_LE(std::abs(wrap_angle(player.input.yaw - player.body.yaw)), 8.001 / 60);
      events.clear();
      game.advance(events);
      driver.hear(events);
      if (find_kind(events, event_kind::growl) != nullptr) growls.push_back(state.tick);
    }
    const auto warned = [&](Ticks growl) {
      return state.tick - growl >= std::chrono::seconds(1) &&
             state.tick - growl <= std::chrono::seconds(7);
    };
    EXPECT_TRUE(state.phase == Phase::won || std::ranges::any_of(growls, warned))
        << "seed " << seed;
  }
}

TEST(OvertimeBots, AreHuntedByAGrinnyThatNeverStalls) {
  const lab::Arena arena({.mode = "overtime"});
  const auto means_to_stand = [](const session::Game& game) {
    constexpr std::array reasons{"lying in wait", "listening at a hideout"};
    Thought thought;
    game.brain().tell(thought);
    return overtime::state_of(game.state()).chore || std::ranges::count(reasons, thought.why) > 0;
  };
  for (std::uint64_t seed = 0; seed < seeds_to_try(10); ++seed) {
    glm::vec3 mark(0);
    Ticks marked{0};
    arena.play(seed, {}, [&](const session::Game& game) {
      const sim::State& state = game.state();
      const sim::Grinny& grinny = state.grinny;
      const bool is_free = !grinny.seen && (grinny.state == sim::GrinnyState::stalking ||
                                            grinny.state == sim::GrinnyState::retreating);
      if (is_free && glm::distance(mark, grinny.body.position) < 0.5F && !means_to_stand(game)) {
        EXPECT_NE(state.tick - marked, std::chrono::seconds(2))
            << "seed " << seed << ", tick " << state.tick.count();
        return;
      }
      mark = grinny.body.position;
      marked = state.tick;
    });
  }
}

TEST_F(Bots, KnowOnlyWhatIsLitAndOnScreen) {
  EXPECT_TRUE(notices({0, 0, -2}, true));
  EXPECT_FALSE(notices({0, 0, -2}, false));
  EXPECT_TRUE(notices({0, 0, 6}, false));
  EXPECT_FALSE(notices({0, 0, -14}, true));
  EXPECT_FALSE(notices({0, 0, 10}, true));
}

TEST_F(Bots, ReactIn200To350Milliseconds) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const double seconds = to_seconds(notices({0, 0, 0}, true, seed).value());
    EXPECT_THAT(seconds, testing::AllOf(testing::Ge(0.2), testing::Le(0.35)));
  }
}

TEST_F(Bots, HearOnlyARoughBearing) {
  bots::Perception perception(plan, Random{1});
  const Event whisper{.kind = "whisper", .position = {0, 0, 10}};
  perception.observe({}, {}, {&whisper, 1});
  perception.observe({.tick = std::chrono::seconds(1)}, {}, {});
  const float miss = glm::distance(perception.grinny().value().position, whisper.position);
  EXPECT_THAT(miss, testing::AllOf(testing::Gt(0.1), testing::Lt(5)));
}

TEST(ScriptedInput, EachValueHoldsUntilALaterLineChangesIt) {
  const std::vector<lab::InputChange> changes =
      lab::parse_inputs({"i",
                         "{\"tick\": 0, \"forward\": 1, \"yaw\": 1.5, \"light\": "
                         "false}\r\n\r\n{\"tick\": 2.0, \"forward\": 0}"});
  lab::ScriptedPlayer player(changes);
  View view{.tick = Ticks(1), .self = Self{EntityId{1}}, .entities = {{.id = EntityId{1}}}};
  EXPECT_EQ(player.play(view, {}), (Input{.forward = 1, .yaw = 1.5, .light = false}));
  ++view.tick;
  EXPECT_EQ(player.play(view, {}), (Input{.forward = 0, .yaw = 1.5, .light = false}));
}

TEST(ScriptedInput, AsksForEachInteractionOnceAndInOrder) {
  const std::vector<lab::InputChange> changes =
      lab::parse_inputs({"i", R"({"tick": 0, "interact": "page", "option": "shop"}
{"tick": 0, "interact": "close"})"});
  lab::ScriptedPlayer player(changes);
  const View view{.self = Self{EntityId{1}}, .entities = {{.id = EntityId{1}}}};
  player.play(view, {});
  EXPECT_EQ(player.take_request(), (Interaction{.kind = "page", .option = "shop"}));
  EXPECT_EQ(player.take_request(), Interaction{.kind = "close"});
  player.play(view, {});
  EXPECT_EQ(player.take_request(), std::nullopt);
}

TEST(ScriptedInput, EachMistakeIsNamedWithItsLine) {
  const auto error_in = [](const std::string& line) {
    return error_from([&] { lab::parse_inputs({"i", "{\"tick\": 5}\n" + line}); });
  };
  EXPECT_EQ(error_in(R"({"tick": 6, "foward": 1})"),
            "i:2: unknown key 'foward'; did you mean 'forward'?");
  EXPECT_EQ(error_in(R"({"tick": 6, "light": 1})"), "i:2: 'light' must be true or false");
  EXPECT_EQ(error_in(R"({"tick": 6, "option": "1"})"),
            "i:2: 'option' needs an 'interact' on the same line");
  EXPECT_EQ(error_in(R"({"yaw": 1})"), "i:2: 'tick' is missing");
  EXPECT_EQ(error_in(R"({"tick": 4})"), "i:2: tick 4 comes after tick 5; put the lines in order");
  EXPECT_THAT(error_in(R"({"tick": 6, "yaw": 4,5})"),
              testing::StartsWith("i:2: this is not JSON: column"));
  EXPECT_EQ(error_in(std::string(5000, '[')), "i:2: the limit for a line is 1024 bytes");
}

}  // namespace
}  // namespace nightshift::THIS_FILE
