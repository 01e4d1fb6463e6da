// Tests the bots that a host adds: their seats, their limits, and what they leave to people.
#include <gmock/gmock.h>

#include <future>

#include "server/session/resimulate.hpp"
#include "server/sim/step.hpp"
#include "tests/server/session/sessions.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using pb::Refusal;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

class BotSeats : public Sessions {
 protected:
  // The setups are shared between the tests, and so are the bots' floor plans.
  static const std::vector<std::shared_ptr<const session::Setup>>& setups() {
    static const std::vector all{session::load_setup("classic", {}),
                                 session::load_setup("overtime", {}),
                                 session::load_setup("funhouse", {})};
    return all;
  }

  void serve(const std::vector<std::shared_ptr<const session::Setup>>& offered = setups()) {
    registry.emplace(policy, mode_cache.emplace(offered), archive);
  }

  static pb::Join called(const std::string& name, const std::string& session = "a") {
    pb::Join join = seeded(session, 3, false);
    join.set_name(name);
    join.set_gather(true);
    return join;
  }

  Client& host_of(int bots, const pb::Join& join = called("Ann")) {
    if (!registry) serve();
    Client& host = joined(join, "follows");
    for (; bots > 0; --bots) EXPECT_TRUE(host.interact("add_bot").has_snapshot());
    return host;
  }

  static pb::ServerMessage choose(Client& host, const std::string& kind, std::uint32_t target,
                                  const std::string& option = "") {
    return host.ask([&](pb::ClientMessage& request) {
      request.mutable_interact()->set_kind(kind);
      request.mutable_interact()->set_target(target);
      request.mutable_interact()->set_option(option);
    });
  }

  static std::vector<std::string> offers(const Client& client) {
    std::vector<std::string> kinds;
    for (const pb::Interaction& offer : client.snapshot.interactions())
      kinds.push_back(offer.kind());
    return kinds;
  }

  static glm::vec2 place_of(const Client& client, int seat) {
    return {client.snapshot.entities(seat).x(), client.snapshot.entities(seat).z()};
  }
};

TEST_F(BotSeats, TheHostFillsFreeSeatsWithReadyBotsAndKicksThem) {
  Client& host = host_of(0, called("walt"));
  Client& guest = joined(called("Bo"), "follows");
  EXPECT_EQ(guest.interact("add_bot").refusal().code(), Refusal::WRONG_STATE);
  host.interact("add_bot");
  host.interact("add_bot");
  EXPECT_THAT(players(guest), ElementsAre("walt (host)", "Bo", "Ida (bot)", "Desmond (bot)"));
  EXPECT_TRUE(guest.snapshot.entities(2).ready());
  EXPECT_THAT(offers(host), Not(Contains("add_bot")));
  choose(host, "kick", 3);
  EXPECT_THAT(players(guest), ElementsAre("walt (host)", "Bo", "Desmond (bot)"));
  EXPECT_THAT(offers(host), Contains("add_bot"));
}

TEST_F(BotSeats, ABotGivesWayToAPersonButOnlyInAFullSession) {
  const Client& host = host_of(2);
  joined(called("Bo"));
  EXPECT_THAT(players(host), ElementsAre("Ann (host)", "Walt (bot)", "Ida (bot)", "Bo"));
  joined(called("Cy"));
  EXPECT_THAT(players(host), ElementsAre("Ann (host)", "Walt (bot)", "Cy", "Bo"));
  joined(called("Di"));
  EXPECT_EQ(connect().join(called("Ed")).refusal().code(), Refusal::FULL);
}

TEST_F(BotSeats, ABotIsNeverTheHostAndKeepsNoSessionOpen) {
  Client& host = host_of(1);
  Client& guest = joined(called("Bo"));
  host.leave();
  EXPECT_THAT(players(guest), ElementsAre("Walt (bot)", "Bo (host)"));
  guest.interact("start");
  guest.leave();
  EXPECT_EQ(guest.list().sessions_size(), 0);
}

TEST_F(BotSeats, BotsPlayAndOnePersonCanPauseThem) {
  Client& host = host_of(1);
  host.interact("start");
  const glm::vec2 start = place_of(host, 1);
  pass(2s);
  EXPECT_GT(glm::distance(place_of(host, 1), start), 2);
  EXPECT_EQ(host.interact("pause").snapshot().screen(), "paused");
  EXPECT_FALSE(registry->next_due());
}

TEST_F(BotSeats, ABotHoldsUpNoStep) {
  pb::Join join = called("Ann");
  join.set_lockstep(true);
  Client& host = host_of(3, join);
  host.interact("start");
  EXPECT_EQ(host.step(30).snapshot().tick(), 30U);
}

