// Tests the protocol, as players and spectators use it.
#include <gmock/gmock.h>

#include "server/net/outbox.hpp"
#include "tests/server/session/sessions.hpp"
#include "tests/support/error_message.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using pb::Refusal;
using testing::HasSubstr;

TEST_F(Sessions, TheFirstMessageMustBeAHelloOfTheSameVersion) {
  connect();
  const auto first_words = [&](std::string_view frame) {
    return error_from<ops::Refused>([&] { Client(*registry, now).handler.receive(frame, now); });
  };
  EXPECT_EQ(first_words("\x12\x02\x08\x07"),
            "The server speaks protocol version 1, and this client version 7.");
  EXPECT_THAT(first_words("\x08\x01"), HasSubstr("must be a hello"));
  EXPECT_THAT(first_words("\xFF\xFF"), HasSubstr("is not a NIGHT SHIFT"));
}

TEST_F(Sessions, AnUnknownRequestIsRefusedAndAnUnknownFieldIgnored) {
  Client& client = connect();
  const std::string field_99 = "\x9A\x06\x01x";
  client.handler.receive("\x08\x32" + field_99, now);
  EXPECT_EQ(client.inbox.back().id(), 50);
  EXPECT_EQ(client.inbox.back().refusal().code(), Refusal::UNKNOWN_REQUEST);
  client.handler.receive(std::string("\x1A\x00", 2) + field_99, now);
  EXPECT_TRUE(client.inbox.back().has_sessions());
}

TEST_F(Sessions, ARealTimeGameTicksSixtyTimesASecondAndSendsThirtySnapshots) {
  const Client& client = joined(playing("a"));
  pass(10s);
  EXPECT_EQ(client.snapshot.tick(), 600);
  EXPECT_EQ(std::ranges::count_if(client.inbox, &pb::ServerMessage::has_snapshot), 1 + 300);
}

TEST_F(Sessions, AfterAStallTheGameGoesOnWithNoBurst) {
  const Client& client = joined(playing("a"));
  pass(1s);
  now += 30s;
  pass(1s);
  EXPECT_EQ(client.snapshot.tick(), 120);
}

TEST_F(Sessions, FloodingInputsBuysNoSpeed) {
  Client& honest = joined(playing("a"));
  Client& flooder = joined(playing("b"));
  honest.walk_east(1, 1);
  for (std::uint32_t burst = 0; burst < 60; ++burst) {
    flooder.walk_east(1 + burst * 100, 100, 1e30F);
    pass(17ms);
  }
  EXPECT_GT(honest.x(), 4) << "a bot's input holds";
  EXPECT_EQ(flooder.x(), honest.x());
  EXPECT_LE(flooder.snapshot.you().queued_inputs(), session::max_queued_inputs);
}

TEST_F(Sessions, APredictingClientMovesOnceForEachNumberedInput) {
  Client& prompt = joined(playing("a"), "predicts");
  Client& late = joined(playing("b"), "predicts");
  prompt.walk_east(1, 20);
  late.walk_east(1, 10);
  pass(500ms);
  late.walk_east(6, 15);
  pass(500ms);
  EXPECT_EQ(late.snapshot.you().last_input(), 20);
  EXPECT_EQ(late.x(), prompt.x());
  EXPECT_NEAR(late.x(), 1.28, 0.02);
}

TEST_F(Sessions, APausedGameNeedsNoClockAndResumesWhereItWas) {
  Client& client = joined(playing("a"));
  pass(1s);
  EXPECT_EQ(client.interact("pause").snapshot().screen(), "paused");
  EXPECT_FALSE(registry->next_due());
  now += 1h;
  EXPECT_EQ(client.interact("retry").refusal().code(), Refusal::WRONG_STATE);
  client.interact("resume");
  pass(1s);
  EXPECT_EQ(client.snapshot.tick(), 120);
}

