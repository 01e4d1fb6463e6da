// Tests chat and pins: who gets them, their limits, and where a pin lands.
#include <gmock/gmock.h>

#include "server/session/pointing.hpp"
#include "shared/net/wire/vectors.hpp"
#include "tests/server/session/sessions.hpp"
#include "tests/support/classic_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using pb::Refusal;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Chat : public Sessions {
 protected:
  Client& seat(const std::string& name, pb::Join join = playing("a")) {
    join.set_name(name);
    return joined(join, "chat");
  }

  // Grinny runs at the nearest player, who is the first to have joined.
  static pb::Join deadly() {
    pb::Join join = seeded("a", 1, false);
    join.add_tuning()->set_text("grinny = {grace = 0, speed = 12, turn_rate = 900}");
    return join;
  }

  static std::string state_of(const Client& client) {
    return std::ranges::find(client.snapshot.entities(), client.snapshot.you().entity(),
                             &pb::Entity::id)
        ->state();
  }

  static Refusal::Code say(Client& client, const std::string& text) {
    return client.ask([&](pb::ClientMessage& request) { request.mutable_chat()->set_text(text); })
        .refusal()
        .code();
  }

  static Refusal::Code point(Client& client) {
    return client.ask([](pb::ClientMessage& request) { request.mutable_pin(); }).refusal().code();
  }

  static std::vector<std::string> lines(const Client& client) {
    std::vector<std::string> found;
    for (const pb::ServerMessage& message : client.inbox) {
      const pb::Chat& line = message.chat();
      if (message.has_chat())
        found.push_back(line.name() + (line.dead() ? " (dead): " : ": ") + line.text());
    }
    return found;
  }

  static std::vector<pb::Pin> pins(const Client& client) {
    std::vector<pb::Pin> found;
    for (const pb::ServerMessage& message : client.inbox) {
      if (message.has_pin()) found.push_back(message.pin());
    }
    return found;
  }
};

TEST_F(Chat, ALineReachesEveryPlayerWhoAskedForChatAndNobodyElse) {
  EXPECT_THAT(connect().answer().welcome().capabilities(), testing::Contains("chat"));
  pb::Join lobby = playing("a");
  lobby.set_gather(true);
  Client& ann = seat("Ann", lobby);
  const Client& bob = seat("Bob");
  const Client& old = joined(playing("a"));
  const Client& stranger = seat("Eve", playing("b"));
  Client& spectator = joined(watching("a"), "chat");
  pb::Join as_grinny = playing("a");
  as_grinny.set_grinny(true);
  Client& grinny = joined(as_grinny, "chat");

  say(ann, "  ready? ");
  ann.interact("start");
  say(ann, "¡vamos!");
  point(ann);
  EXPECT_THAT(lines(bob), ElementsAre("Ann: ready?", "Ann: ¡vamos!"));
  EXPECT_EQ(lines(ann), lines(bob));
  EXPECT_THAT(pins(bob), SizeIs(1));
  for (const Client* outsider : std::vector<const Client*>{&old, &stranger, &spectator, &grinny}) {
    EXPECT_THAT(lines(*outsider), IsEmpty());
    EXPECT_THAT(pins(*outsider), IsEmpty());
  }
  for (Client* outsider : {&spectator, &grinny, &connect("chat")}) {
    EXPECT_EQ(say(*outsider, "it is behind you"), Refusal::WRONG_STATE);
    EXPECT_EQ(point(*outsider), Refusal::WRONG_STATE);
  }
}

TEST_F(Chat, TheLivingDoNotReadTheDeadUntilTheGameIsOver) {
  Client& ann = seat("Ann", deadly());
  Client& bob = seat("Bob");
  for (int i = 0; i < 3000 && state_of(ann) == "alive" && state_of(bob) == "alive"; ++i) pass(20ms);
  ASSERT_NE(state_of(ann), state_of(bob));
  Client& dead = state_of(ann) == "alive" ? bob : ann;
  Client& living = &dead == &ann ? bob : ann;

  say(dead, "run");
  say(living, "where?");
  EXPECT_THAT(lines(living), ElementsAre(testing::EndsWith(": where?")));
  EXPECT_THAT(lines(dead), ElementsAre(testing::EndsWith("(dead): run"), lines(living).at(0)));
  EXPECT_EQ(point(dead), Refusal::WRONG_STATE);
  point(living);
  EXPECT_THAT(pins(dead), SizeIs(1));

  for (int i = 0; i < 600 && living.results.empty(); ++i) pass(100ms);
  ASSERT_THAT(living.results, SizeIs(1));
  say(dead, "again");
  EXPECT_THAT(lines(living).back(), testing::MatchesRegex("...: again"));
}

