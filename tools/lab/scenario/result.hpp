// The result of one scenario file, and the output formats for a suite's results.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace nightshift::lab::scenarios {

struct ScenarioResult {
  enum class Verdict : std::uint8_t { passed, failed, bad_file, interrupted };

  std::string file;  // all of its text is plain
  std::string name;
  Verdict verdict = Verdict::passed;
  std::uint64_t games = 0;
  std::uint64_t failed_games = 0;
  std::string headline;  // the first thing that went wrong
  std::string details;   // whole lines
  double seconds = 0;
};

std::size_t count_with(std::span<const ScenarioResult> results, ScenarioResult::Verdict verdict);

// For a terminal: one scenario, and the totals.
std::string as_text(const ScenarioResult& result);
std::string totals_of(std::span<const ScenarioResult> results);

std::string as_junit(std::span<const ScenarioResult> results);

}  // namespace nightshift::lab::scenarios
