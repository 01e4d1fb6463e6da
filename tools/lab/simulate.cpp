#include "tools/lab/simulate.hpp"

#include "tools/lab/batch/arena.hpp"
#include "tools/lab/batch/commentary.hpp"
#include "tools/lab/batch/workers.hpp"

namespace nightshift {

Summary simulate(const GameOptions& options) {
  const Arena arena(options);
  Commentary commentary(options.runs);
  Tally tally;
  const Job job = [&](std::size_t number, const std::stop_token& stop) -> Delivery {
    const std::uint64_t seed = options.seed.value_or(0) + number;
    return [&, seed, run = arena.play(seed, stop)] {
      for (const std::string& error : run.script_errors) commentary.script_failed(error, seed);
      tally.add(run.outcome);
      commentary.run_ended();
    };
  };
  try {
    run_in_order(options.runs, options.threads.value_or(usable_cores()), job);
  } catch (const Abandoned&) {  // NOLINT(bugprone-empty-catch): the finished runs still count
  }
  return tally.summary();
}

}  // namespace nightshift