TEST_F(Chat, TextCannotForgeALineOrAName) {
  Client& ann = seat("Ann");
  const Client& bob = seat("Bob");
  const std::string right_to_left = {'\xE2', '\x80', '\xAE'};
  for (const std::string& text :
       {std::string(), std::string(" \u00A0"), std::string("hi\nBob: I quit"),
        std::string("hi\rBob"), std::string("hi\u2028Bob"), std::string("\x1B[2J"),
        std::string("a\0b", 3), right_to_left + "boB", std::string(net::max_chat_bytes + 1, 'a')}) {
    EXPECT_EQ(say(ann, text), Refusal::BAD_VALUE) << text;
  }
  pb::ClientMessage request;
  request.mutable_chat()->set_text("hi");
  request.mutable_chat()->set_name("Bob");
  request.mutable_chat()->set_speaker(2);
  std::string frame = request.SerializeAsString();
  ann.handler.receive(frame, now);
  EXPECT_EQ(bob.inbox.back().chat().speaker(), 1);
  frame[frame.find("hi")] = '\xFF';
  EXPECT_THROW(ann.handler.receive(frame, now), ops::Refused);
  EXPECT_THAT(lines(bob), ElementsAre("Ann: hi"));
}

TEST_F(Chat, FiveMayComeAtOnceAndThenOneASecond) {
  Client& ann = seat("Ann");
  Client& bob = seat("Bob");
  for (int i = 0; i < 5; ++i) {
    say(ann, std::string(net::max_chat_bytes, 'a'));
    point(ann);
  }
  EXPECT_EQ(say(ann, "more"), Refusal::TOO_OFTEN);
  EXPECT_EQ(point(ann), Refusal::TOO_OFTEN);
  say(bob, "hush");
  EXPECT_THAT(lines(bob), SizeIs(6));

  pass(1s);
  for (int i = 0; i < 2; ++i) {
    say(ann, "more");
    point(ann);
  }
  EXPECT_THAT(lines(bob), SizeIs(7));
  EXPECT_THAT(pins(bob), SizeIs(6));
}

TEST_F(Chat, APinLandsWhereThePlayerLooksWhateverTheRequestSays) {
  Client& ann = seat("Ann");
  const Client& bob = seat("Bob");
  ann.walk_east(1, 2, 0);
  pass(100ms);
  ann.ask([](pb::ClientMessage& request) {
    request.mutable_pin()->set_player(2);
    request.mutable_pin()->mutable_at()->set_z(-14);
  });
  ASSERT_THAT(pins(bob), SizeIs(1));
  EXPECT_EQ(pins(bob)[0].player(), 1);
  const glm::vec3 on_the_east_wall{12, 1.6F, 8};
  EXPECT_LT(glm::distance(net::from_proto(pins(bob)[0].at()), on_the_east_wall), 0.2F);
}

TEST_F(Chat, GrinnyNoticesNeither) {
  mode = "overtime";
  const auto hash_of_game = [&](const std::string& name, bool chatty) {
    pb::Join join = seeded(name, 3);
    join.set_max_ticks(120);
    join.add_tuning()->set_text("grinny.grace = 0");
    Client& ann = seat("Ann", join);
    if (chatty) {
      EXPECT_EQ(say(ann, "over here"), Refusal::CODE_UNSPECIFIED);
      EXPECT_EQ(point(ann), Refusal::CODE_UNSPECIFIED);
    }
    return finish(ann, 60);
  };
  EXPECT_EQ(hash_of_game("a", true), hash_of_game("b", false));
}

TEST_F(Chat, RivalsMayChatButHaveNoPins) {
  mode = "funhouse";
  pb::Join duel = playing("a");
  duel.mutable_choices()->set_opponent("player");
  Client& ann = seat("Ann", duel);
  const Client& bob = seat("Bob");
  pass(100ms);
  say(ann, "smile");
  EXPECT_THAT(lines(bob), ElementsAre("Ann: smile"));
  EXPECT_EQ(point(ann), Refusal::WRONG_STATE);
}

TEST(Pointing, ATapeIsPickedOutThroughAShelfButNotThroughAWall) {
  const View view{.entities = {{.kind = "tape", .position = {0, 1, -3}}}};
  const auto depth = [](ClassicGame game, const View& seen) {
    game.place_player(0, 8);
    return session::place_looked_at(game.rules, game.state, sim::Seat{0}, seen).z;
  };
  EXPECT_NEAR(depth(hunt(), {}), 2.4, 0.1) << "the shelf";
  EXPECT_NEAR(depth(hunt(), view), -3, 0.1);
  EXPECT_NEAR(depth(hunt({{.kind = "wall", .at = {0, 0, 5}, .size = {4, 4, 1}}}), view), 5.5, 0.1);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
