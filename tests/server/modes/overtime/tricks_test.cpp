// Tests the rules of hiding, balls, doors and furniture, with no brain for Grinny.
#include <gmock/gmock.h>

#include <set>

#include "server/ai/nav_mesh.hpp"
#include "server/modes/overtime/rules/site.hpp"
#include "server/session/game.hpp"
#include "server/session/resimulate.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/state_hash.hpp"
#include "shared/modes/overtime/kinds.hpp"
#include "tests/server/modes/overtime/overtime_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;
using testing::SizeIs;

// Three rooms in a ring of doors, and a cupboard with only one.
constexpr std::string_view level = R"(
name = "Rooms"
sight = 35
opening = [{ glyph = "+", block = "door", door = true }]
symbol = [
  { glyph = "p", marker = [{ kind = "player", at = [0, 0, 0] }] },
  { glyph = "g", marker = [{ kind = "grinny", at = [0, 0, 0] }] },
  { glyph = "h", marker = [{ kind = "hiding_place", at = [0, 0, 0] }] },
  { glyph = "m", on = "wall", marker = [{ kind = "tape_player", at = [0, 0, -1] }] },
  { glyph = "d", on = "wall", marker = [{ kind = "vent", at = [0, 0, -1] }, { kind = "exit", at = [0, 1.4, -0.3] }] },
  { glyph = "s", block = [{ kind = "shelf", at = [0, 0, 0], size = [3, 2.6, 0.8], opaque = false }] },
  { glyph = "t", block = [{ kind = "party_table", at = [0, 0, 0], size = [2, 0.8, 1], opaque = false }] },
  { glyph = "k", on = "wall", block = [{ kind = "lockers", at = [0, 0, -0.22], size = [2, 1.9, 0.42] }] },
  { glyph = "b", zone = [{ kind = "ball_pit", at = [0, 0, 0], radius = 1.5 }] },
]
room = [
  { key = "A", name = "Hall", kind = "hall" },
  { key = "B", name = "Left", kind = "store" },
  { key = "C", name = "Right", kind = "store" },
  { key = "D", name = "Cupboard", kind = "store" },
]
[[floor]]
y = 0
drawing = """
#########################
#...k.........m.....d...#
#.......................#
#.......................#
#..p......s.......t.....#
#.......................#
#.......................#
#.A..................b..#
#.......................#
####+#########+##########
#.........#.......#.....#
#.........#.......#.....#
#..B......+...C...+..D..#
#.g.......#.......#...h.#
#########################
"""
)";

struct TrickGame : OvertimeGame {
  explicit TrickGame(std::string_view tuning = "", std::uint64_t seed = 1)
      : OvertimeGame(rules_with(tuning), seed) {}

  static sim::Rules rules_with(std::string_view tuning) {
    return overtime_rules("grinny.grace = 0\ntapes.count = 1\n" + std::string(tuning), level);
  }

  const overtime::Site& site() const { return overtime::site_of(rules); }
  const overtime::TrickTuning& tricks() const { return tuning().part<overtime::TrickTuning>(); }

  const Hideout& hideout(std::string_view kind) const {
    return *std::ranges::find(site().hideouts, kind, &Hideout::kind);
  }

  void press(Input input) {
    input.yaw = player().body.yaw;
    input.light = false;
    steer(input);
    run(1);
    steer({.yaw = input.yaw, .light = false});
    run(1);
  }

  void hide_in(std::string_view kind) {
    const Hideout& place = hideout(kind);
    place_player(place.front.x, place.front.z, wrap_angle(place.yaw + pi));
    press({.use = true});
  }

  // Grinny faces the hideout from this far beyond its front.
  void bring_grinny_to(std::string_view kind, float gap) {
    const Hideout& place = hideout(kind);
    const glm::vec3 feet = along(place.front, heading(place.yaw), gap);
    place_grinny(feet.x, feet.z, wrap_angle(place.yaw + pi));
  }

  void ask(Deed deed) { command(sim::command::Drive{{.yaw = grinny().body.yaw, .deed = deed}}); }
  void hold_breath() { steer({.light = false, .hold_breath = true}); }

  void talk() {
    command(sim::command::Talk{sim::Seat{0}});
    run(1);
  }

  std::string noise() const {
    const std::vector<Noise> noises = senses().noises;
    return noises.empty() ? "" : noises.back().kind;
  }

