// Tests playing together: names, the lobby, passwords, kept seats, and what spectators are shown.
#include <gmock/gmock.h>

#include "tests/server/session/sessions.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using pb::Refusal;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Together : public Sessions {
 protected:
  static pb::Join called(const std::string& name, bool gather = true) {
    pb::Join join = playing("a");
    join.set_name(name);
    join.set_gather(gather);
    return join;
  }

  static pb::Join with_password(pb::Join join, const std::string& password) {
    join.set_password(password);
    return join;
  }

  static pb::Join delayed(pb::Join join, std::uint32_t ticks) {
    join.mutable_spectating()->set_delay_ticks(ticks);
    return join;
  }

  static std::string token_of(const Client& client) {
    return std::ranges::find_if(client.inbox, &pb::ServerMessage::has_joined)
        ->joined()
        .resume_token();
  }

  static pb::Join resuming(const std::string& token) {
    pb::Join join;
    join.set_resume_token(token);
    return join;
  }

  Client& resumer(const pb::Join& join) { return joined(join, "resumes"); }

  Refusal::Code refusal_of(const pb::Join& join) { return connect().join(join).refusal().code(); }
};

TEST_F(Together, PlayersHaveNamesThatTellThemApart) {
  const Client& first = joined(called("  Sam "));
  joined(called("SAM"));
  joined(called("Player 4"));
  joined(called(" "));
  EXPECT_THAT(players(first), ElementsAre("Sam (host)", "SAM 2", "Player 4", "Player 4 2"));
  EXPECT_EQ(players(joined(watching("a"))), players(first));
}

TEST_F(Together, ANameIsPlainTextAndStaysSoWhenItIsNumbered) {
  for (const std::string& name :
       {std::string("a\nb"), std::string("\x1B[2J"), std::string(25, 'a')})
    EXPECT_EQ(refusal_of(called(name)), Refusal::BAD_VALUE);
  EXPECT_EQ(connect().list().sessions_size(), 0);
  joined(called("🎈🎈🎈🎈🎈🎈"));
  EXPECT_EQ(players(joined(called("🎈🎈🎈🎈🎈🎈"))).at(1), "🎈🎈🎈🎈🎈 2");
}

TEST_F(Together, ALobbyStandsStillUntilItsHostStartsTheGame) {
  Client& host = joined(called("Ann"));
  Client& guest = joined(called("Bo"));
  const Client& spectator = joined(watching("a"));
  host.walk_east(1, 5);
  EXPECT_FALSE(registry->next_due());
  now += 1h;
  EXPECT_EQ(guest.snapshot.screen(), "lobby");
  EXPECT_EQ(spectator.snapshot.screen(), "lobby");
  EXPECT_TRUE(guest.list().sessions(0).gathering());
  EXPECT_EQ(guest.list().sessions(0).host(), "Ann");
  EXPECT_EQ(guest.interact("start").refusal().code(), Refusal::WRONG_STATE);

  EXPECT_EQ(host.interact("start").snapshot().screen(), "");
  pass(1s);
  EXPECT_EQ(guest.snapshot.tick(), 60);
  EXPECT_EQ(host.x(), 0) << "what was pressed in the lobby does not count";
  EXPECT_FALSE(guest.list().sessions(0).gathering());
  EXPECT_EQ(host.interact("start").refusal().code(), Refusal::WRONG_STATE);
}

TEST_F(Together, ComingAndGoingInTheLobbyLeavesNoMarkOnTheGame) {
  pb::Join join = seeded("a", 9);
  join.set_gather(true);
  Client& host = joined(join);
  joined(join).leave();
  EXPECT_EQ(host.step(1).refusal().reason(), "The host has not started this game.");
  host.interact("start");
  EXPECT_EQ(finish(host, 600), finish(joined(seeded("b", 9)), 600));
}

