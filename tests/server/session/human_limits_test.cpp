#include <gmock/gmock.h>

#include "server/bots/hands.hpp"
#include "shared/modes/funhouse/hex_grid.hpp"
#include "shared/net/wire/views.hpp"
#include "tests/server/session/sessions.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Ge;
using testing::Le;
using testing::Not;

constexpr float turn_in_a_tick = bots::fastest_turn / ticks_per_second;
constexpr Input back_turned_in_the_dark{.yaw = pi, .light = false};

class HumanLimits : public Sessions {
 protected:
  // Two players in games of their own, with the same seed. Only the second has limits.
  std::pair<Client&, Client&> twins(std::uint64_t seed, const std::string& tuning = "") {
    pb::Join join = seeded("plain" + std::to_string(seed), seed);
    if (!tuning.empty()) join.add_tuning()->set_text(tuning);
    Client& plain = joined(join);
    join.set_session("limited" + std::to_string(seed));
    join.set_human_limits(true);
    return {plain, joined(join)};
  }

  static View step(Client& client, const Input& input, std::uint32_t ticks = 1) {
    client.ask([&](pb::ClientMessage& request) {
      request.mutable_step()->set_ticks(ticks);
      net::to_proto(input, *request.mutable_step()->add_inputs());
    });
    return view_of(client);
  }

  static View view_of(const Client& client) {
    View view;
    net::from_proto(client.snapshot, view);
    return view;
  }

  static const Entity& own(const View& view) { return *find_entity(view, view.self->entity); }

  static std::vector<Event> heard(const Client& client, std::string_view kind) {
    std::vector<Event> events;
    for (const pb::ServerMessage& message : client.inbox) {
      for (const pb::Event& event : message.events().events())
        if (event.kind() == kind) events.push_back(net::from_proto(event));
    }
    return events;
  }
};

TEST_F(HumanLimits, AreOfferedToPlayersOnly) {
  Client& client = connect();
  EXPECT_THAT(client.answer().welcome().capabilities(), Contains("human_limits"));
  pb::Join join = watching("any");
  join.set_human_limits(true);
  EXPECT_EQ(client.join(join).refusal().code(), pb::Refusal::BAD_VALUE);
}

TEST_F(HumanLimits, OneWhoFacesAwayInTheDarkOnlyHearsGrinnyRoughlyAndLate) {
  const auto [plain, limited] = twins(3, "grinny.grace = 1");
  std::map<Ticks, glm::vec3> truth;
  std::set<float> threats;
  while (view_of(plain).phase == Phase::playing) {
    const View full = step(plain, back_turned_in_the_dark);
    const std::size_t known = heard(limited, "footsteps").size();
    const View view = step(limited, back_turned_in_the_dark);
    if (const Entity* grinny = find_kind(full.entities, "grinny"))
      truth[full.tick] = grinny->position;
    // A jump may put it in front of the player.
    if (const Entity* grinny = find_kind(view.entities, "grinny")) {
      EXPECT_LE(flat_distance(grinny->position, own(view).position), bots::unlit_range);
      EXPECT_TRUE(bots::is_ahead(own(view), grinny->position));
    }
    threats.insert(own(view).threat);
    if (const auto steps = heard(limited, "footsteps"); steps.size() > known) {
      EXPECT_THAT((view.tick - steps.back().tick).count(), AllOf(Ge(12), Le(21)));
    }
  }
  EXPECT_GT(truth.size(), 30);
  EXPECT_THAT(threats, testing::IsSubsetOf({0.0F, 0.25F, 0.5F, 0.75F, 1.0F}));

  const std::vector<Event> steps = heard(limited, "footsteps");
  ASSERT_FALSE(steps.empty());
  for (const Event& sound : steps) {
    EXPECT_EQ(sound.entity, EntityId::none);
    EXPECT_THAT(flat_distance(sound.position, truth.at(sound.tick)), AllOf(Ge(0.01), Le(4)));
  }
  EXPECT_GT(flat_distance(heard(limited, "grinny_woke").at(0).position,
                          heard(plain, "grinny_woke").at(0).position),
            0.1);
  EXPECT_THAT(plain.events, AllOf(Contains("teleport"), Not(Contains("footsteps"))));
  EXPECT_THAT(limited.events, Not(Contains("teleport")));
}

TEST_F(HumanLimits, WhatTheBeamShowsIsKnownAfterAReactionTime) {
  const auto [plain, limited] = twins(0);
  for (Client* client : {&plain, &limited}) step(*client, {.strafe = 1}, 36);  // to pass a shelf
  std::optional<Ticks> shown;
  View view = view_of(limited);
  while (find_kind(view.entities, "grinny") == nullptr && view.tick < Ticks(300)) {
    const View full = step(plain, {.forward = 1});
    view = step(limited, {.forward = 1});
    const Entity* grinny = find_kind(full.entities, "grinny");
    if (!shown && grinny && flat_distance(grinny->position, own(full).position) <= 16)
      shown = full.tick;
  }
  EXPECT_THAT((view.tick - shown.value()).count(), AllOf(Ge(12), Le(24)));
  EXPECT_EQ(find_kind(step(limited, {.light = false}, 30).entities, "grinny"), nullptr);
}