  std::string giveaway() {
    run_until([&] { return state.phase == Phase::caught; });
    const View last = view();
    const Panel* panel = find_kind(last.panels, panel_kind::giveaway);
    return panel == nullptr || panel->title.empty() ? "" : panel->facts.topic;
  }

  // The door from the hall to the room on the left.
  const overtime::Gate& door() const {
    return *std::ranges::min_element(site().doors, {}, [](const overtime::Gate& gate) {
      return flat_distance(gate.block.at, {4, 0, 9});
    });
  }
};

TEST(Hiding, MakesAPlayerStillDarkAndUnseenInEachKindOfPlace) {
  for (const std::string_view kind : {"locker", "table", "ball_pit"}) {
    TrickGame game;
    game.hide_in(kind);
    ASSERT_EQ(game.view().entities[0].pose, "hidden") << kind;
    EXPECT_EQ(game.events_of("hideout_entered").at(0).facts.topic, kind);
    game.bring_grinny_to(kind, 1);
    game.steer({.forward = 1, .light = true, .hold_breath = true});
    game.run_for(3s);
    EXPECT_EQ(game.player().body.position, game.hideout(kind).front);
    EXPECT_FALSE(game.player().flashlight.shining || game.grinny().seen);
    EXPECT_THAT(game.senses().players, IsEmpty());
    EXPECT_EQ(game.noise(), "");
    EXPECT_EQ(game.state.phase, Phase::playing);
  }
}

TEST(Hiding, LetsAPlayerLookRound) {
  TrickGame game;
  game.hide_in("table");
  game.steer({.yaw = 1, .pitch = -0.5F});
  game.run(1);
  ASSERT_TRUE(game.player().hidden);
  EXPECT_EQ(game.player().body.yaw, 1);
  EXPECT_EQ(game.player().body.pitch, -0.5F);
}

TEST(Hiding, IsOfferedOnlyNearAFreePlaceThatOneFaces) {
  TrickGame game;
  const Hideout locker = game.hideout("locker");
  const auto offer = [&](float gap, float yaw) {
    const glm::vec3 feet = along(locker.front, heading(locker.yaw), gap);
    game.place_player(feet.x, feet.z, yaw);
    return game.view().self->facts.topic;
  };
  EXPECT_EQ(offer(1, north), "hide");
  EXPECT_EQ(offer(1, south), "");
  EXPECT_EQ(offer(2, north), "");
  game.command(sim::command::Join{sim::Seat{1}});
  game.place_player(locker.front.x, locker.front.z, north, sim::Seat{1});
  game.steer({.use = true}, sim::Seat{1});
  game.run(1);
  EXPECT_EQ(offer(1, north), "") << "a friend is inside";
}

TEST(Hiding, IsLearntOfByGrinnyOnlyAsThePlayerComesOut) {
  TrickGame game;
  game.hide_in("table");
  game.run_for(1s);
  game.press({.use = true});
  EXPECT_FALSE(game.player().hidden);
  EXPECT_FALSE(sim::reaches_grinny(game.events_of("hideout_entered").at(0)));
  const Event left = game.events_of("hideout_left").at(0);
  EXPECT_TRUE(sim::reaches_grinny(left) && left.is_for(sim::player_entity(sim::Seat{0})));
}

TEST(Hiding, KeepsTheHintsBlunt) {
  TrickGame game;
  game.hide_in("table");
  game.run_for(1min);
  EXPECT_GE(game.senses().hint.value().radius, 5);
}

TEST(Breath, IsHeardOnlyFromNearAndRunsOutWithAGasp) {
  TrickGame game;
  game.hide_in("locker");
  game.bring_grinny_to("locker", game.tricks().breath.range + 0.5F);
  game.run(1);
  EXPECT_EQ(game.noise(), "");
  game.hold_breath();
  const Ticks held = game.run_until([&] { return !game.noise().empty(); });
  EXPECT_NEAR(to_seconds(held), to_seconds(game.tricks().breath.hold), 0.05);
  EXPECT_THAT(game.events_of("gasp"), SizeIs(1));
  game.bring_grinny_to("locker", 2);
  game.run_for(1s);
  EXPECT_EQ(game.noise(), "breath") << "it cannot be held again at once";
}

TEST(Search, IsMadeByAnyScriptThatWalksUpToBreathing) {
  TrickGame game;
  game.hide_in("locker");
  game.bring_grinny_to("locker", 1);
  EXPECT_EQ(game.giveaway(), "breath");
  EXPECT_GE(game.events_of("caught").at(0).tick - game.events_of("hideout_rattled").at(0).tick, 1s);
}