TEST_F(Together, TheHostIsWhoeverHasBeenThereLongestAndIsNotAway) {
  Client& ann = joined(called("Ann"));
  Client& bo = resumer(called("Bo"));
  ann.leave();
  const Client& cy = joined(called("Cy"));
  EXPECT_THAT(players(cy), ElementsAre("Cy", "Bo (host)"));
  bo.handler.end(now);
  EXPECT_THAT(players(cy), ElementsAre("Cy (host)", "Bo (away)"));
  EXPECT_EQ(cy.snapshot.interactions(0).kind(), "start");
  resumer(resuming(token_of(bo)));
  EXPECT_THAT(players(cy), ElementsAre("Cy", "Bo (host)"));
}

TEST_F(Together, InAGatheredSessionOnlyTheHostCanRetry) {
  pb::Join join = called("Ann");
  join.set_max_ticks(10);
  Client& host = joined(join);
  Client& guest = joined(join);
  host.interact("start");
  pass(1s);
  EXPECT_EQ(guest.interact("retry").refusal().code(), Refusal::WRONG_STATE);
  EXPECT_EQ(host.interact("retry").snapshot().take(), 1);
}

TEST_F(Together, APasswordGuardsEverySeatAndTheView) {
  Client& host = joined(with_password(seeded("a", 1, false), "open sesame"));
  EXPECT_TRUE(host.list().sessions(0).locked());
  pb::Join grinny = playing("a");
  grinny.set_grinny(true);
  for (const pb::Join& join : {playing("a"), watching("a"), watching(""), grinny}) {
    for (const char* guess : {"", "open", "open sesame ", "Open sesame"})
      EXPECT_EQ(refusal_of(with_password(join, guess)), Refusal::WRONG_PASSWORD);
    now += 1min;
    joined(with_password(join, "open sesame"));
  }
  EXPECT_EQ(refusal_of(seeded("a", 2)), Refusal::WRONG_PASSWORD) << "its terms are not told";
  for (const Client& client : clients) EXPECT_THAT(client.bytes(), Not(HasSubstr("sesame")));
}

TEST_F(Together, GuessingIsSlowedAcrossConnectionsButNotForOtherAddresses) {
  joined(with_password(called("Ann"), "right"));
  for (int guess = 0; guess < 100; ++guess) refusal_of(playing("a"));
  for (int guess = 0; guess < session::Lock::free_guesses; ++guess) {
    EXPECT_EQ(connect().join(with_password(playing("a"), "wrong")).refusal().reason(),
              "That is not the session's password.");
  }
  const pb::Join right = with_password(playing("a"), "right");
  EXPECT_THAT(connect().join(right).refusal().reason(), HasSubstr("Try again in 5 s."));

  Client& elsewhere = connect();
  elsewhere.usage() = {{},
                       std::make_shared<ops::ServerStats>(),
                       std::make_shared<ops::Origin>(ops::Origin{.key = 1}),
                       {},
                       now};
  EXPECT_TRUE(elsewhere.join(right).has_joined());
  now += session::Lock::guess_gap;
  joined(right);
}

TEST_F(Together, NobodyMistakesAnOpenSessionForTheirPrivateOne) {
  joined(with_password(playing("a"), "secret"));
  joined(playing("b"));
  EXPECT_EQ(refusal_of(with_password(playing("b"), "secret")), Refusal::WRONG_STATE);
  EXPECT_EQ(connect().join(watching("")).joined().session(), "b");
  EXPECT_EQ(refusal_of(with_password(playing("c"), std::string(65, 'x'))), Refusal::BAD_VALUE);
}