TEST_F(HumanLimits, ATurnTakesTimeAndGoesOnWhileTheInputHolds) {
  const auto [plain, limited] = twins(0);
  const Input round{.yaw = 3, .pitch = 1};
  EXPECT_FLOAT_EQ(own(step(plain, round)).yaw, 3);
  const View view = step(limited, round);
  EXPECT_NEAR(own(view).yaw, turn_in_a_tick, 1e-5);
  EXPECT_NEAR(own(view).pitch, turn_in_a_tick, 1e-5);
  limited.step(9);
  EXPECT_NEAR(own(view_of(limited)).yaw, 10 * turn_in_a_tick, 1e-5);
  limited.step(20);
  EXPECT_NEAR(own(view_of(limited)).yaw, 3, 1e-5);
  EXPECT_NEAR(own(step(limited, {.yaw = NAN, .pitch = INFINITY})).yaw, 3 - turn_in_a_tick, 1e-5);
}

TEST_F(HumanLimits, HoldInRealTimeAfterADropAndInTheNextGame) {
  pb::Join join = playing("live");
  join.set_human_limits(true);
  join.set_max_ticks(30);
  Client& first = connect("resumes");
  pb::Join back;
  back.set_resume_token(first.join(join).joined().resume_token());
  Client& client = joined(back, "resumes");
  for (; client.take < 2; ++client.take) {
    client.walk_east(1, 1, 0);
    pass(std::chrono::milliseconds(100));
    const View view = view_of(client);
    ASSERT_GT(view.tick, Ticks(0));
    EXPECT_NEAR(own(view).yaw, -turn_in_a_tick * static_cast<float>(view.tick.count()), 1e-4);
    EXPECT_EQ(view.entities.size(), 1);
    pass(std::chrono::seconds(1));
    ASSERT_TRUE(client.interact("retry").has_snapshot());
  }
}

TEST_F(HumanLimits, LeaveTheOtherPlayersAsTheyWere) {
  pb::Join join = seeded("shared", 0);
  Client& plain = joined(join);
  join.set_human_limits(true);
  Client& limited = joined(join);
  step(plain, {.light = false}, 40);
  const View view = step(limited, back_turned_in_the_dark, 40);
  EXPECT_EQ(std::ranges::count(view.entities, "player", &Entity::kind), 1);
  EXPECT_EQ(std::ranges::count(view_of(plain).entities, "player", &Entity::kind), 2);
}

TEST_F(HumanLimits, BindSpectatorsWhoSeeOnlyWhatThePlayersDo) {
  pb::Join join = seeded("watched", 3);
  join.add_tuning()->set_text("grinny.grace = 1");
  join.set_human_limits(true);
  join.mutable_spectating()->set_players_view(true);
  Client& player = joined(join);
  const Client& spectator = joined(watching("watched"));
  while (player.results.empty()) {
    const View view = step(player, back_turned_in_the_dark);
    ASSERT_EQ(view_of(spectator).entities, view.entities);
  }
  EXPECT_THAT(player.events, Contains("footsteps"));
  EXPECT_EQ(spectator.events, player.events);
  EXPECT_EQ(heard(spectator, "grinny_woke"), heard(player, "grinny_woke"));
}

TEST_F(HumanLimits, CannotBeGotRoundByAskingForTheReplayOrAnotherSeat) {
  pb::Join join = seeded("recorded", 0);
  join.set_unrecorded(false);
  join.set_human_limits(true);
  Client& client = joined(join);
  step(client, {}, 60);
  EXPECT_EQ(client.download().refusal().code(), pb::Refusal::WRONG_STATE);
  EXPECT_EQ(client.join(watching("recorded")).refusal().code(), pb::Refusal::WRONG_STATE);
  // The answer to an interaction is a snapshot too.
  step(client, back_turned_in_the_dark, 60);
  EXPECT_EQ(client.interact("pause").snapshot().entities_size(), 1);
}

TEST_F(HumanLimits, InOvertimeAHumIsHeardButItsMachineIsNotNamed) {
  mode = "overtime";
  pb::Join join = seeded("hum", 1);
  join.set_mode(mode);
  join.set_human_limits(true);
  Client& client = joined(join);
  const View view = step(client, back_turned_in_the_dark, 600);
  for (const Entity& entity : view.entities) EXPECT_NE(entity.state, "calling");
  EXPECT_EQ(heard(client, "tape_appeared").at(0).entity, EntityId::none);
  EXPECT_EQ(heard(client, "hum").at(0).entity, EntityId::none);
}

TEST_F(HumanLimits, InFunhouseOnlyTheDoorsOfALitCellAreKnown) {
  mode = "funhouse";
  pb::Join join = seeded("plain", 1);
  join.set_mode(mode);
  const DoorSet told = step(joined(join), {}, 120).maze_doors;
  join.set_session("limited");
  join.set_human_limits(true);
  Client& client = joined(join);
  EXPECT_TRUE(view_of(client).maze_doors.none());
  const View view = step(client, {}, 120);
  DoorSet walls;
  for (const hex_grid::Side& side : hex_grid::cells()[hex_grid::cell_at(own(view).position)].sides)
    walls.set(side.door);
  EXPECT_TRUE(view.maze_doors.any());
  EXPECT_EQ(view.maze_doors, told & walls);
  EXPECT_NE(view.maze_doors, told);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