TEST(Search, CanBeBoltedFromAndSpoilsThePlaceForAWhile) {
  TrickGame game;
  game.hide_in("locker");
  game.hold_breath();
  game.run_for(1s);
  game.bring_grinny_to("locker", 1.1F);
  game.ask(Deed::search);
  game.run(20);
  EXPECT_EQ(find_entity(game.view(), sim::grinny_entity)->pose, "searching");
  game.press({.use = true});
  game.steer({.forward = 1, .yaw = east});
  game.run_for(2s);
  EXPECT_THAT(game.events_of("hideout_opened"), SizeIs(1));
  ASSERT_EQ(game.state.phase, Phase::playing);

  game.place_grinny(2, 13);
  game.hide_in("locker");
  EXPECT_FALSE(game.player().hidden);
  game.run_for(game.tricks().hideouts.spoilt_for);
  game.hide_in("locker");
  EXPECT_TRUE(game.player().hidden);
}

TEST(Giveaways, TellBeingSeenToHideFromAHabit) {
  const auto found = [](bool watched, std::string_view earlier) {
    TrickGame game;
    game.hide_in(earlier);
    game.run_for(1s);
    game.press({.use = true});
    if (watched) game.bring_grinny_to("locker", 3.5F);
    game.hide_in("locker");
    game.hold_breath();
    game.run(1);
    game.bring_grinny_to("locker", 1);
    game.ask(Deed::search);
    return game.giveaway();
  };
  EXPECT_EQ(found(true, "table"), "seen_hiding");
  EXPECT_EQ(found(false, "locker"), "same_hideout");
  EXPECT_EQ(found(false, "table"), "lingering");
}

TEST(Giveaways, BlameAFirstHideOnlyIfItWasInAChase) {
  const auto found = [](Ticks since_seen) {
    TrickGame game;
    game.place_player(8, 6.5F, east);
    game.place_grinny(3, 6.5F, east);
    game.run(1);
    game.steer({.light = false});
    game.place_grinny(3, 6.5F, west);
    game.run_for(since_seen);
    game.hide_in("locker");
    game.hold_breath();
    game.run(1);
    game.bring_grinny_to("locker", 1);
    game.ask(Deed::search);
    return game.giveaway();
  };
  EXPECT_EQ(found(1s), "seen_hiding");
  EXPECT_EQ(found(4s), "light");
}

TEST(Giveaways, NameWhatBeganThePursuit) {
  const auto caught = [](Input input, std::string_view tuning = "") {
    TrickGame game(tuning);
    game.place_player(8, 6.5F, east);
    game.place_grinny(3, 6.5F, east);
    input.yaw = east;
    game.steer(input);
    game.run(15);
    game.steer({.yaw = east, .light = input.light});
    game.command(sim::command::Drive{{.yaw = east, .throttle = 0.5F}});
    return game.giveaway();
  };
  EXPECT_EQ(caught({}), "light");
  EXPECT_EQ(caught({.forward = 1, .light = false}), "steps");
  EXPECT_EQ(caught({.light = false}), "too_near");
  EXPECT_EQ(caught({}, "battery.life = 0.5"), "flat_battery");
}

TEST(Giveaways, AreNotPassedOnWithTheSeat) {
  TrickGame game;
  game.place_player(8, 6.5F, east);
  game.place_grinny(3, 6.5F, east);
  game.command(sim::command::Drive{{.yaw = east, .throttle = 0.5F}});
  ASSERT_NE(game.giveaway(), "");
  game.command(sim::command::Leave{sim::Seat{0}});
  game.run(1);
  game.command(sim::command::Join{sim::Seat{0}});
  EXPECT_EQ(find_kind(game.view().panels, panel_kind::giveaway), nullptr);
}

TEST(Talking, IsHeardWithinItsRangeAndGivesThePlayerAway) {
  TrickGame game("voice.range = 8");
  game.place_player(12, 6.5F, east);
  game.steer({.yaw = east, .light = false});
  game.place_grinny(3, 6.5F, east);
  game.talk();
  game.run(sim::talk_time.count());
  EXPECT_EQ(game.noise(), "");
  game.place_grinny(5, 6.5F, east);
  game.run(1);
  EXPECT_EQ(game.noise(), "") << "the player has stopped";
  game.talk();
  EXPECT_EQ(game.noise(), "voice");
  game.command(sim::command::Drive{{.yaw = east, .throttle = 1}});
  EXPECT_EQ(game.giveaway(), "voice");
}

