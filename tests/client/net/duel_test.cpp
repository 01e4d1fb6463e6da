// Tests duels between two bots that play through the client's prediction and interpolation.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "server/sim/views.hpp"
#include "shared/modes/funhouse/kinds.hpp"
#include "tests/client/net/bot_player.hpp"
#include "tests/client/net/simulated_client.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_time = 16ms;

struct Duels {
  // Of the rounds.
  int first_won = 0;
  int decided = 0;
  std::vector<float> corrections;

  void play(const std::array<NetworkConditions, 2>& links, std::uint64_t seed) {
    static const auto setup = session::load_setup(funhouse_name, {});
    static const lab::FloorPlan plan(sim::briefing_of(setup->rules));
    session::Instant now = session::Instant() + std::chrono::days(30);
    session::Archive archive({}, [](const std::function<void()>&) {});
    session::ModeCache mode_cache(std::vector{setup});
    session::SessionRegistry registry(session::Policy(), mode_cache, archive);
    pb::Join join;
    join.set_session("duel");
    join.set_seed(seed);
    join.set_unrecorded(true);
    join.mutable_choices()->set_opponent("player");
    Random seeds{seed};
    std::deque<SimulatedClient> clients;
    std::deque<BotPlayer> bots;
    for (const NetworkConditions& link : links) {
      clients.emplace_back(registry, now, link, seeds, join);
      bots.emplace_back(plan, seed);
    }
    const auto ended = [](const auto& client) { return has_ended(client.frame_state.view.phase); };
    for (const session::Instant limit = now + 40min; !std::ranges::all_of(clients, ended);) {
      ASSERT_LT(now, limit);
      for (const session::Instant end = now + frame_time; now < end; now += 4ms) {
        for (SimulatedClient& client : clients) client.run_server();
        registry.run_due(now);
      }
      for (std::size_t seat = 0; seat < clients.size(); ++seat) {
        if (clients[seat].run_frame(frame_time / 1.0s, bots[seat].controls()))
          bots[seat].see(clients[seat].frame_state);
      }
    }
    count(clients[0]);
  }

  void count(const SimulatedClient& client) {
    const View& view = client.frame_state.view;
    for (const Entity& entity : view.entities) decided += static_cast<int>(entity.score);
    first_won +=
        static_cast<int>(find_owned(view, entity_kind::contestant, view.self->entity)->score);
    std::ranges::copy(client.corrections, std::back_inserter(corrections));
  }

  void report() {
    std::ranges::sort(corrections);
    fmt::print("{} of {} rounds ({:.1f}%); 99% of corrections within {:.2f} m\n", first_won,
               decided, 100.0 * first_won / decided, corrections.at(corrections.size() * 99 / 100));
  }
};

constexpr NetworkConditions clear_link(std::chrono::milliseconds round_trip) {
  return {.round_trip = round_trip, .jitter = 2ms, .loss = 0, .duplicates = 0, .stragglers = 0};
}

TEST(OnlineDuel, AHundredMillisecondsMoreOfRoundTripCostLittle) {
  Duels duels;
  for (std::uint64_t seed = 0; seed < seeds_to_try(4); ++seed)
    duels.play({clear_link(120ms), clear_link(20ms)}, seed);
  duels.report();
  const double chance = seeds_to_try(0) >= 500 ? 0 : 1 / std::sqrt(duels.decided);
  EXPECT_NEAR(static_cast<double>(duels.first_won) / duels.decided, 0.5, 0.1 + chance);
}

TEST(OnlineDuel, ItIsPlayedOutOverABadNetwork) {
  Duels duels;
  duels.play({}, 0);
  duels.report();
  EXPECT_GE(duels.decided, 3);
  EXPECT_LT(duels.corrections.at(duels.corrections.size() * 95 / 100), 0.05F);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
