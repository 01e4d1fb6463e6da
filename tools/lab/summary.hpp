// The summary of a batch of games.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "shared/world/view.hpp"
#include "tools/lab/batch/statistics.hpp"

struct XXH3_state_s;  // NOLINT(readability-identifier-naming): xxHash's name

namespace nightshift::lab {

struct Outcome {
  Phase phase = Phase::playing;  // neither won nor lost, if it timed out
  Ticks ticks{0};
  std::uint64_t hash = 0;
  std::size_t script_errors = 0;
};

struct Summary {
  std::size_t runs = 0;
  std::size_t won = 0;
  std::size_t lost = 0;
  std::size_t timed_out = 0;
  std::size_t stopped =
      0;  // games of `bot` that a signal or the server cut short; not among the runs
  Ticks ticks{0};
  std::optional<Ticks> median_win;  // with an even count, the lower middle value
  Estimate mean_ticks;
  std::size_t script_errors = 0;
  std::uint64_t hash = 0;

  Estimate win_rate() const { return rate(won, runs); }
};

// Sums up games as they end, without keeping them.
class BatchCounter {
 public:
  BatchCounter();

  void add(const Outcome& outcome);
  Summary summary() const;

 private:
  Summary sums_;
  RunningMean ticks_;
  std::map<Ticks, std::size_t> wins_;  // how many were of each length
  std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> hashes_;
};

// Both forms end in a newline.
std::string as_json(const Summary& summary, double cpu_seconds);
std::string as_text(const Summary& summary, double cpu_seconds);
std::string cost_line(Ticks ticks, double cpu_seconds);

// What as_json() has between its braces.
std::string json_members(const Summary& summary, std::optional<double> cpu_seconds);

}  // namespace nightshift::lab
