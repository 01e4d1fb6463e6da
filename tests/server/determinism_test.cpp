// Tests that games give pinned hashes. tools/test runs these tests twice: built by GCC with
// optimisation, and by Clang without. If a change to the rules is meant to change a hash, raise
// rules_version and pin the new hash.
#include <gtest/gtest.h>

#include "server/ai/brain.hpp"
#include "server/modes/built_in.hpp"
#include "server/modes/night_watch/rules/sandbox.hpp"
#include "server/sim/state_hash.hpp"
#include "shared/modes/funhouse/kinds.hpp"
#include "tests/support/classic_game.hpp"
#include "tests/support/night_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

// Players who blunder about at random, against a controller. Returns a hash of every tick.
template <typename Controller>
std::uint64_t blunder(const sim::Rules& rules, std::uint64_t seed, Controller control) {
  ClassicGame game(rules, seed);
  Random random = random_stream(seed, 99);
  for (std::size_t seat = 1; seat <= seed % sim::max_players; ++seat)
    game.command(sim::command::Join{sim::all_seats[seat]});
  std::vector<std::uint64_t> hashes;
  while (!has_ended(game.state.phase) && game.state.tick < Ticks(3000)) {
    for (const sim::Seat seat : sim::all_seats) {
      if (random.below(40) != 0) continue;
      // Braces fix the order of the draws, which a function's arguments would not.
      game.steer(
          {random.between(0.0F, 2.0F), random.between(-1.0F, 1.0F), random.between(-9.0F, 9.0F),
           random.between(-0.6F, 0.6F), random.below(5) != 0, true},
          seat);
    }
    game.command(sim::command::Drive{control(game.state, random)});
    game.run(1);
    hashes.push_back(sim::state_hash(game.state));
  }
  return sim::combined_hash(hashes);
}

TEST(Determinism, TheRulesGiveThePinnedHash) {
  const sim::Rules rules =
      classic_rules("", {{.at = {4, 0, 0}, .size = {2, 1.5F, 5}, .yaw = 0.7F, .ramp = true},
                         {.at = {1, 0, 12}, .size = {3, 3, 0.2F}, .yaw = 2, .door = true}});
  std::vector<std::uint64_t> hashes(8);
  for (std::size_t seed = 0; seed < hashes.size(); ++seed) {
    hashes[seed] = blunder(rules, seed, [](const sim::State& state, Random& random) {
      return sim::Intent{bearing(state.grinny.body.position, state.players[0].body.position), 1,
                         sim::HauntId(random.below(6))};
    });
  }
  EXPECT_EQ(sim::rules_version, 2);
  EXPECT_EQ(sim::combined_hash(hashes), 0x315b8d9f0fd54073U);
}

TEST(Determinism, TheShippedScriptAndItsPathsGiveThePinnedHash) {
  const sim::Rules rules = classic_rules();
  const ai::BrainKit kit{ai::NavMesh(rules.level, rules.tuning.grinny.physique),
                         {ai::compile_script(modes::built_in_file("classic.lua"))}};
  std::vector<std::uint64_t> hashes(8);
  for (std::size_t seed = 0; seed < hashes.size(); ++seed) {
    ai::Brain brain(kit, seed);
    hashes[seed] = blunder(
        rules, seed, [&](const sim::State& state, Random&) { return brain.decide(rules, state); });
  }
  EXPECT_EQ(sim::combined_hash(hashes), 0x13c066325b8d5a99U);
}

