#include <gtest/gtest.h>

#include <deque>
#include <map>

#include "client/net/prediction.hpp"
#include "client/net/timeline.hpp"
#include "server/session/input_queue.hpp"
#include "server/sim/views.hpp"
#include "tests/support/classic_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

constexpr double tick_time = 1.0 / 60;

// One entity that walks a metre each tick.
View walker_at(int tick, std::uint32_t take = 0) {
  return {.take = take,
          .tick = Ticks(tick),
          .entities = {{.id = EntityId{5}, .position = {static_cast<float>(tick), 0, 0}}}};
}

TEST(Timeline, MovesSmoothlyAtAnyFrameRateThoughSnapshotsComeUnevenly) {
  for (const int fps : {24, 60, 240}) {
    client::Timeline timeline;
    client::FrameState frame_state;
    timeline.add(walker_at(0));
    int next = 2;
    for (int frame = 0; frame < 4 * fps; ++frame) {
      // Every third snapshot is a tick and a half late.
      for (; next + (next % 6 == 0 ? 1.5 : 0) <= 60.0 * frame / fps; next += 2)
        timeline.add(walker_at(next));
      const double before = frame_state.seconds;
      timeline.advance(1.0 / fps, frame_state);
      if (frame < 2 * fps) continue;
      ASSERT_NEAR((frame_state.seconds - before) * fps, 1, 0.15);
      ASSERT_NEAR(frame_state.view.entities[0].position.x, frame_state.seconds * 60, 0.001);
      ASSERT_NEAR(frame_state.seconds, static_cast<double>(frame) / fps, 0.11);
    }
  }
}

TEST(Timeline, NeverShowsAnythingHalfwayThroughATeleportAndTurnsTheShortWay) {
  View from = walker_at(0);
  View to = walker_at(2);
  from.entities[0].yaw = 3;
  to.entities[0].yaw = -3;
  for (const std::uint32_t teleports : {0U, 1U}) {
    to.entities[0].teleports = teleports;
    client::Timeline timeline;
    client::FrameState frame_state;
    timeline.add(from);
    timeline.add(to);
    timeline.advance(0, frame_state);
    timeline.advance(tick_time, frame_state);
    EXPECT_EQ(frame_state.view.entities[0].position.x == 0, teleports == 1);
    EXPECT_GE(std::abs(frame_state.view.entities[0].yaw), 3);
  }
}

TEST(Timeline, GivesEachEventOnceWhenItsTickIsShownAndForgetsItOnARetry) {
  client::Timeline timeline;
  client::FrameState frame_state;
  timeline.add(walker_at(0));
  timeline.add(Event{Ticks(5), "whisper"});
  for (const int tick : {2, 4, 6, 8}) timeline.add(walker_at(tick));
  std::vector<Ticks> heard;
  for (int frame = 0; frame < 30; ++frame) {
    timeline.advance(tick_time, frame_state);
    heard.insert(heard.end(), frame_state.fresh.size(), frame_state.view.tick);
  }
  EXPECT_EQ(heard, std::vector{Ticks(6)});
  EXPECT_EQ(frame_state.recent.size(), 1);

  timeline.add(walker_at(0, 1));
  timeline.advance(tick_time, frame_state);
  EXPECT_TRUE(frame_state.cut);
  EXPECT_TRUE(frame_state.recent.empty());
  EXPECT_EQ(frame_state.seconds, 0);
}

// Plays a walker's snapshots to a timeline, a frame each tick.
struct Viewer {
  Viewer() { timeline.add(walker_at(0)); }

  // `lateness` gives the ticks that each snapshot takes to come, or none if it is lost. Returns the
  // least and the most that the walker moved in a frame.
  template <typename Lateness>
  std::pair<float, float> watch(int frames, Lateness lateness) {
    std::vector<float> strides;
    for (; frames > 0; --frames) {
      if (++tick % 2 == 0) {
        if (const std::optional<int> late = lateness()) coming.emplace(tick + *late, tick);
      }
      for (const auto& [due, sent] : coming) {
        if (due == tick && Ticks(sent) > timeline.latest().tick) timeline.add(walker_at(sent));
      }
      const float before = x();
      timeline.advance(tick_time, frame_state);
      strides.push_back(x() - before);
    }
    return {std::ranges::min(strides), std::ranges::max(strides)};
  }

