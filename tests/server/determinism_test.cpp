// tools/test runs these twice: from GCC with optimisation, and from Clang without. If a change to
// the rules moves a hash on purpose, raise rules_version and pin the new one.
#include <gtest/gtest.h>

#include "server/ai/brain.hpp"
#include "server/modes/built_in.hpp"
#include "server/modes/night_watch/rules/sandbox.hpp"
#include "server/sim/state_hash.hpp"
#include "shared/modes/funhouse/kinds.hpp"
#include "tests/support/classic_game.hpp"
#include "tests/support/night_game.hpp"

namespace nightshift {
namespace {

// Players who blunder about at random, against a controller. Returns a hash of every tick.
template <typename Controller>
std::uint64_t blunder(const Rules& rules, std::uint64_t seed, Controller control) {
  ClassicGame game(rules, seed);
  Random random = random_stream(seed, 99);
  for (std::size_t seat = 1; seat <= seed % max_players; ++seat)
    game.command(command::Join{all_seats[seat]});
  std::vector<std::uint64_t> hashes;
  while (!has_ended(game.state.phase) && game.state.tick < Ticks(3000)) {
    for (const Seat seat : all_seats) {
      if (random.below(40) != 0) continue;
      // Braces fix the order of the draws, which a function's arguments would not.
      game.steer(
          {random.between(0.0F, 2.0F), random.between(-1.0F, 1.0F), random.between(-9.0F, 9.0F),
           random.between(-0.6F, 0.6F), random.below(5) != 0, true},
          seat);
    }
    game.command(command::Drive{control(game.state, random)});
    game.run(1);
    hashes.push_back(state_hash(game.state));
  }
  return combined_hash(hashes);
}

TEST(Determinism, TheRulesGiveThePinnedHash) {
  const Rules rules =
      classic_rules("", {{.at = {4, 0, 0}, .size = {2, 1.5F, 5}, .yaw = 0.7F, .ramp = true},
                         {.at = {1, 0, 12}, .size = {3, 3, 0.2F}, .yaw = 2, .door = true}});
  std::vector<std::uint64_t> hashes(8);
  for (std::size_t seed = 0; seed < hashes.size(); ++seed) {
    hashes[seed] = blunder(rules, seed, [](const State& state, Random& random) {
      return Intent{bearing(state.grinny.body.position, state.players[0].body.position), 1,
                    HauntId(random.below(6))};
    });
  }
  EXPECT_EQ(rules_version, 1);
  EXPECT_EQ(combined_hash(hashes), 0x315b8d9f0fd54073U);
}

TEST(Determinism, TheShippedScriptAndItsPathsGiveThePinnedHash) {
  const Rules rules = classic_rules();
  const BrainKit kit{NavMesh(rules.level, rules.tuning.grinny.physique),
                     {compile_script(built_in_file("classic.lua"))}};
  std::vector<std::uint64_t> hashes(8);
  for (std::size_t seed = 0; seed < hashes.size(); ++seed) {
    Brain brain(kit, seed);
    hashes[seed] = blunder(rules, seed,
                           [&](const State& state, Random&) { return brain.decide(rules, state); });
  }
  EXPECT_EQ(combined_hash(hashes), 0x13c066325b8d5a99U);
}

TEST(Determinism, OvertimeGivesThePinnedHash) {
  // Long arms and a harmless Grinny let even blunderers rewind tapes, and live through peaks.
  const Rules rules = rules_of("overtime", R"(
    grinny = {grace = 1, catch_distance = 0.1}
    reach.tape = 20
    tapes = {rewind_reach = 9, rewind_time = 2}
    director.peak_time = 3)");
  const BrainKit kit{NavMesh(rules.level, rules.tuning.grinny.physique),
                     {compile_script(built_in_file("overtime.lua"))}};
  std::vector<std::uint64_t> hashes(8);
  bool hid = false;
  bool rewound = false;
  for (std::size_t seed = 0; seed < hashes.size(); ++seed) {
    Brain brain(kit, seed);
    hashes[seed] = blunder(rules, seed, [&](const State& state, Random&) {
      hid = hid || state.grinny.state == GrinnyState::hiding;
      rewound = rewound || state.progress.collected.any();
      return brain.decide(rules, state);
    });
  }
  EXPECT_TRUE(hid && rewound);
  EXPECT_EQ(combined_hash(hashes), 0xdc92719d2657a95aU);
}

TEST(Determinism, NightWatchGivesThePinnedHash) {
  std::vector<std::uint64_t> hashes;
  for (std::uint32_t seed = 0; seed < 5; ++seed) {
    NightGame game(shipped_night_rules(), seed,
                   {.night = seed + 1, .campaign = true, .sandbox = true});
    const std::vector<std::string> operations = night_watch::sandbox_operations({game.rules, game.state});
    Random random = random_stream(seed, 99);
    for (int turn = 0; turn < 120; ++turn) {
      const std::vector<Interaction> offers = game.view().interactions;
      const Interaction& offer =
          offers.empty() ? Interaction() : offers[random.below(offers.size())];
      game.ask(offer.kind, offer.option);
      const std::string& operation = operations[random.below(operations.size())];
      if (turn % 2 == 0 && operation != "sanity 0") game.adjust(operation);
      game.player().input.forward = random.between(-0.2F, 0.4F);
      game.use(Ticks(random.below(90)));
      hashes.push_back(state_hash(game.state));
    }
  }
  EXPECT_EQ(combined_hash(hashes), 0x49e0700a5f8c01f4U);
}

TEST(Determinism, FunhouseGivesThePinnedHash) {
  const Rules rules = rules_of(funhouse_name, "maze.layout = {small_spawn = 2, middle_spawn = 2}");
  const BrainKit kit{.built_in = {compile_script(built_in_file("hunter.lua")),
                                  compile_script(built_in_file("lurker.lua"))}};
  std::vector<std::uint64_t> hashes;
  for (const char* opponent : {"hunter", "lurker", "player"}) {
    for (const std::uint32_t cells : {19U, 37U}) {
      State state = start(rules, cells);
      Brain brain(kit, cells);
      Random random = random_stream(cells, 99);
      for (const Seat seat : {Seat{0}, Seat{1}}) apply(rules, state, command::Join{seat});
      apply(rules, state, command::Begin{{.opponent = opponent, .cells = cells}});
      for (Events events; state.tick < Ticks(1500) && !has_ended(state.phase); events.clear()) {
        const Input input{.forward = 1,
                          .yaw = random.between(-pi, pi),
                          .use = random.below(2) == 0,
                          .shove = random.below(2) == 0,
                          .flash = random.below(12) == 0};
        if (random.below(20) == 0)
          apply(rules, state, command::Steer{Seat(random.below(2)), input});
        const Command drive = command::Drive{brain.decide(rules, state)};
        step(rules, state, {&drive, 1}, events);
      }
      EXPECT_TRUE(brain.errors().empty());
      hashes.push_back(state_hash(state));
    }
  }
  EXPECT_EQ(combined_hash(hashes), 0xdcd9c1fd3e050cceU);
}

TEST(Determinism, TheHashNoticesEachPartOfTheState) {
  const State base = ClassicGame().state;
  const std::vector<void (*)(State&)> changes{
      [](State& state) { state.random.next(); },
      [](State& state) { state.players[0].body.velocity.z = 1e-30F; },
      [](State& state) { ++state.players[0].flashlight.recovers; },
      [](State& state) { state.players[3].fate = Fate::lost; },
      [](State& state) { state.grinny.intent.teleport = HauntId{0}; },
      [](State& state) { state.progress.collected.set(max_tapes - 1); },
      [](State& state) { state.open_doors.set(max_doors - 1); },
  };
  for (const auto change : changes) {
    State changed = base;
    change(changed);
    EXPECT_NE(state_hash(changed), state_hash(base));
  }
}

}  // namespace
}  // namespace nightshift
