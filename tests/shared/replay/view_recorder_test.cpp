#include "shared/replay/view_recorder.hpp"

#include <gmock/gmock.h>

#include "proto/protocol.pb.h"
#include "proto/replay.pb.h"
#include "server/modes/rule_files.hpp"
#include "server/sim/views.hpp"
#include "shared/net/wire/briefing.hpp"
#include "shared/replay/replay.hpp"

namespace nightshift::THIS_FILE {
namespace {

class OwnRecording : public testing::Test {
 protected:
  static pb::Briefing classic() {
    pb::Briefing briefing;
    net::to_proto(sim::briefing_of(modes::parse_rules(modes::built_in_rule_files("classic"))),
                  briefing);
    return briefing;
  }

  // The player's x is the tick.
  void see(std::uint32_t tick, const std::string& screen = "") {
    pb::Snapshot snapshot;
    snapshot.set_tick(tick);
    snapshot.set_screen(screen);
    pb::Entity& player = *snapshot.add_entities();
    player.set_x(static_cast<float>(tick));
    player.set_since(tick);
    recorder.add(snapshot);
  }

  void hear(std::uint32_t tick) {
    pb::Events events;
    events.add_events()->set_tick(tick);
    recorder.add(events);
  }

  replay::ViewRecorder recorder{classic()};
};

TEST_F(OwnRecording, KeepsNoTimeCardSinceItHasAName) {
  pb::Snapshot ending;
  ending.add_panels()->set_kind("time_card");
  ending.add_panels()->set_kind("giveaway");
  recorder.add(ending);
  replay::Replay replay("own", recorder.replay());
  ASSERT_EQ(replay.frame(Ticks(0)).snapshot().panels_size(), 1);
  EXPECT_EQ(replay.frame(Ticks(0)).snapshot().panels(0).kind(), "giveaway");
}

TEST_F(OwnRecording, HoldsEachSnapshotUntilTheNextAndKeepsEventsOnTheirTicks) {
  see(0, "lobby");
  EXPECT_TRUE(recorder.empty());
  for (std::uint32_t tick = 0; tick <= 300; tick += 2) {
    if (tick == 122) hear(121);
    see(tick);
    see(tick, "paused");
  }
  replay::Replay replay("own", recorder.replay());
  EXPECT_EQ(replay.damage(), "");
  EXPECT_TRUE(replay.header().sealed());
  EXPECT_EQ(replay.length(), Ticks(300));
  EXPECT_EQ(replay.frame(Ticks(241)).snapshot().entities(0).x(), 240);
  EXPECT_EQ(replay.frame(Ticks(300)).snapshot().screen(), "");
  EXPECT_EQ(replay.events().at(0).tick, Ticks(121));
}

TEST_F(OwnRecording, CutsOutTheTimeBeforeALateJoinAndWhileAway) {
  for (const std::uint32_t tick : {90'000U, 90'002U, 99'000U}) see(tick);
  hear(99'001);
  see(99'002);
  replay::Replay replay("own", recorder.replay());
  EXPECT_EQ(replay.length(), Ticks(5));
  EXPECT_EQ(replay.frame(Ticks(3)).snapshot().entities(0).x(), 99'000);
  EXPECT_EQ(replay.frame(Ticks(3)).snapshot().entities(0).since(), 3);
  EXPECT_EQ(replay.events().at(0).tick, Ticks(4));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
