// Tests the rules that Overtime adds, with no brain for Grinny. tests/scenarios tests them with the
// mode's script.
#include <gmock/gmock.h>

#include <set>

#include "server/sim/perception.hpp"
#include "tests/server/modes/overtime/overtime_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::SizeIs;

TEST(Tapes, AppearOneAtATimeFarFromThePlayerAndNeverTwiceInOnePlace) {
  std::set<std::pair<float, float>> everywhere;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    OvertimeGame game(std::string(asleep) + "\ntapes = {delay = 0.1, rewind_time = 0.1}", seed);
    std::set<std::pair<float, float>> places;
    for (int tape = 0; tape < 6; ++tape) {
      ASSERT_FALSE(game.state.progress.exit_open);
      game.run_until([&] { return game.own().errand.stage == overtime::TapeStage::hidden; });
      const View view = game.view();
      ASSERT_EQ(std::ranges::count(view.entities, "tape", &Entity::kind), 1);
      const glm::vec3 at = find_kind(view.entities, "tape")->position;
      EXPECT_GE(flat_distance(at, game.player().body.position), 15);
      places.emplace(at.x, at.z);

      const auto calling = std::ranges::find(view.entities, "calling", &Entity::state);
      ASSERT_NE(calling, view.entities.end());
      for (const Marker& other : game.rules.places.tape_players)
        EXPECT_LE(glm::distance(calling->position, at), glm::distance(other.at, at));

      game.fetch_tape();
      game.stand_at_machine(static_cast<float>(12 * (tape % 3 - 1)));
      game.run(6);
    }
    EXPECT_TRUE(game.state.progress.exit_open);
    EXPECT_THAT(places, SizeIs(6));
    everywhere.merge(places);
  }
  EXPECT_GE(everywhere.size(), 18);
}

TEST(Tapes, CountOnlyOnceRewoundWithUseHeldAndTheRoomBehind) {
  OvertimeGame game(asleep);
  game.fetch_tape();
  EXPECT_TRUE(game.view().entities[0].carrying);
  game.stand_at_machine(0, {.yaw = north, .use = true});
  game.run(60);
  EXPECT_EQ(game.view().self->usable, EntityId::none);
  game.stand_at_machine(0, {.yaw = east});
  game.run(60);
  EXPECT_NE(game.view().self->usable, EntityId::none);
  EXPECT_EQ(game.own().errand.stage, overtime::TapeStage::carried);

  game.stand_at_machine(0);
  EXPECT_EQ(game.run_until([&] { return game.state.progress.collected.any(); }),
            game.tuning().part<overtime::TapeTuning>().rewind_time);
  EXPECT_EQ(game.events_of("tape_rewound").at(0).count, 1);
}

TEST(Tapes, StayInTheirMachineAndKeepTheirProgress) {
  OvertimeGame game(asleep);
  game.fetch_tape();
  game.stand_at_machine(0);
  const EntityId machine = game.view().self->usable;
  game.run_for(game.tuning().part<overtime::TapeTuning>().rewind_time / 2);
  game.stand_at_machine(12);
  game.run_for(30s);
  const View view = game.view();
  EXPECT_EQ(find_entity(view, machine)->state, "loaded");
  EXPECT_FLOAT_EQ(find_entity(view, machine)->progress, 0.5F);
  game.stand_at_machine(0);
  game.run_for(game.tuning().part<overtime::TapeTuning>().rewind_time / 2);
  EXPECT_EQ(game.state.progress.collected.count(), 1);
}

TEST(Tapes, AreDroppedByOneWhoLeavesEvenIfTheSeatIsTakenAtOnce) {
  OvertimeGame game(asleep);
  game.fetch_tape();
  game.place_player(3, -2);
  game.run(1);
  game.command(sim::command::Leave{sim::Seat{0}});
  game.command(sim::command::Join{sim::Seat{0}});
  game.run(1);
  const View view = game.view();
  EXPECT_FALSE(view.entities[0].carrying);
  EXPECT_EQ(find_kind(view.entities, "tape")->position, glm::vec3(3, 0, -2));
}

TEST(Tapes, EveryHidingPlaceCanBeStoodIn) {
  const OvertimeGame game(asleep);
  for (const glm::vec3 place : game.rules.places.hiding_places)
    EXPECT_TRUE(sim::standing_room(game.rules, game.tuning().player, place))
        << place.x << ", " << place.z;
}