TEST_F(BotSeats, AHostWhoIsOutCanGiveUpAndRetryWithTheSameBots) {
  pb::Join join = called("Ann");
  join.set_lockstep(true);
  join.add_tuning()->set_text("grinny.grace = 0");
  Client& host = host_of(3, join);
  host.interact("start");
  EXPECT_EQ(host.interact("give_up").refusal().code(), Refusal::WRONG_STATE);
  while (host.snapshot.entities(0).state() != "lost" && host.results.empty()) host.step(30);
  ASSERT_EQ(host.snapshot.phase(), pb::PHASE_PLAYING);
  host.interact("give_up");
  host.step(1);
  ASSERT_EQ(host.results.size(), 1U);
  EXPECT_EQ(host.results[0].phase(), pb::PHASE_LOST);
  host.interact("retry");
  EXPECT_THAT(players(host), ElementsAre("Ann (host)", "Walt (bot)", "Ida (bot)", "Desmond (bot)"));
  EXPECT_EQ(host.snapshot.entities(3).state(), "alive");
}

TEST_F(BotSeats, BotsStayThroughAChangeOfModeIfTheyCanPlayIt) {
  Client& host = host_of(1);
  choose(host, "mode", 0, "overtime");
  EXPECT_THAT(players(host), ElementsAre("Ann (host)", "Walt (bot)"));
  choose(host, "mode", 0, "funhouse");
  EXPECT_THAT(offers(host), Not(Contains("add_bot")));
  choose(host, "mode", 0, "classic");
  EXPECT_THAT(players(host), ElementsAre("Ann (host)"));
}

TEST_F(BotSeats, TheOperatorsLimitIsForAllSessionsTogether) {
  policy.max_bots = 3;
  Client& first = host_of(2);
  Client& second = host_of(1, called("Bo", "b"));
  EXPECT_EQ(second.interact("add_bot").refusal().code(), Refusal::WRONG_STATE);
  first.leave();
  EXPECT_TRUE(second.interact("add_bot").has_snapshot());
}

TEST_F(BotSeats, ABotThatFailsLeavesTheGameAndThePeoplePlayOn) {
  auto setup = std::make_shared<session::Setup>(*setups()[1]);
  session::load_bot_kit(*setup);
  bots::Kit kit{setup->bot_kit->kit()->plan,
                ai::compile_script({"bad.lua", "return { think = function() error('no') end }"})};
  setup->bot_kit = std::make_shared<session::BotKitSlot>();
  setup->bot_kit->fill([&] { return kit; });
  serve({setup});
  Client& host = host_of(1);
  host.interact("start");
  pass(1s);
  EXPECT_THAT(players(host), ElementsAre("Ann (host)"));
  EXPECT_GT(host.snapshot.tick(), 50U);
}

TEST_F(BotSeats, ALobbyWaitsForAnotherThreadToStudyTheLevel) {
  std::shared_ptr<const session::Setup> setup = session::load_setup("classic", {});
  std::promise<std::function<void()>> posted;
  session::ModeCache cache(
      {"classic"}, [&](const std::string&, const modes::Variant&) { return setup; },
      [&](std::function<void()> task) { std::exchange(posted, {}).set_value(std::move(task)); });
  for (const bool with_bots : {false, true}) {
    std::future<std::function<void()>> task = posted.get_future();
    const auto work = std::make_shared<session::PendingLoad>();
    work->wake = [] {};
    ASSERT_FALSE(cache.fetch("classic", {}, {}, work, with_bots));
    task.get()();
    EXPECT_EQ(work->setup->bot_kit->kit() != nullptr, with_bots);
  }
  EXPECT_TRUE(cache.fetch("classic", {}, {}, std::make_shared<session::PendingLoad>(), true));
}

TEST_F(BotSeats, AReplayWithBotsVerifies) {
  for (const auto& setup : std::span(setups()).first(2)) {
    session::load_bot_kit(*setup);
    std::string bytes;
    const std::vector<sim::Command> bots{sim::command::Join{sim::Seat{1}, true},
                                         sim::command::Join{sim::Seat{2}, true}};
    session::Game game(
        setup, 1, std::span(sim::all_seats).first(1),
        [&](const session::ReplayPiece& piece) { bytes += piece(); }, bots);
    for (sim::Events events; game.state().tick < 5s;) game.advance(events);
    game.stop_recording();
    replay::Replay replay("r", bytes);
    bool can_pause = false;
    const auto look = [&](const sim::Rules&, const sim::State& state) {
      can_pause = sim::can_pause(state);
    };
    EXPECT_EQ(session::resimulate(replay, look), std::nullopt);
    EXPECT_TRUE(can_pause);
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