  float x() const {
    return frame_state.view.entities.empty() ? 0 : frame_state.view.entities[0].position.x;
  }
  float behind() const { return static_cast<float>(tick) - x(); }

  client::Timeline timeline;
  client::FrameState frame_state;
  int tick = 0;
  std::multimap<int, int> coming;
};

int promptly() { return 0; }
std::optional<int> never() { return std::nullopt; }

TEST(Timeline, TheDelayGrowsWithJitterAndLossAndShrinksWhenTheyEnd) {
  Viewer viewer;
  viewer.watch(300, promptly);
  EXPECT_NEAR(viewer.behind(), 3, 0.1);

  Random random{1};
  const auto badly = [&] {
    return random.unit() < 0.1F ? never() : static_cast<int>(random.below(7));
  };
  viewer.watch(300, badly);
  const auto [least, most] = viewer.watch(1800, badly);
  EXPECT_GT(least, 0.6);
  EXPECT_LT(most, 1.25);
  EXPECT_GT(viewer.behind(), 7);
  EXPECT_NEAR(viewer.timeline.delay() * 60, viewer.behind(), 2);

  viewer.watch(600, promptly);
  EXPECT_NEAR(viewer.behind(), 3, 0.1);
}

TEST(Timeline, FollowsASlowerRouteWithoutTakingItForJitter) {
  Viewer viewer;
  viewer.watch(300, promptly);
  EXPECT_GE(viewer.watch(240, [] { return 20; }).first, 0);
  EXPECT_NEAR(viewer.behind(), 23, 0.1);
  EXPECT_EQ(viewer.timeline.delay(), 3.0 / 60);
}

TEST(Timeline, GlidesToAHaltWhenSnapshotsStopAndCatchesUpWithoutAJump) {
  Viewer viewer;
  viewer.watch(300, promptly);
  EXPECT_GT(viewer.watch(6, never).first, 0.5) << "it is past the last snapshot, and still moving";
  EXPECT_GE(viewer.watch(54, never).first, 0);
  EXPECT_NEAR(viewer.x(), 306, 0.1);

  const auto [least, most] = viewer.watch(180, promptly);
  EXPECT_GE(least, 0);
  EXPECT_LT(most, 3.01);
  EXPECT_NEAR(viewer.behind(), 3, 0.1);
}

TEST(Timeline, StopsExactlyAtTheLastSnapshotOfAPauseOrOfALockstepGame) {
  for (const bool lockstep : {false, true}) {
    Viewer viewer;
    viewer.timeline.set_lockstep(lockstep);
    viewer.watch(60, promptly);
    View last = walker_at(61);
    if (!lockstep) last.screen = screen_kind::paused;
    viewer.timeline.add(last);
    viewer.watch(30, never);
    EXPECT_EQ(viewer.frame_state.view, last);
    EXPECT_EQ(viewer.frame_state.seconds, 61.0 / 60);
  }
}

TEST(Timeline, KeepsAnEventThatOvertakesTheFirstSnapshot) {
  client::Timeline timeline;
  client::FrameState frame_state;
  timeline.add(Event{Ticks(3), "whisper"});
  for (const int tick : {2, 4}) timeline.add(walker_at(tick));
  for (int frame = 0; frame < 9; ++frame) timeline.advance(tick_time, frame_state);
  EXPECT_EQ(frame_state.recent.size(), 1);
}

// A client and the real rules, with a delay each way.
struct Wire {
  static constexpr std::size_t delay = 5;

  explicit Wire(std::uint32_t version = movement_version)
      : prediction({"classic", game.rules.level, game.rules.tuning.player, version}) {
    sim::fill_view(game.rules, game.state, sim::Seat{0}, latest);
    prediction.correct(latest);
  }

