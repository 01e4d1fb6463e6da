#include "server/modes/night_watch/noticing.hpp"

#include <gmock/gmock.h>

#include "server/bots/human_limits.hpp"
#include "server/modes/night_watch/rules/state.hpp"
#include "server/session/game.hpp"
#include "server/sim/views.hpp"

namespace nightshift::THIS_FILE {
namespace {

constexpr sim::Seat seat{0};

class NightNoticing : public testing::Test {
 protected:
  // What the player knows once these events, and the state as it is, have had time to sink in.
  View known(std::span<const Event> events = {}) {
    bots::HumanLimits limits = game.human_limits(seat);
    state.tick = Ticks(0);
    limits.notice(state, events);
    state.tick = bots::slowest_reaction;
    View view;
    sim::fill_view(game.rules(), state, seat, view);
    limits.filter(view);
    limits.take_events(state.tick, heard);
    return view;
  }

  void imagine(std::size_t guise) {
    auto& phantom = std::any_cast<night_watch::NightState&>(state.mode_state.value).phantom;
    phantom = {};
    phantom.guise = static_cast<decltype(phantom.guise)>(guise);
    phantom.position = along(body().position, heading(body().yaw), 1);
    phantom.until = Ticks(100);
  }

  const Body& body() const { return state.players[0].body; }

  const std::array<sim::Command, 1> scene{sim::command::Begin{}};
  session::Game game{session::load_setup("night-watch", {}), 0, {&seat, 1}, {}, scene};
  sim::State state = game.state();
  sim::Events heard;
};

TEST_F(NightNoticing, APhantomPassesForGrinny) {
  imagine(0);
  const View view = known();
  EXPECT_EQ(find_kind(view.entities, "phantom"), nullptr);
  EXPECT_EQ(find_entity(view, sim::grinny_entity)->kind, "grinny");

  imagine(2);
  EXPECT_EQ(find_entity(known(), sim::grinny_entity), nullptr);
  EXPECT_EQ(heard.at(0).kind, "footsteps");
}

TEST_F(NightNoticing, ADoorOutOfSightIsNeitherNamedNorShownOpen) {
  const std::vector<glm::vec3>& sills = game.rules().solids.doorways();
  state.open_doors.set();
  sim::Events events;
  for (std::size_t door = 0; door < sills.size(); ++door)
    events.push_back({.kind = "door_moved", .entity = door_entity(door), .position = sills[door]});
  EXPECT_LE(known(events).open_doors.count(), 2);
  EXPECT_THAT(heard.size(), testing::AllOf(testing::Gt(0), testing::Lt(sills.size())));
  for (const Event& event : heard) {
    EXPECT_EQ(event.entity, EntityId::none);
    EXPECT_THAT(sills, testing::Not(testing::Contains(event.position)));
  }
}

TEST_F(NightNoticing, TheHudAndTheFixturesAreAsAnyPlayerHasThem) {
  const View view = known();
  View full;
  sim::fill_view(game.rules(), state, seat, full);
  EXPECT_EQ(view.objectives, full.objectives);
  EXPECT_EQ(view.gauges, full.gauges);
  EXPECT_EQ(view.panels, full.panels);
  EXPECT_NE(find_kind(view.entities, "computer"), nullptr);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
