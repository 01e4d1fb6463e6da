#include <fmt/core.h>
#include <gtest/gtest.h>

#include <set>

#include "client/scene/cameras.hpp"
#include "client/scene/scene_builder.hpp"
#include "server/sim/views.hpp"
#include "tests/client/net/bot_player.hpp"
#include "tests/client/net/simulated_client.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;

// Not the server's rate, so that frames drift through every phase of its ticks.
constexpr auto frame_time = 16ms;
constexpr double frame_seconds = std::chrono::duration<double>(frame_time).count();

// A server with one session, and clients that each reach it through a network of their own.
struct Online {
  Online(const std::string& mode, const NetworkConditions& weather, std::uint64_t seed, int players)
      : setup(session::load_setup(mode, {})) {
    pb::Join join;
    join.set_session("night");
    join.set_seed(seed);
    join.set_unrecorded(true);
    for (Random seeds{seed}; players > 0; --players)
      clients.emplace_back(registry, now, weather, seeds, join);
  }

  void pass_frame_time() {
    for (const session::Instant end = now + frame_time; now < end; now += 1ms) {
      for (SimulatedClient& client : clients) client.run_server();
      registry.run_due(now);
    }
  }

  session::Instant now = session::Instant() + std::chrono::days(30);
  std::shared_ptr<const session::Setup> setup;
  session::Archive archive{{}, [](const std::function<void()>&) {}};
  session::ModeCache mode_cache{std::vector{setup}};
  session::SessionRegistry registry{session::Policy(), mode_cache, archive};
  std::deque<SimulatedClient> clients;
};

struct FourBots : Online {
  FourBots(const std::string& mode, const NetworkConditions& weather, std::uint64_t seed)
      : Online(mode, weather, seed, 4), plan(sim::briefing_of(setup->rules)) {
    for (std::size_t seat = 0; seat < clients.size(); ++seat)
      bots.emplace_back(plan, 4 * seed + seat);
  }

  bool finished() const {
    return std::ranges::all_of(clients, [](const SimulatedClient& client) {
      return client.result && has_ended(client.frame_state.view.phase);
    });
  }

  // Stops early if everyone has been shown the ending.
  void play(std::chrono::seconds time) {
    for (const session::Instant end = now + time; now < end && !finished();) {
      pass_frame_time();
      for (std::size_t seat = 0; seat < clients.size(); ++seat) play_frame(seat);
    }
  }

  void play_frame(std::size_t seat) {
    SimulatedClient& client = clients[seat];
    const double before = client.frame_state.seconds;
    if (!client.run_frame(frame_seconds, bots[seat].controls())) return;
    bots[seat].see(client.frame_state);
    std::ranges::copy(BotPlayer::news_in(client.frame_state), std::back_inserter(heard.at(seat)));
    if (has_ended(client.frame_state.view.phase)) return;
    delays.push_back(client.delay());
    speeds.push_back((client.frame_state.seconds - before) / frame_seconds);
  }

  long on_udp() const {
    return std::ranges::count_if(clients, [](const auto& client) { return client.quality().udp; });
  }

  void expect_a_whole_game() const {
    ASSERT_TRUE(finished());
    for (std::size_t seat = 0; seat < clients.size(); ++seat) {
      const SimulatedClient& client = clients[seat];
      EXPECT_EQ(client.result->hash(), clients[0].result->hash());
      EXPECT_EQ(client.frame_state.view.tick, Ticks(client.result->ticks()));
      EXPECT_GT(client.frame_state.view.objectives.at(0).done, 0) << "the bots got somewhere";
      EXPECT_FALSE(heard.at(seat).empty());
      EXPECT_EQ(heard.at(seat), client.events_told) << "seat " << seat;
    }
  }

  lab::FloorPlan plan;
  std::vector<BotPlayer> bots;
  std::array<std::vector<Event>, 4> heard;
  std::vector<double> delays;  // in each frame
  std::vector<double> speeds;  // of the time that was shown
};