TEST(Determinism, OvertimeGivesThePinnedHash) {
  // Long arms and a harmless Grinny let even blunderers rewind tapes, and live through peaks.
  const sim::Rules rules = rules_of("overtime", R"(
    grinny = {grace = 1, catch_distance = 0.1}
    reach.tape = 20
    tapes = {rewind_reach = 9, rewind_time = 2}
    director.peak_time = 3)");
  const ai::BrainKit kit{
      ai::NavMesh(rules.level, rules.tuning.grinny.physique, true),
      {ai::compile_script(modes::built_in_file("overtime.lua"), {}, modes::built_in_file)}};
  std::vector<std::uint64_t> hashes(8);
  bool hid = false;
  bool rewound = false;
  for (std::size_t seed = 0; seed < hashes.size(); ++seed) {
    ai::Brain brain(kit, seed);
    hashes[seed] = blunder(rules, seed, [&](const sim::State& state, Random&) {
      hid = hid || state.grinny.state == sim::GrinnyState::vanishing;
      rewound = rewound || state.progress.collected.any();
      return brain.decide(rules, state);
    });
  }
  EXPECT_TRUE(hid && rewound);
  EXPECT_EQ(sim::combined_hash(hashes), 0xd8040dc7bf53fca4U);
}

TEST(Determinism, NightWatchGivesThePinnedHash) {
  std::vector<std::uint64_t> hashes;
  for (std::uint32_t seed = 0; seed < 5; ++seed) {
    NightGame game(shipped_night_rules(), seed,
                   {.night = seed + 1, .campaign = true, .sandbox = true});
    const std::vector<std::string> operations =
        night_watch::sandbox_operations({game.rules, game.state});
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
      hashes.push_back(sim::state_hash(game.state));
    }
  }
  EXPECT_EQ(sim::combined_hash(hashes), 0xd01cb70e989eef1cU);
}

TEST(Determinism, FunhouseGivesThePinnedHash) {
  const sim::Rules rules =
      rules_of(funhouse_name, "maze.layout = {small_spawn = 2, middle_spawn = 2}");
  const ai::BrainKit kit{.built_in = {ai::compile_script(modes::built_in_file("hunter.lua")),
                                      ai::compile_script(modes::built_in_file("lurker.lua"))}};
  std::vector<std::uint64_t> hashes;
  for (const char* opponent : {"hunter", "lurker", "player"}) {
    for (const std::uint32_t cells : {19U, 37U}) {
      sim::State state = sim::start(rules, cells);
      ai::Brain brain(kit, cells);
      Random random = random_stream(cells, 99);
      for (const sim::Seat seat : {sim::Seat{0}, sim::Seat{1}})
        sim::apply(rules, state, sim::command::Join{seat});
      sim::apply(rules, state, sim::command::Begin{{.opponent = opponent, .cells = cells}});
      for (sim::Events events; state.tick < Ticks(1500) && !has_ended(state.phase);
           events.clear()) {
        const Input input{.forward = 1,
                          .yaw = random.between(-pi, pi),
                          .use = random.below(2) == 0,
                          .shove = random.below(2) == 0,
                          .flash = random.below(12) == 0};
        if (random.below(20) == 0)
          sim::apply(rules, state, sim::command::Steer{sim::Seat(random.below(2)), input});
        const sim::Command drive = sim::command::Drive{brain.decide(rules, state)};
        sim::step(rules, state, {&drive, 1}, events);
      }
      EXPECT_TRUE(brain.errors().empty());
      hashes.push_back(sim::state_hash(state));
    }
  }
  EXPECT_EQ(sim::combined_hash(hashes), 0xba2679e86e77e577U);
}

TEST(Determinism, TheHashNoticesEachPartOfTheState) {
  const sim::State base = ClassicGame().state;
  const std::vector<void (*)(sim::State&)> changes{
      [](sim::State& state) { state.random.next(); },
      [](sim::State& state) { state.players[0].body.velocity.z = 1e-30F; },
      [](sim::State& state) { ++state.players[0].flashlight.recovers; },
      [](sim::State& state) { state.players[3].fate = sim::Fate::lost; },
      [](sim::State& state) { state.grinny.intent.teleport = sim::HauntId{0}; },
      [](sim::State& state) { state.progress.collected.set(sim::max_tapes - 1); },
      [](sim::State& state) { state.open_doors.set(max_doors - 1); },
  };
  for (const auto change : changes) {
    sim::State changed = base;
    change(changed);
    EXPECT_NE(sim::state_hash(changed), sim::state_hash(base));
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
