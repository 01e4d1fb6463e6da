#include "tools/lab/summary.hpp"

#include <fmt/core.h>

#include "server/sim/state_hash.hpp"

namespace nightshift {

Summary summarise(std::span<const Outcome> outcomes) {
  Summary summary{.runs = outcomes.size()};
  std::vector<Ticks> wins;
  std::vector<std::uint64_t> hashes;
  for (const Outcome& outcome : outcomes) {
    if (outcome.phase == Phase::won) wins.push_back(outcome.ticks);
    if (outcome.phase == Phase::lost) ++summary.lost;
    summary.ticks += outcome.ticks;
    summary.script_errors += outcome.script_errors;
    hashes.push_back(outcome.hash);
  }
  std::ranges::sort(wins);
  if (!wins.empty()) summary.median_win = wins[(wins.size() - 1) / 2];
  summary.won = wins.size();
  summary.timed_out = summary.runs - summary.won - summary.lost;
  summary.hash = combined_hash(hashes);
  return summary;
}

std::string as_json(const Summary& summary, double cpu_seconds) {
  return fmt::format(
      R"({{"runs": {}, "won": {}, "lost": {}, "timed_out": {}, "ticks": {}, )"
      R"("median_win_ticks": {}, "script_errors": {}, "cpu_seconds": {:.4f}, "hash": "{:016x}"}})"
      "\n",
      summary.runs, summary.won, summary.lost, summary.timed_out, summary.ticks.count(),
      summary.median_win ? std::to_string(summary.median_win->count()) : "null",
      summary.script_errors, cpu_seconds, summary.hash);
}

std::string as_text(const Summary& summary, double cpu_seconds) {
  std::string text =
      fmt::format("{} {}: {} won, {} lost, {} timed out\n", summary.runs,
                  summary.runs == 1 ? "run" : "runs", summary.won, summary.lost, summary.timed_out);
  if (const std::optional<Ticks> median = summary.median_win) {
    text += fmt::format("median win: {:.1f} s ({} ticks)\n", to_seconds(*median), median->count());
  }
  if (summary.script_errors > 0) text += fmt::format("script errors: {}\n", summary.script_errors);
  return text + fmt::format("{} ticks in {:.2f} s of CPU time\nhash: {:016x}\n",
                            summary.ticks.count(), cpu_seconds, summary.hash);
}

}  // namespace nightshift