TEST(Battery, DrainsWhileOnAndRechargesOnlyWhileOff) {
  OvertimeGame game(asleep);
  const sim::BatteryTuning& battery = game.tuning().battery;
  const Ticks lasted = game.run_until([&] { return !game.player().flashlight.shining; });
  EXPECT_NEAR(to_seconds(lasted), to_seconds(battery.life), 0.05);
  game.run_for(20s);
  EXPECT_EQ(game.view().entities[0].battery, 0);
  EXPECT_THAT(game.events_of("battery_low"), SizeIs(1));
  EXPECT_THAT(game.events_of("battery_dead"), SizeIs(1));

  game.steer({.light = false});
  game.run_for(battery.rest + battery.recharge_time / 2);
  EXPECT_NEAR(game.view().entities[0].battery.value(), 0.5, 0.01);
  game.steer({});
  game.run(1);
  EXPECT_TRUE(game.player().flashlight.shining);
}

TEST(Battery, GainsNothingFromFlickingTheSwitch) {
  OvertimeGame game(asleep);
  for (Ticks lit{0}; lit <= game.tuning().battery.life; lit += Ticks(5)) {
    for (const bool light : {true, false}) {
      game.steer({.light = light});
      game.run(5);
    }
  }
  EXPECT_EQ(game.own().batteries[0].charge, 0);
}

TEST(Pace, APlayerIsSlowestBackwards) {
  const auto speed = [](Input input) {
    OvertimeGame game(asleep);
    game.steer(input);
    game.run(20);
    return glm::length(game.player().body.velocity);
  };
  EXPECT_NEAR(speed({.forward = 1}), 4.5, 0.01);
  EXPECT_NEAR(speed({.strafe = 1}), 4.5 * 0.75, 0.01);
  EXPECT_NEAR(speed({.forward = -1}), 4.5 * 0.45, 0.01);
}

TEST(Pace, GrinnyCreepsWhileSeenAndOutrunsWhileNotMoreSoWithEachTape) {
  float last_creep = 0;
  float last_rush = 4.5;
  for (std::size_t tapes = 0; tapes <= 6; ++tapes) {
    OvertimeGame game(awake);
    game.command(sim::command::GrantTapes{tapes});
    game.place_grinny(0, -3);
    const float creep = game.grinnys_speed();
    game.steer({.yaw = south});
    const float rush = game.grinnys_speed();
    EXPECT_GT(creep, std::exchange(last_creep, creep));
    EXPECT_GT(rush, std::exchange(last_rush, rush));
    EXPECT_LT(creep, rush / 2);
  }
}

TEST(Pace, GrinnyOnlyProwlsUnlessItHasJustSeenAPlayer) {
  OvertimeGame game(awake);
  game.place_grinny(3, -6);
  game.steer({.yaw = south, .light = false});
  const float prowl = game.grinnys_speed();
  EXPECT_LT(prowl, 4.5 * 0.55) << "slower than a silent player";
  game.steer({.yaw = south});
  game.run(1);
  game.steer({.yaw = south, .light = false});
  game.run_for(2s);
  EXPECT_GT(game.grinnys_speed(), 4.5);
  game.run_for(1min);
  EXPECT_THAT(game.grinnys_speed(), testing::AllOf(testing::Gt(prowl + 1), testing::Lt(4.5)));
}

TEST(Pace, ALongStareMakesItBolderAndThatWearsOff) {
  OvertimeGame game(std::string(awake) + "\npace.boldness_lasts = 2\nbattery.life = 99");
  game.place_grinny(0, -6);
  const float first = game.grinnys_speed();
  game.run_for(20s);
  EXPECT_GT(game.grinnys_speed(), 4.5 * 0.45) << "faster than walking backwards";
  game.steer({.light = false});
  game.run_for(21s);
  game.steer({});
  EXPECT_GT(game.grinnys_speed(), first + 0.5F) << "it wears off half as fast as it built";
  game.steer({.light = false});
  game.run_for(21s);
  game.steer({});
  EXPECT_NEAR(game.grinnys_speed(), first, 0.01);
}

TEST(Pace, BoldnessWearsOffNoFasterWhileGrinnyIsWatchedOut) {
  OvertimeGame game(awake);
  game.place_grinny(0, 4);
  game.run_until([&] { return game.grinny().state == sim::GrinnyState::retreating; });
  const Ticks before = game.own().stared_at;
  game.run_for(Ticks(10) * game.tuning().pace.boldness_lasts);
  ASSERT_TRUE(game.grinny().seen);
  EXPECT_EQ(before - game.own().stared_at, Ticks(10));
}