TEST_F(Together, ADroppedPlayerStandsStillInTheDarkAndResumesWhereTheyWere) {
  Client& ann = resumer(with_password(called("Ann", false), "secret"));
  const Client& bo = joined(with_password(called("Bo"), "secret"));
  ann.walk_east(500, 1);
  pass(500ms);
  ann.handler.end(now);
  pass(500ms);
  const float x = bo.x();
  pass(1s);
  EXPECT_GT(x, 1);
  EXPECT_EQ(bo.x(), x);
  EXPECT_FALSE(bo.snapshot.entities(0).light());
  EXPECT_THAT(players(bo), ElementsAre("Ann (away)", "Bo (host)"));

  Client& back = resumer(resuming(token_of(ann)));
  EXPECT_EQ(back.snapshot.you().entity(), 1);
  EXPECT_EQ(back.x(), x);
  EXPECT_EQ(token_of(back), token_of(ann)) << "a second drop may lose this answer";
  back.walk_east(1, 1);
  pass(200ms);
  EXPECT_EQ(back.snapshot.you().last_input(), 1);
  EXPECT_GT(bo.x(), x);
  EXPECT_THAT(players(bo), ElementsAre("Ann (host)", "Bo"));
}

TEST_F(Together, DroppingIsNoEscapeAndTheResultIsKeptForTheReturn) {
  Client& ann = resumer(seeded("a", 1, false));
  const Client& bo = joined(playing("a"));
  ann.handler.end(now);
  pass(50s);
  ASSERT_EQ(bo.results.size(), 1);
  const Client& back = resumer(resuming(token_of(ann)));
  ASSERT_EQ(back.results.size(), 1);
  EXPECT_EQ(back.results[0].fates(0).state(), "lost");
  EXPECT_EQ(back.snapshot.phase(), pb::PHASE_LOST);
}

TEST_F(Together, ASoloGamePausesOnADropAndWaitsToBeResumed) {
  Client& ann = resumer(playing("a"));
  pass(1s);
  ann.handler.end(now);
  EXPECT_EQ(registry->next_due(), now + policy.seat_patience);
  pass(59s);
  Client& back = resumer(resuming(token_of(ann)));
  pass(5s);
  EXPECT_EQ(back.snapshot.screen(), "paused");
  back.interact("resume");
  pass(1s);
  EXPECT_EQ(back.snapshot.tick(), 120);
}

TEST_F(Together, AGameStandsStillWhileAllItsPlayersAreAway) {
  Client& ann = resumer(playing("a"));
  Client& bo = resumer(playing("a"));
  const Client& spectator = joined(watching("a"));
  pass(1s);
  ann.handler.end(now);
  bo.handler.end(now);
  pass(30s);
  EXPECT_EQ(spectator.snapshot.screen(), "paused");
  resumer(resuming(token_of(bo)));
  pass(1s);
  EXPECT_EQ(spectator.snapshot.screen(), "");
  EXPECT_EQ(spectator.snapshot.tick(), 120);
}

TEST_F(Together, AKeptSeatIsGivenUpInTimeAndTheSessionWithTheLast) {
  Client& ann = resumer(called("Ann"));
  Client& bo = resumer(called("Bo"));
  Client& spectator = joined(watching("a"));
  ann.handler.end(now);
  pass(10s);
  bo.handler.end(now);
  pass(50s);
  EXPECT_THAT(players(spectator), ElementsAre("Bo (host) (away)"));
  EXPECT_EQ(refusal_of(resuming(token_of(ann))), Refusal::NO_SUCH_SESSION);
  pass(10s);
  EXPECT_TRUE(spectator.inbox.back().has_left());
  EXPECT_EQ(spectator.list().sessions_size(), 0);
  EXPECT_FALSE(registry->next_due());
}

TEST_F(Together, NoSeatIsKeptForAPlainBotInLockstepAfterALeaveOrPastTheLimit) {
  policy.max_kept_seats = 1;
  joined(playing("plain")).handler.end(now);
  resumer(playing("lockstep", true)).handler.end(now);
  EXPECT_EQ(token_of(clients[0]) + token_of(clients[1]), "");
  resumer(playing("left")).leave();
  Client& kept = resumer(playing("kept"));
  kept.handler.end(now);
  resumer(playing("too many")).handler.end(now);
  const pb::Sessions list = connect().list();
  ASSERT_EQ(list.sessions_size(), 1);
  EXPECT_EQ(list.sessions(0).name(), "kept");

  resumer(resuming(token_of(kept)));
  resumer(playing("room again")).handler.end(now);
  EXPECT_EQ(connect().list().sessions_size(), 2);
}