template <typename Number>
Number percentile(std::vector<Number> numbers, std::size_t percent) {
  std::ranges::sort(numbers);
  return numbers.at((numbers.size() - 1) * percent / 100);
}

std::vector<float> corrections_in(const Online& game) {
  std::vector<float> all;
  for (const SimulatedClient& client : game.clients)
    all.insert(all.end(), client.corrections.begin(), client.corrections.end());
  return all;
}

void report(const FourBots& game) {
  const std::vector<float> corrections = corrections_in(game);
  const View& view = game.clients[0].frame_state.view;
  fmt::print(
      "{} after {:.0f} s, {} events; {} of {} corrections of 5 cm or more, 99% within {:.4f} m, "
      "largest {:.2f} m; median delay {:.0f} ms; 98% of frames at {:.2f} to {:.2f} of full speed\n",
      view.phase == Phase::won ? "won" : "not won", to_seconds(view.tick), game.heard[0].size(),
      std::ranges::count_if(corrections, [](float metres) { return metres >= 0.05F; }),
      corrections.size(), percentile(corrections, 99), percentile(corrections, 100),
      1000 * percentile(game.delays, 50), percentile(game.speeds, 1), percentile(game.speeds, 99));
}

constexpr std::chrono::seconds longest_game = 30min;

class OverABadNetwork : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(, OverABadNetwork, testing::Values("classic", "overtime"),
                         [](const auto& mode) { return mode.param; });

TEST_P(OverABadNetwork, FourBotsFinishWithEveryEventOnceAndFewCorrections) {
  for (std::uint64_t seed = 0; seed < seeds_to_try(2); ++seed) {
    SCOPED_TRACE(seed);
    FourBots game(GetParam(), {}, seed);
    game.play(longest_game);
    report(game);
    game.expect_a_whole_game();
    EXPECT_LT(percentile(corrections_in(game), 99), 0.05F);
    EXPECT_GT(percentile(game.speeds, 5), 0.8) << "the picture seldom hesitates";
    EXPECT_EQ(game.on_udp(), 4);
  }
}

TEST_P(OverABadNetwork, TheyFinishWhenAQuarterOfAllPacketsAreLost) {
  for (std::uint64_t seed = 0; seed < seeds_to_try(1); ++seed) {
    SCOPED_TRACE(seed);
    FourBots game(GetParam(), {.loss = 0.25F}, seed);
    game.play(longest_game);
    report(game);
    game.expect_a_whole_game();
  }
}

TEST_P(OverABadNetwork, TheyFinishByTcpWhenUdpIsCutHalfway) {
  for (std::uint64_t seed = 0; seed < seeds_to_try(1); ++seed) {
    SCOPED_TRACE(seed);
    FourBots game(GetParam(), {}, seed);
    const std::vector<Objective>& goals = game.clients[0].frame_state.view.objectives;
    while (goals.empty() || 2 * goals[0].done < goals[0].total) {
      game.play(1s);
      ASSERT_FALSE(game.finished());
    }
    EXPECT_EQ(game.on_udp(), 4);
    for (SimulatedClient& client : game.clients) client.cut_udp(true);
    game.play(longest_game);
    report(game);
    game.expect_a_whole_game();
    EXPECT_EQ(game.on_udp(), 0);
  }
}

TEST(OverABadNetworkInOvertime, TheyGoBackToUdpWhenItIsRestored) {
  FourBots game("overtime", {}, 0);
  for (const bool cut : {false, true, false}) {
    for (SimulatedClient& client : game.clients) client.cut_udp(cut);
    game.play(15s);
    EXPECT_EQ(game.on_udp(), cut ? 0 : 4);
  }
  game.play(longest_game);
  report(game);
  game.expect_a_whole_game();
}

