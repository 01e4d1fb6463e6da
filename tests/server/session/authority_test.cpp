// Tests the server's authority: no message bends the rules, and no secret is sent to a player.
#include <gmock/gmock.h>

#include <limits>

#include "server/modes/overtime/rules/state.hpp"
#include "server/sim/views.hpp"
#include "shared/net/wire/views.hpp"
#include "tests/server/session/sessions.hpp"
#include "tests/support/classic_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using pb::Refusal;

// Makes requests of every kind that a seated player can, with the worst numbers in them.
class Cheat {
 public:
  explicit Cheat(std::uint64_t seed) : random_(random_stream(seed, 0)) {}

  void fill(pb::ClientMessage& request) {
    switch (random_.below(8)) {
      case 0:
        request.mutable_step()->set_ticks(pick({0U, 1U, 600U, ~0U}));
        fill(*request.mutable_step()->add_inputs());
        break;
      case 1:
        request.mutable_plan()->mutable_walk_to()->set_x(number());
        break;
      case 2:
        request.mutable_interact()->set_kind(pick({"pause", "retry", "start", "tape", "escape"}));
        request.mutable_interact()->set_target(static_cast<std::uint32_t>(random_.below(13)));
        break;
      case 3:
        request.mutable_join()->set_session("a");
        break;
      default:
        request.mutable_inputs()->set_first(numbered_ + pick({0U, 1U, 1U, 1000U}));
        for (int count = 0; count < 3; ++count) fill(*request.mutable_inputs()->add_inputs());
        numbered_ = request.inputs().first() + 2;
    }
  }

 private:
  template <typename Choice>
  Choice pick(std::initializer_list<Choice> choices) {
    return std::data(choices)[random_.below(choices.size())];
  }

  float number() {
    using Float = std::numeric_limits<float>;
    return pick({Float::quiet_NaN(), Float::infinity(), -Float::infinity(), Float::max(),
                 Float::lowest(), Float::denorm_min(), 1e9F, -1.0F, 1.0F});
  }

  // Mostly it runs flat out and diagonally, so that any extra speed would show.
  void fill(pb::Input& input) {
    const bool wild = random_.below(10) == 0;
    input.set_forward(wild ? number() : 1e9F);
    input.set_strafe(wild ? number() : 1e9F);
    input.set_yaw(wild ? number() : static_cast<float>(numbered_ >> 18U));
    input.set_pitch(number());
    input.set_use(true);
  }

  Random random_;
  std::uint32_t numbered_ = 0;
};

glm::vec3 place_of(const pb::Entity& entity) { return {entity.x(), entity.y(), entity.z()}; }

class Authority : public Sessions {
 protected:
  static pb::Join calm() {
    pb::Join join = seeded("a", 1, false);
    join.add_tuning()->set_text("grinny.grace = 600");
    return join;
  }

  // For five seconds, at 100 requests a tick. Calls `check` with the spectator's last two
  // snapshots.
  template <typename Check>
  void let_cheat(Client& player, Check check) {
    const Client& spectator = joined(watching("a"));
    Cheat cheat(7);
    for (pb::Snapshot before = spectator.snapshot; before.tick() < 300; pass(1ms)) {
      for (int count = 0; count < 6; ++count)
        player.ask([&](pb::ClientMessage& request) { cheat.fill(request); });
      player.inbox.clear();
      if (spectator.snapshot.tick() != before.tick()) check(before, spectator.snapshot);
      before = spectator.snapshot;
    }
  }
};

TEST_F(Authority, NoMessagesMoveAPlayerOrTheClockFaster) {
  Client& cheat = joined(calm(), "predicts");
  joined(calm());
  const session::Instant start = now;
  float fastest = 0;
  let_cheat(cheat, [&](const pb::Snapshot& before, const pb::Snapshot& after) {
    View view;
    ASSERT_NO_THROW(net::from_proto(after, view)) << "every number is finite and in range";
    const float stride = flat_distance(place_of(before.entities(0)), place_of(after.entities(0)));
    fastest = std::max(fastest, stride / seconds_in(Ticks(after.tick() - before.tick())));
  });
  EXPECT_NEAR(fastest, 4.5, 0.001);
  EXPECT_GE(now - start, 5s);
}

TEST_F(Authority, NoMessagesActForAnotherSeat) {
  joined(calm());
  let_cheat(joined(calm()), [&](const pb::Snapshot& before, const pb::Snapshot& after) {
    for (const int other : {0, 2}) {
      EXPECT_EQ(place_of(after.entities(other)), place_of(before.entities(other)));
      EXPECT_EQ(after.entities(other).yaw(), before.entities(other).yaw());
      EXPECT_EQ(after.entities(other).light(), before.entities(other).light());
    }
    EXPECT_EQ(after.take(), 0);
    EXPECT_EQ(after.screen(), "");
  });
}

TEST_F(Authority, NoMessagesCollectFromAfar) {
  for (const std::string name : {"classic", "overtime"}) {
    clients.clear();
    registry.reset();
    mode = name;
    pb::Join rooted = calm();
    rooted.add_tuning()->set_text("player.speed = 0.1");
    joined(rooted);
    Client& cheat = joined(rooted);
    let_cheat(cheat, [&](const pb::Snapshot&, const pb::Snapshot& after) {
      EXPECT_EQ(after.objectives(0).done(), 0);
      EXPECT_FALSE(after.entities(1).carrying());
      EXPECT_EQ(after.entities(1).state(), "alive");
    });
  }
}

