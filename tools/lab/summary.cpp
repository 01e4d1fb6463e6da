#include "tools/lab/summary.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include "tools/lab/batch/text_format.hpp"

namespace nightshift::lab {

BatchCounter::BatchCounter()
    : hashes_(XXH3_createState(), [](XXH3_state_t* state) { XXH3_freeState(state); }) {
  if (!hashes_) throw std::bad_alloc();
  XXH3_64bits_reset(hashes_.get());
}

void BatchCounter::add(const Outcome& outcome) {
  ++sums_.runs;
  if (outcome.phase == Phase::won) {
    ++sums_.won;
    ++wins_[outcome.ticks];
  } else {
    ++(outcome.phase == Phase::lost ? sums_.lost : sums_.timed_out);
  }
  sums_.ticks += outcome.ticks;
  ticks_.add(static_cast<double>(outcome.ticks.count()));
  sums_.script_errors += outcome.script_errors;
  sums_.hash = outcome.hash;
  XXH3_64bits_update(hashes_.get(), &outcome.hash, sizeof outcome.hash);
}

Summary BatchCounter::summary() const {
  Summary summary = sums_;
  summary.mean_ticks = ticks_.estimate();
  if (summary.runs > 1) summary.mean_ticks.low = std::max(summary.mean_ticks.low, 0.0);
  // The same hash as combined_hash() would give for the whole list.
  if (summary.runs != 1) summary.hash = XXH3_64bits_digest(hashes_.get());
  std::size_t shorter = 0;
  for (const auto& [length, count] : wins_) {
    if (2 * shorter >= summary.won) break;
    summary.median_win = length;
    shorter += count;
  }
  return summary;
}

std::string as_json(const Summary& summary, double cpu_seconds) {
  return "{" + json_members(summary, cpu_seconds) + "}\n";
}

std::string as_text(const Summary& summary, double cpu_seconds) {
  std::string text =
      fmt::format("{}: {} won, {} lost, {} timed out\n", counted(summary.runs, "run"), summary.won,
                  summary.lost, summary.timed_out);
  if (summary.stopped > 0) text += fmt::format("stopped in mid-game: {}\n", summary.stopped);
  if (summary.runs > 1) {
    const Estimate wins = summary.win_rate();
    text += fmt::format("win rate: {} (95% interval: {})\n", value_in(unit::percent, wins.value),
                        interval_in(unit::percent, wins));
  }
  if (const std::optional<Ticks> median = summary.median_win) {
    text += fmt::format("median win: {:.1f} s ({} ticks)\n", to_seconds(*median), median->count());
  }
  if (summary.script_errors > 0) text += fmt::format("script errors: {}\n", summary.script_errors);
  return text + cost_line(summary.ticks, cpu_seconds) +
         fmt::format("hash: {:016x}\n", summary.hash);
}

std::string cost_line(Ticks ticks, double cpu_seconds) {
  return fmt::format("{} ticks in {:.2f} s of CPU time\n", ticks.count(), cpu_seconds);
}

std::string json_members(const Summary& summary, std::optional<double> cpu_seconds) {
  return fmt::format(
      R"("runs": {}, "won": {}, "lost": {}, "timed_out": {}, "ticks": {}, )"
      R"("median_win_ticks": {}, "script_errors": {}, {}{}"hash": "{:016x}")",
      summary.runs, summary.won, summary.lost, summary.timed_out, summary.ticks.count(),
      summary.median_win ? std::to_string(summary.median_win->count()) : "null",
      summary.script_errors,
      summary.stopped > 0 ? fmt::format(R"("stopped": {}, )", summary.stopped) : "",
      cpu_seconds ? fmt::format(R"("cpu_seconds": {:.4f}, )", *cpu_seconds) : "", summary.hash);
}

}  // namespace nightshift::lab