TEST(GrinnysSenses, SeeALitPlayerFromAfarAndADarkOneOnlyNearAndInTheOpen) {
  const auto sees = [](float x, float z, bool light, float facing = south) {
    OvertimeGame game(awake);
    game.place_grinny(0, 0, facing);
    game.place_player(x, z);
    game.steer({.light = light});
    game.run(1);
    return !game.senses().players.empty();
  };
  EXPECT_TRUE(sees(0, 14, true));
  EXPECT_FALSE(sees(0, 14, true, north));
  EXPECT_FALSE(sees(5, 4, false));
  EXPECT_TRUE(sees(3, 2, false));
  EXPECT_FALSE(sees(0, 3, false)) << "a shelf is between them";
  EXPECT_TRUE(sees(0, 3, true));
}

TEST(GrinnysSenses, HearEachNoiseAsFarAsItCarries) {
  const auto heard = [](float x, float z, Input input) {
    OvertimeGame game(awake);
    game.place_grinny(3, -2, north);
    game.place_player(x, z);
    game.steer(input);
    game.run(10);
    const std::vector<Noise> noises = game.senses().noises;
    return noises.empty() ? "" : noises[0].kind;
  };
  EXPECT_EQ(heard(3, 3, {.forward = 1, .light = false}), "steps");
  EXPECT_EQ(heard(3, 12, {.forward = 1, .light = false}), "");
  EXPECT_EQ(heard(3, 0, {.forward = -1, .light = false}), "");
  EXPECT_EQ(heard(3, 5, {}), "beam");
  EXPECT_EQ(heard(5, 8, {.forward = -1, .light = false}), "ball_pit");
  EXPECT_EQ(heard(5, 8, {.light = false}), "");
}

TEST(GrinnysSenses, HearARewindingAcrossTheRoomAndSoonForgetIt) {
  OvertimeGame game(awake);
  game.place_grinny(-9, -12, north);
  game.run_for(game.tuning().part<overtime::TapeTuning>().delay);
  game.own().errand = {.stage = overtime::TapeStage::carried, .since = game.state.tick};
  game.stand_at_machine(0);
  game.run(2);
  EXPECT_EQ(game.senses().noises.at(0).kind, "rewind");
  game.steer({.yaw = east});
  game.run_for(1s);
  EXPECT_THAT(game.senses().noises, SizeIs(0));
}

TEST(Director, HintsHoldThePlayerAndSharpenAsTheHuntGoesOn) {
  OvertimeGame game(awake);
  game.run(1);
  EXPECT_GT(game.senses().hint.value().radius, 8);
  for (int second = 0; second < 60; ++second) {
    game.run_for(1s);
    const Hint hint = game.senses().hint.value();
    EXPECT_LE(flat_distance(hint.position, game.player().body.position), hint.radius);
  }
  EXPECT_FLOAT_EQ(game.senses().hint->radius, 1);
}

TEST(Director, SendsGrinnyThroughTheDuctsAfterAPeakAndBringsItBackAtADistance) {
  OvertimeGame game(awake);
  const Marker vent = game.rules.places.vents.at(2);
  game.place_grinny(vent.at.x, vent.at.z);
  game.place_player(vent.at.x - 3, vent.at.z, east);
  const auto until = [&](sim::GrinnyState state) {
    return game.run_until([&] { return game.grinny().state == state; });
  };
  EXPECT_NEAR(to_seconds(until(sim::GrinnyState::vanishing)),
              to_seconds(game.tuning().director.peak_time), 0.1);
  until(sim::GrinnyState::hiding);
  EXPECT_FALSE(game.view().hunted);
  EXPECT_EQ(find_entity(game.view(), sim::grinny_entity), nullptr);
  EXPECT_EQ(game.view(std::nullopt).mind->director, "lull");

  EXPECT_GE(until(sim::GrinnyState::emerging), game.tuning().director.lull.min);
  EXPECT_GE(sim::distance_to_players(game.state.players, game.grinny().body.position), 9);
  EXPECT_THAT(game.events_of("duct_thump"), SizeIs(testing::Gt(3)));
  EXPECT_EQ(game.events_of("vent_rattle").at(0).position, game.grinny().body.position);
  EXPECT_EQ(until(sim::GrinnyState::stalking), game.tuning().ducts.climb_time);
  EXPECT_EQ(game.own().director.pressure, 0);
}