  // Returns the player as the client shows them.
  Entity tick(const Input& controls, double dt = tick_time) {
    up.push_back(prediction.advance(dt, controls));
    if (up.size() > delay) {
      for (const Input& input : up.front().inputs) queue.push(up.front().first++, input);
      up.pop_front();
    }
    const std::optional<Input> input = queue.pop();
    game.command(input ? sim::Command(sim::command::Steer{sim::Seat{0}, *input})
                       : sim::command::Wait{sim::Seat{0}});
    game.run(1);
    sim::fill_view(game.rules, game.state, sim::Seat{0}, down.emplace_back());
    down.back().self->last_input = queue.last_used();
    down.back().self->queued_inputs = queue.size();
    if (rounds) {
      for (glm::vec3* vector : {&down.back().entities[0].position, &down.back().self->velocity})
        *vector = glm::round(*vector * 2048.0F) / 2048.0F;
    }
    if (down.size() > delay) {
      prediction.correct(latest = down.front());
      down.pop_front();
    }
    View shown = latest;
    prediction.show(controls, shown);
    return shown.entities[0];
  }

  ClassicGame game;
  session::InputQueue queue{30};
  client::Prediction prediction;
  std::deque<client::InputBatch> up;
  std::deque<View> down;
  View latest;
  bool rounds = false;  // as deltas do
};

TEST(Prediction, AnswersAtOnceAndIsNeverCorrectedThoughSnapshotsAreRounded) {
  Wire wire;
  wire.rounds = true;
  ClassicGame local;
  for (int tick = 0; tick < 600; ++tick) {
    // Over the platform, and into shelves and walls.
    const Input controls{.forward = 1, .yaw = west + static_cast<float>(tick) / 90};
    const glm::vec3 expected = local.player().body.position;
    local.steer(controls);
    local.run(1);
    ASSERT_LT(glm::distance(wire.tick(controls).position, expected), 1e-4) << "tick " << tick;
    ASSERT_EQ(wire.prediction.last_correction(), 0);
  }
}

TEST(Prediction, SendsThirtyMessagesASecondWithTwoInputsInEach) {
  for (const int fps : {60, 144}) {
    Wire wire;
    std::uint32_t sent = 0;
    for (int frame = 0; frame <= fps / 2; ++frame) {
      const client::InputBatch batch = wire.prediction.advance(1.0 / fps, {});
      if (batch.inputs.empty()) continue;
      EXPECT_EQ(batch.first, sent + 1);
      EXPECT_EQ(batch.inputs.size(), 2);
      sent += 2;
    }
    EXPECT_EQ(sent, 30);
  }
}

TEST(Prediction, WaitsInALobbyAndNumbersOnFromTheInputsThatTheServerHas) {
  View view{.screen = std::string(screen_kind::lobby),
            .self = Self{.entity = EntityId{1}, .last_input = 70, .queued_inputs = 2},
            .entities = {{.id = EntityId{1}, .state = "alive"}}};
  client::Prediction prediction(Briefing{});
  prediction.correct(view);
  EXPECT_TRUE(prediction.advance(0.1, {}).inputs.empty());
  view.screen.clear();
  prediction.correct(view);
  const client::InputBatch batch = prediction.advance(0.1, {});
  EXPECT_EQ(batch.first, 73);
  EXPECT_FALSE(batch.inputs.empty());
}

TEST(Prediction, SmoothsOverACorrectionAndEndsWhereTheServerSays) {
  Wire wire;
  Entity shown = wire.tick({});
  wire.game.player().body.position.x = 1;
  for (int tick = 0; tick < 90; ++tick) {
    const float before = shown.position.x;
    shown = wire.tick({});
    ASSERT_LT(shown.position.x - before, 0.25);
  }
  EXPECT_NEAR(shown.position.x, 1, 1e-3);
  EXPECT_EQ(wire.prediction.largest_correction(), 1);
  for (int tick = 0; tick < 180; ++tick) wire.tick({});
  EXPECT_EQ(wire.prediction.largest_correction(), 0);
}