TEST(Talking, IsHeardFromAHideoutAndAnyScriptThatWalksUpOpensIt) {
  TrickGame game;
  game.hide_in("locker");
  game.hold_breath();
  game.run_for(1s);
  game.bring_grinny_to("locker", 1);
  game.run(10);
  EXPECT_THAT(game.events_of("hideout_rattled"), IsEmpty());
  game.talk();
  EXPECT_EQ(game.noise(), "voice");
  game.run(10);
  EXPECT_THAT(game.events_of("hideout_rattled"), SizeIs(1));
  game.steer({.light = false});
  EXPECT_EQ(game.giveaway(), "voice");
}

TEST(Talking, IsInTheHashAndAReplayWithItVerifies) {
  std::string bytes;
  const sim::Seat seat{0};
  session::Game game(session::load_setup("overtime", {}), 1, {&seat, 1},
                     [&](const session::ReplayPiece& piece) { bytes += piece(); });
  const std::uint64_t silent = sim::state_hash(game.state());
  game.apply(sim::command::Talk{seat});
  EXPECT_NE(sim::state_hash(game.state()), silent);
  for (sim::Events events; game.state().tick < 1s;) game.advance(events);
  game.stop_recording();
  replay::Replay replay("talk", bytes);
  EXPECT_EQ(session::resimulate(replay, [](const sim::Rules&, const sim::State&) {}), std::nullopt);
}

TEST(Balls, MakeANoiseWhereTheyLandAndStopAtWalls) {
  TrickGame game;
  game.place_player(3, 7, east);
  game.press({.throw_ball = true});
  EXPECT_NE(find_kind(game.view().entities, "ball"), nullptr);
  game.run_until([&] { return game.noise() == "ball"; });
  const Noise noise = game.senses().noises.back();
  EXPECT_GT(noise.position.x, 11);
  EXPECT_EQ(noise.position.y, 0);
  EXPECT_EQ(noise.from, glm::vec3(3, 0, 7));

  game.place_player(3, 7, west);
  game.press({.throw_ball = true});
  game.run_for(2s);
  EXPECT_NEAR(game.events_of("ball_landed").at(1).position.x, 2, 1.5);
}

TEST(Balls, RunOutUntilThePitIsVisited) {
  TrickGame game;
  const int most = game.tricks().balls.most;
  for (int attempt = 0; attempt < most + 2; ++attempt) {
    game.press({.throw_ball = true});
    game.run_for(2s);
  }
  EXPECT_THAT(game.events_of("ball_thrown"), SizeIs(most));
  EXPECT_EQ(reading_of(game.view(), "balls"), 0);
  game.player().body.position = game.hideout("ball_pit").middle;
  game.run(1);
  EXPECT_EQ(reading_of(game.view(), "balls"), most);
}

TEST(Balls, WearOutGrinnysPatienceOnceEachIfTheyLedItAway) {
  const auto pressure_after = [](float pitch, float throttle = 0) {
    TrickGame game("director = {pressure_range = 0, relief_time = 9999}");
    game.place_player(3, 7, east);
    game.press({.pitch = pitch, .throw_ball = true});
    game.run_for(2s);
    game.grinny().body.position = game.events_of("ball_landed").at(0).position;
    game.command(sim::command::Drive{{.throttle = throttle}});
    game.run(30);
    return game.own().director.pressure / game.tricks().balls.pressure;
  };
  EXPECT_NEAR(pressure_after(0), 1, 0.01);
  EXPECT_EQ(pressure_after(-1), 0);
  EXPECT_EQ(pressure_after(0, 0.3F), 0) << "it only walked past";
}