TEST(Director, LetsGrinnyOutOfTheDuctsThoughAPlayerKeepsUnderIt) {
  ClassicGame game(overtime_rules(""));
  while (game.grinny().state == sim::GrinnyState::hiding && game.state.tick < 1min) {
    game.place_player(game.grinny().body.position.x, game.grinny().body.position.z);
    game.run(1);
  }
  EXPECT_EQ(game.grinny().state, sim::GrinnyState::emerging);
}

TEST(Director, LetsGrinnyHuntAgainIfItReachesNoVent) {
  OvertimeGame game(awake);
  game.place_grinny(0, 4);
  game.run_until([&] { return game.grinny().state == sim::GrinnyState::retreating; });
  game.place_grinny(0, 7);
  game.run_for(game.tuning().ducts.retreat_limit - 1s);
  EXPECT_EQ(game.state.phase, Phase::playing) << "it catches nobody while it retreats";
  game.run_for(3s);
  EXPECT_EQ(game.state.phase, Phase::caught);
}

TEST(Growl, ComesAtLeastASecondBeforeAnyCatch) {
  OvertimeGame game(awake);
  game.place_grinny(0, 7);
  game.run_until([&] { return game.state.phase == Phase::caught; });
  EXPECT_GE(game.events_of("caught").at(0).tick - game.events_of("growl").at(0).tick, 1s);
}

TEST(Growl, MustBeGivenAgainAfterGrinnyHasBeenAway) {
  OvertimeGame game(awake);
  game.place_grinny(0, 4);
  game.run_for(2s);
  game.place_grinny(0, -14);
  game.run_for(10s);
  game.place_grinny(0, 7);
  EXPECT_GE(game.run_until([&] { return game.state.phase == Phase::caught; }), 1s);
}

TEST(Growl, IsGivenAfreshOnEachApproach) {
  OvertimeGame game(awake);
  game.place_grinny(0, 4);
  game.run_for(2s);
  game.place_grinny(0, -4);
  game.run(1);
  game.place_grinny(0, 7);
  EXPECT_GE(game.run_until([&] { return game.state.phase == Phase::caught; }), 1s);
  EXPECT_THAT(game.events_of("growl"), SizeIs(2));
}

TEST(Growl, IsNotRepeatedOnEveryTickAtTheEdgeOfItsRange) {
  OvertimeGame game(awake);
  for (int tick = 0; tick < 60; ++tick) {
    game.place_grinny(0, tick % 2 == 0 ? 4 : -4);
    game.run(1);
  }
  EXPECT_THAT(game.events_of("growl"), SizeIs(1));
}

TEST(Growl, NamesOnlyThePlayerInDanger) {
  OvertimeGame game(awake);
  game.command(sim::command::Join{sim::Seat{1}});
  game.place_player(0, -10, north, sim::Seat{1});
  game.run(1);
  EXPECT_EQ(game.events_of("growl").at(0).count, hearers::player(sim::player_entity(sim::Seat{1})));
}

TEST(Start, GrinnyIsInTheDuctsUntilTheGraceEndsAndThenComesOutAtADistance) {
  ClassicGame game(overtime_rules(""));
  View view;
  while (game.grinny().state == sim::GrinnyState::hiding) {
    sim::fill_view(game.rules, game.state, sim::Seat{0}, view);
    ASSERT_EQ(find_entity(view, sim::grinny_entity), nullptr);
    game.run(1);
  }
  EXPECT_GE(game.state.tick, game.rules.tuning.grinny.grace);
  EXPECT_GE(sim::distance_to_players(game.state.players, game.grinny().body.position), 9);
  game.run(game.rules.tuning.ducts.climb_time.count());
  EXPECT_THAT(game.events_of("grinny_woke"), SizeIs(1));
}

TEST(Scenes, PlaceBodiesOnlyWhereTheyFit) {
  OvertimeGame game(asleep);
  game.command(sim::command::PlacePlayer{sim::Seat{0}, {-5, 0, 6}, west});
  EXPECT_EQ(game.player().body, (Body{.position = {-5, 0.3F, 6}, .yaw = west}));
  for (const glm::vec3 nowhere : {glm::vec3(0, 0, 2), glm::vec3(50, 0, 0), glm::vec3(NAN)}) {
    game.command(sim::command::PlaceGrinny{nowhere, 0});
    EXPECT_EQ(game.grinny().body.position, glm::vec3(0, 0, -14));
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