TEST(SwitchingBetweenUdpAndTcp, NeverMovesAWalkingPlayerBack) {
  for (std::uint64_t seed = 0; seed < seeds_to_try(8); ++seed) {
    Online game("classic", {}, seed, 1);
    SimulatedClient& client = game.clients.front();
    for (; client.frame_state.seconds < 14; game.pass_frame_time()) {
      const auto seconds = static_cast<float>(client.frame_state.seconds);
      client.cut_udp(seconds > 4 && seconds < 8);
      client.run_frame(frame_seconds, {.forward = 1, .yaw = seconds});
    }
    EXPECT_LT(std::ranges::max(client.corrections), 0.05F) << "seed " << seed;
  }
}

struct Jump {
  double seconds = 0;
  bool on_screen = false;
  float glitch = 0;
};

// A player backs to within the beam's range of Grinny, and spins round to face it at `turn`.
// Returns when it first jumps, as that player is shown it.
Jump first_jump(double turn) {
  Online game("classic", {}, 1, 1);
  SimulatedClient& client = game.clients.front();
  scene::SceneBuilder stage;
  std::optional<Entity> was;
  for (Input controls; client.frame_state.seconds < 17; game.pass_frame_time()) {
    controls.yaw = client.frame_state.seconds < turn ? pi : 0;
    controls.forward = client.frame_state.seconds < 2.5 ? -1 : 0;
    controls.strafe = controls.forward / 2;  // past a shelf
    if (!client.run_frame(frame_seconds, controls)) continue;
    const scene::Scene& scene =
        stage.play(frame_seconds, client.briefing, client.frame_state, {}, {});
    const Entity& grinny = *find_kind(scene.entities, entity_kind::grinny);
    if (was && flat_distance(was->position, grinny.position) > 1)
      return {scene.seconds, scene::is_on_screen(scene.camera, was->position), scene.wear.glitch};
    was = grinny;
  }
  return {.seconds = client.frame_state.seconds};
}

TEST(AFastTurnTowardsGrinny, FindsItStayingOrItsJumpCoveredByAGlitch) {
  const Jump unwatched = first_jump(99);
  ASSERT_LT(unwatched.seconds, 16);
  ASSERT_FALSE(unwatched.on_screen);
  int stayed = 0;
  int covered = 0;
  for (int twentieths = 1; twentieths <= 16; ++twentieths) {
    const Jump jump = first_jump(unwatched.seconds - twentieths / 20.0);
    if (jump.on_screen) {
      EXPECT_EQ(jump.glitch, 1) << twentieths;
      ++covered;
    }
    if (jump.seconds > unwatched.seconds + 0.5) ++stayed;
  }
  EXPECT_GT(covered, 0) << "some turns are too late for the server to know of";
  EXPECT_GT(stayed, 0);
}

TEST(BadNetwork, LosesRepeatsAndReordersDatagramsButOnlyDelaysTcp) {
  Random seeds{1};
  BadNetwork network({}, seeds);
  constexpr int count = 2000;
  std::vector<int> datagrams;
  std::string written;
  std::string read;
  std::vector<double> waits;  // for each byte, in milliseconds
  for (int ms = 0; ms < 33 * count + 9000; ++ms) {
    const session::Instant now = session::Instant() + ms * 1ms;
    if (ms % 33 == 0 && ms / 33 < count) {
      network.udp_up.send(std::to_string(ms / 33), now);
      written.push_back(static_cast<char>(ms));
      network.tcp_up.send({&written.back(), 1});
    }
    while (const auto datagram = network.udp_up.receive(now))
      datagrams.push_back(std::stoi(*datagram));
    read += network.tcp_up.receive(now);
    while (waits.size() < read.size()) waits.push_back(ms - 33 * static_cast<double>(waits.size()));
  }
  const std::set<int> distinct(datagrams.begin(), datagrams.end());
  EXPECT_NEAR(distinct.size(), 0.9 * count, 0.02 * count);
  EXPECT_GT(datagrams.size(), distinct.size());
  EXPECT_FALSE(std::ranges::is_sorted(datagrams));
  EXPECT_EQ(read, written);
  EXPECT_GE(percentile(waits, 0), 45);
  EXPECT_GT(percentile(waits, 80), 200) << "each loss holds up what follows for a round trip";
}

}  // namespace
}  // namespace nightshift::THIS_FILE