TEST(Doors, StayOpenUntilShutAndThenHoldGrinnyOnce) {
  TrickGame game("director.pressure_range = 0");
  const std::size_t door = game.door().number;
  const glm::vec3 sill = game.door().block.at;
  game.place_player(sill.x, sill.z - 1.5F, south);
  game.run(1);
  game.place_player(sill.x, sill.z - 2.4F, south);
  game.run(1);
  ASSERT_TRUE(game.state.open_doors[door]);
  game.press({.use = true});
  EXPECT_EQ(game.noise(), "door");
  EXPECT_EQ(find_entity(game.view(), door_entity(door))->state, "latched");

  game.place_player(20, 2);
  game.place_grinny(sill.x, sill.z + 1, north);
  game.command(sim::command::Drive{{.yaw = north, .throttle = 1}});
  const Ticks held = game.run_until([&] { return game.state.open_doors[door]; });
  EXPECT_NEAR(to_seconds(held), to_seconds(game.tricks().doors.force_time), 0.2);
  EXPECT_THAT(game.events_of("door_battered"), SizeIs(testing::Gt(2)));

  game.place_grinny(2, 13);
  game.place_player(sill.x, sill.z - 2, south);
  game.press({.use = true});
  EXPECT_EQ(find_entity(game.view(), door_entity(door))->state, "broken");
}

TEST(Doors, CannotBeShutOnABody) {
  TrickGame game;
  const glm::vec3 sill = game.door().block.at;
  game.place_grinny(sill.x, sill.z);
  game.place_player(sill.x, sill.z - 2.2F, south);
  game.run(1);
  game.press({.use = true});
  EXPECT_TRUE(game.state.open_doors[game.door().number]);
}

TEST(Seeds, VaryLocksFurnitureAndLampsButCutNoRoomOff) {
  const sim::Rules rules =
      TrickGame::rules_with("latches.locked_share = 0.6\nfurniture.fallen_share = 0.5");
  ai::PathFinder paths(session::mesh_for(rules, "the level"));
  std::set<std::string> locks;
  std::set<std::uint32_t> lamps;
  std::set<bool> fallen;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const sim::State state = sim::start(rules, seed);
    locks.insert(overtime::state_of(state).locked.to_string());
    lamps.insert(overtime::state_of(state).lamp_pattern);
    fallen.insert(state.open_doors.any());
    paths.bar(overtime::barred_doors(rules, state));
    for (const glm::vec3 goal : {rules.places.grinny.at, rules.places.hiding_places[0]})
      EXPECT_TRUE(paths.measure(rules.places.spawns[0].at, goal).length) << seed;
  }
  EXPECT_THAT(locks, SizeIs(4)) << "none, or any one door of the ring";
  EXPECT_THAT(lamps, SizeIs(testing::Gt(35)));
  EXPECT_THAT(fallen, SizeIs(2));
}

TEST(Doors, ThatAreLockedOpenForNobodyAndLengthenTheWay) {
  TrickGame game;
  const glm::vec3 sill = game.door().block.at;
  ai::PathFinder paths(session::mesh_for(game.rules, "the level"));
  const auto way_through = [&] {
    paths.bar(overtime::barred_doors(game.rules, game.state));
    return paths.measure(sill - glm::vec3(0, 0, 2), sill + glm::vec3(0, 0, 2)).length.value_or(0);
  };
  EXPECT_NEAR(way_through(), 4, 0.1);
  game.own().locked.set(game.door().number);
  EXPECT_GT(way_through(), 18);
  game.place_player(sill.x, sill.z - 1, south);
  game.press({.use = true});
  EXPECT_FALSE(game.state.open_doors[game.door().number]);
  EXPECT_THAT(game.events_of("door_tried"), SizeIs(1));
}

TEST(Furniture, FallsOnlyWithinReachAfterItsCreakAndThenIsNoisyToCross) {
  TrickGame game;
  const Block& shelf = game.site().furniture.at(0).block;
  const auto out = [&](float metres) { return along(shelf.at, heading(shelf.yaw), metres); };
  ai::PathFinder paths(session::mesh_for(game.rules, "the level"));
  const auto way_past = [&] {
    paths.bar(overtime::barred_doors(game.rules, game.state));
    return paths.measure(out(-1), out(1)).length.value_or(0);
  };
  EXPECT_GT(way_past(), 4.5);
  game.grinny().body.position = out(2.5F);
  game.ask(Deed::topple);
  game.run_for(3s);
  EXPECT_THAT(game.events_of("furniture_creaked"), IsEmpty());
  game.grinny().body.position = out(1);
  game.run_for(3s);
  EXPECT_EQ(
      game.events_of("furniture_fell").at(0).tick - game.events_of("furniture_creaked").at(0).tick,
      game.tricks().furniture.topple_time);
  EXPECT_NEAR(way_past(), 2, 0.1);

  game.grinny().body.position = out(6);
  game.player().body.position = shelf.at;
  game.steer({.forward = 0.3F, .light = false});
  game.run(25);
  EXPECT_EQ(game.noise(), "wreckage");
}