TEST_F(Sessions, OneSeedGivesOneHashHoweverItIsSteppedWatchedOrRetried) {
  const std::uint64_t hash = finish(joined(seeded("single", 0)), 1);
  EXPECT_NE(finish(joined(seeded("other", 1)), 600), hash);

  pb::Join recorded = seeded("many", 0);
  recorded.set_unrecorded(false);
  Client& client = joined(recorded);
  const Client& spectator = joined(watching("many"));
  EXPECT_EQ(finish(client, 77), hash);
  EXPECT_EQ(spectator.events, client.events);
  EXPECT_EQ(client.step(1).refusal().code(), Refusal::WRONG_STATE);
  EXPECT_EQ(client.interact("retry").snapshot().take(), 1);
  EXPECT_EQ(spectator.snapshot.tick(), 0);
  EXPECT_EQ(finish(client, 600), hash);

  const Client& real_time = joined(seeded("real", 0, false));
  pass(30s);
  ASSERT_EQ(real_time.results.size(), 1);
  EXPECT_EQ(real_time.results[0].hash(), hash);
  EXPECT_EQ(real_time.results[0].fates(0).state(), "lost");
}

TEST_F(Sessions, WithNoSeedEachGameDrawsItsOwn) {
  Client& client = joined(playing("a", true));
  finish(client, 600);
  client.interact("retry");
  finish(client, 600);
  EXPECT_NE(client.results[0].seed(), client.results[1].seed());
}

TEST_F(Sessions, InputsAreNumberedAfreshInEachTakeAndAnOldTakesAreIgnored) {
  pb::Join join = playing("a");
  join.set_max_ticks(30);
  Client& client = joined(join);
  client.walk_east(1, 20);
  pass(1s);
  client.interact("retry");
  client.walk_east(21, 1);
  pass(200ms);
  EXPECT_EQ(client.x(), 0);
  client.take = 1;
  client.walk_east(1, 1);
  pass(200ms);
  EXPECT_GT(client.x(), 0);
}

TEST_F(Sessions, AGameStopsAtItsTickLimit) {
  pb::Join join = playing("a", true);
  join.set_max_ticks(50);
  Client& client = joined(join);
  EXPECT_EQ(client.step(600).snapshot().tick(), 50);
  EXPECT_EQ(client.results.at(0).phase(), pb::PHASE_PLAYING);
  EXPECT_EQ(client.snapshot.interactions(0).kind(), "retry");
}

TEST_F(Sessions, LockstepWaitsForEveryPlayerButNotForEver) {
  Client& quick = joined(playing("a", true));
  Client& slow = joined(playing("a", true));
  EXPECT_FALSE(quick.step(10).has_snapshot());
  EXPECT_EQ(slow.step(4).snapshot().tick(), 4);
  pass(9s);
  EXPECT_FALSE(quick.answer().has_snapshot());
  pass(1s);
  EXPECT_EQ(quick.answer().snapshot().tick(), 10);
  EXPECT_THAT(slow.inbox.back().left().reason(), HasSubstr("waited too long"));
  EXPECT_FALSE(registry->next_due());
}

TEST_F(Sessions, FourSeatsAreSharedAndAFreedOneIsReused) {
  for (std::uint32_t entity = 1; entity <= 4; ++entity)
    EXPECT_EQ(joined(playing("a")).snapshot.you().entity(), entity);
  Client& fifth = connect();
  EXPECT_EQ(fifth.join(playing("a")).refusal().code(), Refusal::FULL);
  clients[1].handler.end(now);
  fifth.join(playing("a"));
  EXPECT_EQ(fifth.snapshot.you().entity(), 2);
  EXPECT_EQ(fifth.interact("pause").refusal().code(), Refusal::WRONG_STATE);
}

TEST_F(Sessions, ASpectatorCanOnlyWatchAndIsToldWhenTheSessionCloses) {
  Client& spectator = connect();
  EXPECT_EQ(spectator.join(watching("")).refusal().code(), Refusal::NO_SUCH_SESSION);
  Client& player = joined(playing(""));
  EXPECT_EQ(spectator.join(watching("")).joined().session(), "game-1");
  EXPECT_FALSE(spectator.snapshot.has_you());
  EXPECT_EQ(spectator.interact("pause").refusal().code(), Refusal::WRONG_STATE);
  EXPECT_EQ(player.list().sessions(0).spectators(), 1);
  EXPECT_TRUE(player.leave().has_left());
  EXPECT_TRUE(spectator.inbox.back().has_left());
  EXPECT_EQ(player.list().sessions_size(), 0);
  EXPECT_FALSE(registry->next_due());
}