TEST(Prediction, ATeleportIsShownAtOnceHoweverShortAndIsNoCorrection) {
  const ClassicGame game;
  View view;
  sim::fill_view(game.rules, game.state, sim::Seat{0}, view);
  client::Prediction prediction(
      {"classic", game.rules.level, game.rules.tuning.player, movement_version});
  prediction.correct(view);
  View delayed = view;
  Entity& own = view.entities.front();
  own.position.x += 1;
  ++own.teleports;
  prediction.correct(view);
  prediction.show({}, delayed);
  EXPECT_EQ(delayed.entities.front().position, own.position);
  EXPECT_EQ(delayed.entities.front().teleports, own.teleports);
  EXPECT_EQ(prediction.last_correction(), 0);
}

TEST(Prediction, AnEndingPullsBackOnlyAPlayerWhoIsCaught) {
  for (const auto state : {entity_state::escaped, entity_state::alive, entity_state::caught}) {
    SCOPED_TRACE(state);
    Wire wire;
    Entity ahead;
    for (int tick = 0; tick < 40; ++tick) ahead = wire.tick({.forward = 1, .yaw = east});
    View last = wire.latest;
    last.entities[0].state = state;
    if (state == entity_state::alive) last.phase = Phase::won;
    const glm::vec3 stopped = last.entities[0].position;
    ASSERT_GT(glm::distance(ahead.position, stopped), 0.3);

    wire.prediction.correct(last);
    for (int frame = 0; frame < 60; ++frame)
      EXPECT_TRUE(wire.prediction.advance(tick_time, {.forward = 1}).inputs.empty());
    wire.prediction.show({}, last);
    const glm::vec3 wanted = state == entity_state::caught ? stopped : ahead.position;
    EXPECT_LT(glm::distance(last.entities[0].position, wanted), 0.1);

    View retry = wire.latest;
    ++retry.take;
    wire.prediction.correct(retry);
    wire.prediction.show({}, retry);
    EXPECT_EQ(retry.entities[0].position, stopped);
  }
}

TEST(Prediction, WithAnotherMovementVersionItStillPlaysButShowsTheServersPosition) {
  Wire wire(movement_version + 1);
  for (int tick = 0; tick < 40; ++tick) {
    const Entity shown = wire.tick({.forward = 1, .yaw = east});
    ASSERT_EQ(shown.position, wire.latest.entities[0].position);
    ASSERT_EQ(shown.yaw, east);
  }
  EXPECT_GT(wire.game.player().body.position.x, 1);
}

TEST(Prediction, AStallMakesNoBurstAndTheQueueThatItLeavesDrains) {
  Wire wire;
  wire.tick({}, 30);
  EXPECT_EQ(wire.up.back().inputs.size(), 15);
  for (int tick = 0; tick < 300; ++tick) wire.tick({});
  EXPECT_LE(wire.queue.size(), 2);
}

TEST(Prediction, TheSwitchIsInstantButCannotEndAFlicker) {
  Wire wire;
  EXPECT_FALSE(wire.tick({.light = false}).beam);
  EXPECT_TRUE(wire.tick({.light = true}).beam);
  wire.game.player().flashlight = {.fails = Ticks(0), .recovers = Ticks(99)};
  for (int tick = 0; tick < 20; ++tick) wire.tick({});
  EXPECT_FALSE(wire.tick({}).beam);
}

TEST(Prediction, TheSwitchCannotLightADeadBattery) {
  for (const float battery : {0.0F, 0.1F}) {
    View view{.self = Self{.entity = EntityId{1}},
              .entities = {{.id = EntityId{1}, .state = "alive", .battery = battery}}};
    client::Prediction(Briefing{}).show({.light = true}, view);
    EXPECT_EQ(view.entities[0].beam, battery > 0);
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