TEST_F(Together, ATokenTakesTheSeatFromALingeringConnectionOnAFullServer) {
  policy.max_sessions = 1;
  Client& dead = resumer(playing("a"));
  for (int others = 0; others < 3; ++others) resumer(playing("a"));
  const auto beyond_the_limit = [&]() -> Client& {
    Client& client = connect("resumes");
    client.handler.admit_only_to_resume({Refusal::FULL, "Full."});
    return client;
  };
  EXPECT_THROW(beyond_the_limit().list(), ops::Refused);
  EXPECT_THROW(beyond_the_limit().join(resuming("a guess")), ops::Refused);

  Client& back = beyond_the_limit();
  EXPECT_TRUE(back.join(resuming(token_of(dead))).has_joined());
  EXPECT_EQ(back.list().sessions(0).players(), 4);
  EXPECT_TRUE(dead.inbox.back().has_left());
  dead.walk_east(1, 1);
  dead.handler.end(now);
  pass(1s);
  EXPECT_EQ(back.x(), 0);
  EXPECT_EQ(players(back).at(0), "Player 1 (host)");
}

TEST_F(Together, OnlyItsOwnerSeesATokenAndOnlyTheWholeOfItWorks) {
  const std::string token = token_of(resumer(playing("a")));
  joined(playing("a"));
  EXPECT_NE(token_of(resumer(playing("a"))), token);
  joined(watching("a")).list();
  pass(1s);
  for (std::size_t at = 0; at < token.size(); ++at) {
    std::string wrong = token;
    wrong[at] ^= 1;
    EXPECT_EQ(refusal_of(resuming(wrong)), Refusal::NO_SUCH_SESSION);
    EXPECT_EQ(refusal_of(resuming(token.substr(at) + "a")), Refusal::NO_SUCH_SESSION);
  }
  for (std::size_t other = 1; other < clients.size(); ++other)
    EXPECT_THAT(clients[other].bytes(), Not(HasSubstr(token.substr(0, 8))));
}

TEST_F(Together, ADelayedSpectatorSeesEverythingLateAndTheListIsLateToo) {
  const Client& player = joined(delayed(seeded("a", 0, false), 300));
  Client& spectator = joined(watching("a"));
  EXPECT_EQ(spectator.answer().joined().spectating().delay_ticks(), 300);
  EXPECT_TRUE(spectator.snapshot.has_mind());
  pass(6s);
  EXPECT_EQ(spectator.snapshot.tick(), 60);
  EXPECT_EQ(joined(watching("a")).snapshot.tick(), 60);
  EXPECT_EQ(spectator.list().sessions(0).tick(), 60);

  while (player.results.empty()) pass(10ms);
  pass(4900ms);
  EXPECT_THAT(spectator.results, IsEmpty());
  EXPECT_NE(spectator.list().sessions(0).phase(), pb::PHASE_LOST);
  pass(200ms);
  EXPECT_EQ(spectator.results.size(), 1);
  EXPECT_EQ(spectator.snapshot.phase(), pb::PHASE_LOST);
  EXPECT_EQ(spectator.events, player.events);
  EXPECT_FALSE(registry->next_due());
}

TEST_F(Together, NoEventReachesADelayedSpectatorEarly) {
  const Client& player = joined(delayed(seeded("a", 0, false), 120));
  const Client& spectator = joined(watching("a"));
  while (player.events.empty()) pass(10ms);
  pass(1900ms);
  EXPECT_THAT(spectator.events, IsEmpty());
  pass(200ms);
  EXPECT_THAT(spectator.events, Contains(player.events[0]));
}

TEST_F(Together, PausingNeitherLetsADelayedSpectatorCatchUpNorFillsTheServer) {
  Client& player = joined(delayed(playing("a"), 60));
  const Client& spectator = joined(watching("a"));
  pass(3s);
  for (int times = 0; times < 100; ++times) {
    player.interact("pause");
    player.interact("resume");
  }
  player.interact("pause");
  pass(10s);
  EXPECT_EQ(spectator.snapshot.tick(), 120);
  registry->in_session(player, [](const session::Session& session) {
    EXPECT_EQ(session.broadcaster().spectators.held_frames(), 30);
  });
}

