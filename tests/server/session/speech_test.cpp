// Tests who is sent a player's speech, and the limits on it.
#include "shared/world/speech.hpp"

#include <gmock/gmock.h>

#include "server/modes/built_in.hpp"
#include "shared/net/wire/views.hpp"
#include "tests/server/session/sessions.hpp"
#include "tests/support/long_yard.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using pb::Refusal;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Speech : public Sessions {
 protected:
  void open(const std::string& tuning = "", const std::string& played = "classic") {
    modes::RuleFiles files = modes::built_in_rule_files(played);
    files.level.text = long_yard;
    files.tuning.push_back({"test.toml", "tapes.count = 1\n" + tuning});
    registry.emplace(policy, mode_cache.emplace(std::vector{session::make_setup(files, {})}),
                     archive);
  }

  Client& player(bool gather = false) {
    pb::Join join = playing("a");
    join.set_gather(gather);
    return joined(join, "voice");
  }

  static pb::ServerMessage say(Client& speaker, const std::string& opus = "boo") {
    return speaker.ask([&](pb::ClientMessage& request) {
      request.mutable_speech()->set_number(7);
      request.mutable_speech()->set_opus(opus);
    });
  }

  // The speech that a client has been sent since the last call.
  static std::vector<pb::Speech> take_speech(Client& listener) {
    std::vector<pb::Speech> all;
    for (const pb::ServerMessage& message : std::exchange(listener.inbox, {})) {
      if (message.has_speech()) all.push_back(message.speech());
    }
    return all;
  }

  // Such as "boo from a place".
  static std::vector<std::string> heard_by(Client& listener) {
    std::vector<std::string> all;
    for (const pb::Speech& speech : take_speech(listener))
      all.push_back(speech.opus() + (speech.has_at() ? " from a place" : ""));
    return all;
  }

  void pass_until(const std::function<bool()>& reached) {
    for (int step = 0; step < 6000 && !reached(); ++step) pass(10ms);
    ASSERT_TRUE(reached());
  }
};

TEST_F(Speech, GoesAtOnceFromTheSpeakersMouthToThoseInEarshot) {
  open();
  Client& listener = player();
  Client& speaker = player();
  Client& distant = player();
  speaker.ask([](pb::ClientMessage& request) {
    pb::Speech& forged = *request.mutable_speech();
    forged.set_number(7);
    forged.set_opus("boo");
    forged.set_speaker(3);
    forged.mutable_at()->set_x(99);
  });
  const std::vector<pb::Speech> heard = take_speech(listener);
  ASSERT_THAT(heard, SizeIs(1));
  EXPECT_EQ(heard[0].number(), 7);
  EXPECT_EQ(heard[0].opus(), "boo");
  EXPECT_EQ(heard[0].speaker(), 2);
  EXPECT_EQ(heard[0].at().x(), 6);
  EXPECT_NEAR(heard[0].at().y(), 1.6, 0.2);
  EXPECT_THAT(heard_by(distant), IsEmpty());
  EXPECT_THAT(heard_by(speaker), IsEmpty());
}

TEST(Earshot, ReachesTheNextStoreyButNotTheOneBeyond) {
  EXPECT_LT(speech_distance({0, 0, 0}, {10, 4, 0}), speech_earshot);
  EXPECT_GT(speech_distance({0, 0, 0}, {0, 8, 0}), speech_earshot);
}

TEST_F(Speech, ReachesEveryPlayerFromNoPlaceInTheLobbyAndAfterTheEnding) {
  open("grinny = {grace = 0, speed = 12, death_time = 0.1}");
  Client& host = player(true);
  player();
  Client& distant = player();
  say(host);
  EXPECT_THAT(heard_by(distant), ElementsAre("boo"));
  host.interact("start");
  say(host);
  EXPECT_THAT(heard_by(distant), IsEmpty());
  pass_until([&] { return !host.results.empty(); });
  say(host);
  EXPECT_THAT(heard_by(distant), ElementsAre("boo"));
}

TEST_F(Speech, IsCutOffByTheCatchAndTheDeadThenTalkAmongThemselves) {
  open("grinny.grace = 0");
  Client& victim = player();
  Client& survivor = player();
  pass_until([&] { return victim.snapshot.entities(0).state() == "caught"; });
  Client& latecomer = player();
  say(victim, "help");
  say(survivor, "hello?");
  EXPECT_THAT(heard_by(survivor), IsEmpty());
  EXPECT_THAT(heard_by(victim), ElementsAre("hello?"));
  EXPECT_THAT(heard_by(latecomer), ElementsAre("help", "hello?"));
}

