// Two scripts on the same seeds: how their games differ, and whether chance could explain it.
#pragma once

#include <array>

#include "tools/lab/summary.hpp"

namespace nightshift::lab {

// Arrays hold script A, which is the one on trial, and then B. A difference is A's minus B's.
struct Comparison {
  std::array<std::string, 2> names;  // plain text
  std::array<Summary, 2> summaries;
  std::array<std::size_t, 2> won_only{};  // seeds that the player won against this script alone
  std::size_t identical = 0;              // seeds that ended in the very same state
  RunningMean extra_ticks;

  // Takes one seed's games. The summaries are the caller's to fill.
  void add(const Outcome& a, const Outcome& b);

  Estimate extra_wins() const {
    return paired_difference(won_only[0], won_only[1], summaries[0].runs);
  }
};

// What A is for the player, beside B.
enum class Verdict : std::uint8_t { identical, unclear, harder, easier };

Verdict verdict_on(const Comparison& comparison);
std::string_view name_of(Verdict verdict);

// The verdict as a sentence, and then any on the games' length and on script errors.
std::vector<std::string> conclusions(const Comparison& comparison);

// Each ends in a newline. The JSON is A's summary, with more keys.
std::string as_json(const Comparison& comparison, double cpu_seconds);
std::string as_text(const Comparison& comparison, double cpu_seconds);

}  // namespace nightshift::lab