TEST_F(Sessions, ARequestOutOfPlaceIsRefusedAndChangesNothing) {
  Client& client = connect();
  EXPECT_EQ(client.step(1).refusal().reason(), "Join a session first.");
  EXPECT_EQ(client.join(playing("a\nb")).refusal().code(), Refusal::BAD_VALUE);
  EXPECT_EQ(client.join(playing(std::string(33, 'a'))).refusal().code(), Refusal::BAD_VALUE);
  client.join(seeded("a", 5));
  EXPECT_EQ(client.join(playing("b")).refusal().code(), Refusal::WRONG_STATE);
  EXPECT_EQ(client.step(601).refusal().code(), Refusal::BAD_VALUE);
  EXPECT_EQ(connect().join(playing("a")).refusal().reason(), "The session 'a' is in lockstep.");
  EXPECT_EQ(connect().join(seeded("a", 6)).refusal().reason(), "The session 'a' has another seed.");
  EXPECT_EQ(client.step(1).snapshot().tick(), 1);
  EXPECT_EQ(joined(playing("b")).step(1).refusal().reason(), "This game runs in real time.");
}

TEST_F(Sessions, AClientsTuningAppliesToItsSessionAlone) {
  pb::Join join = playing("a");
  join.add_tuning()->set_name("t.toml");
  join.mutable_tuning(0)->set_text("player.sped = 2");
  Client& client = connect();
  EXPECT_EQ(client.join(join).refusal().reason(),
            "t.toml:1: unknown key 'sped'; did you mean 'speed'?");
  join.mutable_tuning(0)->set_text("player.speed = 2");
  EXPECT_EQ(client.join(join).joined().briefing().player().speed(), 2);
  EXPECT_EQ(connect().join(playing("b")).joined().briefing().player().speed(), 4.5);
}

TEST_F(Sessions, TheOperatorsPolicyIsEnforced) {
  policy = {
      .max_sessions = 1, .max_spectators = 0, .lockstep = false, .seeds = false, .tuning = false};
  pb::Join tuned = playing("a");
  tuned.add_tuning();
  for (const pb::Join& join : {playing("a", true), seeded("a", 1, false), tuned}) {
    EXPECT_EQ(connect().join(join).refusal().code(), Refusal::NOT_ALLOWED);
  }
  joined(playing("a"));
  EXPECT_EQ(connect().join(playing("b")).refusal().code(), Refusal::FULL);
  EXPECT_EQ(connect().join(watching("a")).refusal().code(), Refusal::FULL);
}

TEST_F(Sessions, AReplayHoldsTheSeedSoItIsOnlyForPlayersOnceTheGameIsOver) {
  pb::Join join = playing("a", true);
  join.set_unrecorded(false);
  Client& player = joined(join);
  Client& spectator = joined(watching("a"));
  EXPECT_THAT(player.download().refusal().reason(), HasSubstr("once the game is over"));
  Client& quitter = joined(join);
  quitter.leave();
  EXPECT_TRUE(quitter.download().has_refusal()) << "the game goes on without them";
  finish(player, 600);
  EXPECT_EQ(spectator.download().refusal().code(), Refusal::WRONG_STATE);
  EXPECT_FALSE(player.download().has_refusal());
}

TEST(Outbox, ASlowReaderLosesOldSnapshotsButNoEventAndNoHalfFrame) {
  server::Outbox outbox;
  outbox.replace("<1>");
  outbox.sent(1);
  outbox.replace("<2>");
  outbox.add("event");
  outbox.sent(1);
  outbox.replace("<3>");
  EXPECT_EQ(outbox.waiting(), ">event<3>");
}

}  // namespace
}  // namespace nightshift::THIS_FILE
