#include <ctime>
#include <list>

#include "server/sim/step.hpp"
#include "tools/lab/batch/arena.hpp"
#include "tools/lab/bench/suites.hpp"
#include "tools/lab/modes/registry.hpp"

namespace nightshift::lab {
namespace {

Seconds cpu_time() { return Seconds(static_cast<double>(std::clock()) / CLOCKS_PER_SEC); }

// `play` plays one seed's game and returns its length. Each measurement continues from the last
// seed played.
Workload games(std::string name, std::function<Ticks(std::uint64_t)> play) {
  return {std::move(name), [play = std::move(play), seed = std::uint64_t{0}](Seconds time) mutable {
            const Seconds began = cpu_time();
            Ticks ticks{0};
            do ticks += play(seed++);
            while (cpu_time() - began <= time);
            return static_cast<double>(ticks.count()) / (cpu_time() - began).count();
          }};
}

Workload games_in(std::string name, const Arena& arena) {
  return games(std::move(name),
               [&arena](std::uint64_t seed) { return arena.play(seed, {}).outcome.ticks; });
}

// A player who runs in circles until Grinny wakes, with no view, bot, script or path.
Ticks step_alone(const sim::Rules& rules, std::uint64_t seed) {
  sim::State state = sim::start(rules, seed);
  sim::apply(rules, state, sim::command::Join{sim::Seat{0}});
  for (sim::Events events; state.tick < rules.tuning.grinny.grace; events.clear()) {
    const sim::Command steer =
        sim::command::Steer{sim::Seat{0}, {.forward = 1, .yaw = seconds_in(state.tick)}};
    sim::step(rules, state, {&steer, 1}, events);
  }
  return state.tick;
}

}  // namespace

std::vector<Figure> bench_sim(Seconds time) {
  const auto plain = session::load_setup(lab_modes().front()->name, {});
  std::vector workloads{
      games("rules_alone", [&](std::uint64_t seed) { return step_alone(plain->rules, seed); })};
  std::list<Arena> arenas;
  for (const LabMode* mode : lab_modes()) {
    for (const Benchmark& benchmark : mode->benchmarks) {
      GameOptions game{.mode = std::string(mode->name)};
      if (!benchmark.opponent.empty()) game.choices = {.opponent = std::string(benchmark.opponent)};
      workloads.push_back(games_in(std::string(benchmark.name), arenas.emplace_back(game)));
    }
  }
  return measure("ticks/CPU-s", workloads, time);
}

}  // namespace nightshift::lab