TEST(Lesson, KeepsGrinnyAndTheTapeAwayUntilEachStepHasBeenTried) {
  TrickGame game;
  game.state = sim::start(game.rules, 1);
  game.command(sim::command::Join{sim::Seat{0}});
  game.command(sim::command::Begin{{.lesson = true}});
  const auto step = [&] { return game.view().objectives.back().kind; };
  game.steer({.forward = 1, .yaw = east});
  game.run_for(2min);
  EXPECT_EQ(game.grinny().state, sim::GrinnyState::hiding);
  EXPECT_TRUE(game.player().flashlight.shining) << "the battery lasts";
  EXPECT_EQ(step(), "learn_light");
  game.steer({.forward = 1, .yaw = west, .light = false});
  game.run_for(4s);
  EXPECT_EQ(step(), "learn_creep");
  game.steer({.forward = 0.4F, .yaw = south});
  game.run_for(2s);
  EXPECT_EQ(step(), "learn_hiding");
  game.hide_in("locker");
  game.run_for(5s);
  EXPECT_EQ(step(), "learn_breath");
  EXPECT_THAT(game.events_of("tape_appeared"), IsEmpty());
  game.hold_breath();
  game.run_for(30s);
  EXPECT_EQ(game.events_of("lesson_learnt").back().count, 0);
  EXPECT_EQ(step(), "find_tape");
  EXPECT_THAT(game.events_of("grinny_woke"), SizeIs(1));
}

TEST(Lesson, TeachesGrinnyNothing) {
  TrickGame game;
  game.state = sim::start(game.rules, 1);
  game.command(sim::command::Join{sim::Seat{0}});
  game.command(sim::command::Begin{{.lesson = true}});
  game.hide_in("locker");
  game.run_for(1s);
  game.press({.use = true});
  EXPECT_FALSE(sim::reaches_grinny(game.events_of("hideout_left").at(0)));
}

TEST(Lesson, IsNotLearntByABot) {
  TrickGame game;
  game.state = sim::start(game.rules, 1);
  game.command(sim::command::Join{sim::Seat{0}});
  game.command(sim::command::Join{sim::Seat{1}, true});
  game.command(sim::command::Begin{{.lesson = true}});
  game.steer({.light = false}, sim::Seat{1});
  game.run_for(4s);
  EXPECT_EQ(game.view().objectives.back().kind, "learn_light");
}

// The controller here asks for anything, and is even moved about, which no script can do.
TEST(Growl, ComesASecondBeforeEveryCatchWhateverGrinnyDoes) {
  const sim::Rules rules = TrickGame::rules_with("director.peak_time = 4");
  int catches = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    OvertimeGame game(rules, seed);
    Random random = random_stream(seed, 99);
    const std::vector<Hideout>& hideouts = overtime::site_of(rules).hideouts;
    game.player().body.position = hideouts[random.below(hideouts.size())].front;
    Ticks began{0};  // of the approach
    Ticks last_near{-999};
    while (game.state.phase == Phase::playing && game.state.tick < 1min) {
      const glm::vec3 feet = game.player().body.position;
      if (random.below(30) == 0) {
        game.steer({.forward = random.between(-0.3F, 0.5F),
                    .yaw = random.between(-pi, pi),
                    .use = random.below(2) == 0,
                    .hold_breath = true});
        game.command(sim::command::Drive{{.yaw = bearing(game.grinny().body.position, feet),
                                          .throttle = random.unit(),
                                          .sound = Utterance(random.below(4)),
                                          .deed = Deed(random.below(3))}});
      }
      if (random.below(100) == 0 && !game.own().chore)
        game.command(sim::command::PlaceGrinny{
            along(feet, heading(random.between(-pi, pi)), random.between(1.0F, 12.0F)), 0});
      game.run(1);
      if (glm::distance(game.grinny().body.position, game.player().body.position) > 7) continue;
      if (game.state.tick - std::exchange(last_near, game.state.tick) > rules.tuning.growl.lead)
        began = game.state.tick;
    }
    if (game.state.phase != Phase::caught) continue;
    ++catches;
    EXPECT_TRUE(std::ranges::any_of(game.events_of("growl"), [&](const Event& growl) {
      return growl.count != 0 && growl.tick >= began && growl.tick + 1s <= game.state.tick;
    })) << seed;
  }
  EXPECT_GT(catches, 30);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