TEST_F(Authority, WhatTheOperatorForbidsCannotBeHadByJoiningAnotherSession) {
  policy = {.lockstep = false, .seeds = false, .tuning = false};
  pb::Join grinny = playing("a");
  grinny.set_grinny(true);
  joined(grinny);
  pb::Join tuned = playing("a");
  tuned.add_tuning()->set_text("player.speed = 9");
  for (const pb::Join& join : {playing("a", true), seeded("a", 1, false), tuned})
    EXPECT_TRUE(connect().join(join).has_refusal());

  Client& player = connect();
  EXPECT_EQ(player.join(playing("a")).joined().briefing().player().speed(), 4.5);
  EXPECT_EQ(player.step(600).refusal().code(), Refusal::WRONG_STATE);
}

TEST_F(Authority, UntilChanceShowsItselfEverySeedSendsAPlayerTheSameBytes) {
  const auto bytes_with = [&](std::uint64_t seed, std::uint32_t steps) {
    Client& player = joined(seeded("a", seed));
    for (std::uint32_t count = 0; count < steps; ++count) player.step(30);
    player.leave();
    return player.bytes();
  };
  for (std::uint64_t seed = 1; seed < 8; ++seed) EXPECT_EQ(bytes_with(seed, 6), bytes_with(0, 6));
  EXPECT_NE(bytes_with(1, 40), bytes_with(0, 40));
}

// An Overtime game in which a wall stands between the player and both Grinny and the tape.
class HiddenState : public testing::Test {
 protected:
  HiddenState() {
    game.run(1);
    game.place_grinny(-2, -4);
    game.grinny().state = sim::GrinnyState::stalking;
    overtime::state_of(game.state).errand = {.stage = overtime::TapeStage::hidden,
                                             .position = {-4, 0, -6}};
  }

  std::string bytes(const sim::State& state, std::optional<sim::Seat> seat = sim::Seat{0}) const {
    View view;
    sim::fill_view(game.rules, state, seat, view);
    pb::Snapshot snapshot;
    net::to_proto(view, snapshot);
    return snapshot.SerializeAsString();
  }

  template <typename Change>
  bool is_hidden(Change change) const {
    sim::State changed = game.state;
    change(changed);
    return bytes(changed) == bytes(game.state);
  }

  ClassicGame game{rules_of("overtime", "", {{.at = {-2, 0, -2}, .size = {20, 5.2F, 0.2F}}})};
};

TEST_F(HiddenState, TheDiceAndTheTimersAreNotInAPlayersBytes) {
  EXPECT_TRUE(is_hidden([](sim::State& state) {
    state.random.next();
    state.players[0].flashlight.fails = state.players[0].flashlight.recovers = Ticks(77);
    state.grinny.next_whisper = state.grinny.rested_at = state.grinny.unseen_for = Ticks(77);
    overtime::OvertimeState& hidden = overtime::state_of(state);
    hidden.stared_at = Ticks(77);
    hidden.errand.used_places.flip();
    hidden.overheard[0] = {sim::Sound::steps, {1, 0, 1}, Ticks(1)};
    hidden.warnings[0] = {Ticks(1), Ticks(77)};
    hidden.director = {0.9F, Ticks(1), Hint{}, Ticks(77), 1};
  }));
  EXPECT_FALSE(
      is_hidden([](sim::State& state) { overtime::state_of(state).batteries[0].charge = 0.5F; }));
}

TEST_F(HiddenState, NorIsWhatAWallHides) {
  EXPECT_TRUE(is_hidden([](sim::State& state) {
    state.grinny.body = {.position = {-3, 0, -4.2F}, .yaw = 1};
    state.grinny.intent = {1, 1, sim::HauntId{2}};
    state.grinny.since = Ticks(1);
    state.grinny.top_speed = 9;
    ++state.grinny.teleports;
    overtime::state_of(state).errand.position = {-1, 0, -9};
  }));
  EXPECT_FALSE(is_hidden([](sim::State& state) { state.grinny.body.position.z = 0; }));
  EXPECT_FALSE(
      is_hidden([](sim::State& state) { overtime::state_of(state).errand.position = {0, 0, 4}; }));
}

TEST_F(HiddenState, NorWhereGrinnyIsInTheDucts) {
  game.grinny().state = sim::GrinnyState::hiding;
  game.grinny().body.position = {2, 4, 8};
  sim::State moved = game.state;
  moved.grinny.body.position = {-1.5F, 4, 7};
  EXPECT_EQ(bytes(moved), bytes(game.state));
  EXPECT_NE(bytes(moved, std::nullopt), bytes(game.state, std::nullopt));
}

TEST_F(HiddenState, TheThreatGivesOnlyARoughDistanceToAHiddenGrinny) {
  std::set<std::string> different;
  for (int centimetres = 0; centimetres < 1000; ++centimetres) {
    game.place_grinny(-2, -3 - static_cast<float>(centimetres) / 100);
    different.insert(bytes(game.state));
  }
  EXPECT_THAT(different.size(), testing::AllOf(testing::Gt(1), testing::Lt(5)));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
