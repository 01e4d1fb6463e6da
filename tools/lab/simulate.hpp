// Implements `sim`, which plays games in this process on many threads, with the same result as on
// one thread.
#pragma once

#include "tools/lab/batch/comparison.hpp"
#include "tools/lab/batch/shard.hpp"
#include "tools/lab/batch/sweep.hpp"
#include "tools/lab/game_options.hpp"

namespace nightshift::lab {

struct StudyOptions {
  std::optional<std::string> against;  // a second script for the same seeds; empty for the built-in
  std::string report;                  // where to write the page, if anywhere
  std::string program = "nightshift-lab";  // how the page's commands call the lab
  std::optional<Sweep> sweep;
  std::optional<std::string> against_bot;  // a second bot for the same seeds
};

struct Findings {
  Summary summary;  // of the first script, or the first value
  std::optional<Comparison> comparison;
  std::optional<SweepResults> sweep;
};

// Each distinct script error is printed once on standard error. After Ctrl-C, if signals are being
// caught, the findings cover the runs before the first unfinished run. Throws BadInput, and
// BotFailed for the first seed on which a bot's script fails.
Findings study(const GameOptions& game, const StudyOptions& options);

// Plays one shard of the batch, and prints it on standard output. After Ctrl-C the printed shard is
// unfinished. `version` is the program's version, since bots and built-in scripts may change with
// it.
Summary play_shard(const GameOptions& batch, const ShardNumber& number, const std::string& version);

inline Summary simulate(const GameOptions& game) { return study(game, {}).summary; }

}  // namespace nightshift::lab