TEST_F(Speech, IsOnlyForPlayersWhoAskedForIt) {
  open();
  Client& speaker = player();
  Client& older = joined(playing("a"), "predicts");
  Client& spectator = joined(watching("a"), "voice");
  pb::Join seat = playing("a");
  seat.set_grinny(true);
  Client& grinny = joined(seat, "voice");
  say(speaker);
  for (Client* other : {&older, &spectator, &grinny}) EXPECT_THAT(heard_by(*other), IsEmpty());
  for (Client* other : {&spectator, &grinny, &connect("voice")})
    EXPECT_EQ(say(*other).refusal().code(), Refusal::WRONG_STATE);
  EXPECT_THAT(heard_by(speaker), IsEmpty());
}

TEST_F(Speech, MakesANoiseInOvertimeThoughNoPlayerHearsIt) {
  open("grinny = {grace = 0, speed = 0.1}", "overtime");
  Client& speaker = player();
  const Client& spectator = joined(watching("a"));
  const auto hears_a_voice = [&] {
    pass(100ms);
    View view;
    net::from_proto(spectator.snapshot, view);
    return find_kind(view.mind.value().senses.noises, noise_kind::voice) != nullptr;
  };
  EXPECT_FALSE(hears_a_voice());
  say(speaker);
  EXPECT_TRUE(hears_a_voice());
  pass(1s);
  EXPECT_FALSE(hears_a_voice());
}

TEST_F(Speech, IsAllowedUnlessTheOperatorForbidsIt) {
  for (const bool allowed : {true, false}) {
    policy.voice = allowed;
    open();
    Client& speaker = player();
    Client& listener = player();
    const auto& offered = speaker.inbox.front().welcome().capabilities();
    EXPECT_EQ(std::ranges::count(offered, "voice") > 0, allowed);
    EXPECT_EQ(say(speaker).refusal().code() == Refusal::NOT_ALLOWED, !allowed);
    EXPECT_EQ(heard_by(listener).empty(), !allowed);
  }
}

TEST_F(Speech, StopsWhileTheHostHasItOff) {
  open();
  pb::Join gathering = playing("a");
  gathering.set_gather(true);
  Client& host = joined(gathering, "follows");
  Client& listener = player();
  for (const std::string option : {"off", "on"}) {
    host.ask([&](pb::ClientMessage& request) {
      request.mutable_interact()->set_kind("voice");
      request.mutable_interact()->set_option(option);
    });
    EXPECT_EQ(say(host, option).refusal().code() == Refusal::NOT_ALLOWED, option == "off");
  }
  EXPECT_THAT(heard_by(listener), ElementsAre("on"));
}

TEST_F(Speech, HasALimitOnItsSizeAndOnItsRate) {
  open();
  Client& speaker = player();
  Client& listener = player();
  EXPECT_EQ(say(speaker, "").refusal().code(), Refusal::BAD_VALUE);
  EXPECT_EQ(say(speaker, std::string(max_opus_bytes + 1, 'o')).refusal().code(),
            Refusal::BAD_VALUE);
  EXPECT_THAT(heard_by(listener), IsEmpty());
  pass(1s);
  for (int packet = 0; packet < 400; ++packet) EXPECT_FALSE(say(speaker).has_refusal());
  EXPECT_THAT(heard_by(listener), SizeIs(max_speech_packets_per_second * ops::Rate::burst.count()));
}

TEST_F(Speech, FitsBesideRepeatedInputsWithinTheLimitsForStrangers) {
  open("grinny.grace = 999");
  Client& speaker = player();
  Client& listener = player();
  speaker.usage() = {ops::limits_for_strangers,
                     std::make_shared<ops::ServerStats>(),
                     std::make_shared<ops::Origin>(),
                     {},
                     now};
  constexpr int inputs_in_a_round_trip = 18;  // of 300 ms
  constexpr int packets = 3000;
  for (int packet = 0; packet < packets; ++packet) {
    now += 16700us;
    say(speaker, std::string(max_opus_bytes, 'o'));
    speaker.ask([&](pb::ClientMessage& request) {
      request.mutable_inputs()->set_first(1);
      for (int input = 0; input < inputs_in_a_round_trip; ++input) {
        net::to_proto(Input{.forward = 1, .strafe = 1, .yaw = 1, .pitch = 1},
                      *request.mutable_inputs()->add_inputs());
      }
    });
  }
  EXPECT_THAT(heard_by(listener), SizeIs(packets));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