TEST_F(Together, ADelayedSpectatorSeesTheEndingAfterThePlayersHaveGone) {
  Client& player = joined(delayed(seeded("a", 0), 600));
  const Client& spectator = joined(watching("a"));
  finish(player, 10);
  player.leave();
  EXPECT_EQ(player.list().sessions_size(), 0);
  joined(playing("a", true));
  EXPECT_THAT(spectator.results, IsEmpty());
  pass(11s);
  EXPECT_EQ(spectator.results.size(), 1);
  EXPECT_EQ(spectator.snapshot.phase(), pb::PHASE_LOST);
  EXPECT_TRUE(spectator.inbox.back().has_left());
  EXPECT_EQ(player.list().sessions_size(), 1)
      << "the new session of that name is not the one to go";
  EXPECT_FALSE(registry->next_due());
}

TEST_F(Together, AClosedSessionCountsUntilItsLastDelayedSpectatorLeaves) {
  policy.max_sessions = 1;
  EXPECT_EQ(connect().join(delayed(playing("a"), 3601)).refusal().reason(),
            "This server delays spectators by up to 60 s.");
  Client& player = joined(delayed(playing("a"), 3600));
  Client& spectator = joined(watching("a"));
  pass(1s);
  player.leave();
  EXPECT_EQ(refusal_of(playing("b")), Refusal::FULL);
  spectator.handler.end(now);
  EXPECT_FALSE(registry->next_due());
  joined(playing("b"));
}

TEST_F(Together, ThePlayersViewHoldsWhatThePlayersAreSentAndNoMore) {
  const auto murky = std::make_shared<session::Setup>(*session::load_setup("classic", {}));
  murky->rules.level.sight = 6;
  registry.emplace(policy,
                   mode_cache.emplace(std::vector<std::shared_ptr<const session::Setup>>{murky}),
                   archive);
  pb::Join join = seeded("a", 4);
  join.mutable_spectating()->set_players_view(true);
  Client& ann = joined(join);
  Client& bo = joined(join);
  const Client& spectator = joined(watching("a"));
  const auto ids = [](const Client& client) {
    std::set<std::uint32_t> found;
    for (const pb::Entity& entity : client.snapshot.entities()) found.insert(entity.id());
    return found;
  };
  int pooled = 0;
  for (int steps = 0; steps < 30; ++steps) {
    ann.step(20);
    bo.ask([&](pb::ClientMessage& request) {
      request.mutable_step()->set_ticks(20);
      pb::Input& input = *request.mutable_step()->add_inputs();
      input.set_forward(1);
      input.set_yaw(static_cast<float>(steps) / 8);
    });
    std::set<std::uint32_t> theirs = ids(ann);
    theirs.merge(ids(bo));
    pooled += theirs != ids(ann) ? 1 : 0;
    ASSERT_EQ(ids(spectator), theirs);
    ASSERT_FALSE(spectator.snapshot.has_mind() || spectator.snapshot.has_you());
    ASSERT_THAT(spectator.snapshot.interactions(), IsEmpty());
  }
  EXPECT_GT(pooled, 0) << "at some time Bo must see what Ann cannot";
}

TEST_F(Together, GrinnysSeatAndTheReplayAreNoWayRoundTheHostsChoice) {
  pb::Join blind = playing("blind", true);
  blind.mutable_spectating()->set_players_view(true);
  for (pb::Join join : {blind, delayed(playing("late", true), 60)}) {
    join.set_unrecorded(false);
    Client& player = joined(join);
    join.set_grinny(true);
    EXPECT_EQ(refusal_of(join), Refusal::NOT_ALLOWED);
    Client& spectator = joined(watching(join.session()));
    finish(player, 600);
    EXPECT_EQ(spectator.download().refusal().code(), Refusal::WRONG_STATE);
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
