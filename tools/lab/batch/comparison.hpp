// Compares two scripts or two bots on the same seeds: how their games differ, and whether chance
// could explain the difference.
#pragma once

#include <array>

#include "tools/lab/summary.hpp"

namespace nightshift::lab {

// Each array holds script A, the script being tested, and then script B. A difference is A minus B.
struct Comparison {
  std::array<std::string, 2> names;  // plain text
  std::array<Summary, 2> summaries;
  std::array<std::size_t, 2> won_only{};  // seeds that the player won against this script alone
  std::size_t identical = 0;              // seeds that ended in the very same state
  RunningMean extra_ticks;
  std::size_t one_of = 1;  // how many comparisons are judged together
  bool of_bots = false;    // A and B are two bots that play against the same script

  // Adds one seed's pair of games. The caller fills in `summaries`.
  void add(const Outcome& a, const Outcome& b);

  Estimate extra_wins() const {
    return paired_difference(won_only[0], won_only[1], summaries[0].runs, one_of);
  }
};

// How hard script A is for the player, or how well bot A plays, compared with B.
enum class Verdict : std::uint8_t { identical, unclear, harder, easier, worse, better };

Verdict verdict_on(const Comparison& comparison);
std::string_view name_of(Verdict verdict);

inline constexpr std::string_view advice_on_script_errors =
    "Mend the errors first: the built-in script finished those games.";

// The verdict as a sentence, followed by any sentences on game length and on script errors.
std::vector<std::string> conclusions(const Comparison& comparison);

// Both forms end in a newline. The JSON is A's summary, with extra keys.
std::string as_json(const Comparison& comparison, double cpu_seconds);
std::string as_text(const Comparison& comparison, double cpu_seconds);

}  // namespace nightshift::lab
