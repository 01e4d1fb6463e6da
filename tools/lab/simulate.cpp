#include "tools/lab/simulate.hpp"

#include <fmt/core.h>

#include <ctime>

#include "tools/lab/batch/arena.hpp"
#include "tools/lab/batch/commentary.hpp"
#include "tools/lab/batch/workers.hpp"
#include "tools/lab/game_files.hpp"
#include "tools/lab/report/report.hpp"
#include "tools/lab/report/sweep_report.hpp"

namespace nightshift::lab {
namespace {

// One script's part in a batch, or one value's.
struct Side {
  Arena arena;
  BatchCounter tally;
  // In a sweep, with the first side; otherwise, of the first with the second.
  Comparison comparison;
};

// One seed's games, in the order of the sides. Game stats are kept only if there is a report.
struct Round {
  std::vector<Run> runs;
  GameStatsList game_stats;
};

class Batch {
 public:
  Batch(const GameOptions& game, const StudyOptions& options)
      : game_(game),
        options_(options),
        report_path_(path_for_seed(options.report, first_seed())),
        commentary_(game.runs) {
    FileGuard guard = FileGuard::sparing_user_data();
    guard.reads(options.against.value_or(""), "--against");
    if (options.against_bot && is_script_path(*options.against_bot))
      guard.reads(*options.against_bot, "--against-bot");
    guard_game_files(guard, game);
    guard.writes(report_path_, "--report");

    line_up();
    std::vector<ai::CompiledScript> scripts;
    for (const Side& side : sides_)
      std::ranges::move(side.arena.scripts(), std::back_inserter(scripts));
    for (const ai::CompiledScript& script : scripts) session::guard_modules(guard, script);
    ai::check_params(arena().options().content.params, scripts);
    if (report_path_.empty() || options.sweep) return;
    std::vector<GameOptions> lineup;
    lineup.reserve(sides_.size());
    for (const Side& side : sides_) lineup.push_back(side.arena.options());
    report_.emplace(sides_[0].arena.setup().rules, std::move(lineup), options.program);
  }

  const Arena& arena() const { return sides_[0].arena; }

  // `counted` is called with each of the first script's games, in order.
  Findings run(const std::function<void(const Outcome&)>& counted = {}) {
    const Job job = [&](std::size_t number, const std::stop_token& stop) -> Delivery {
      const std::uint64_t seed = first_seed() + number;
      return [this, &counted, seed, round = play(seed, stop)] {
        count(seed, round);
        if (counted) counted(round.runs[0].outcome);
      };
    };
    try {
      run_in_order(game_.runs, game_.threads.value_or(usable_cores()), job);
    } catch (const Abandoned&) {  // NOLINT(bugprone-empty-catch): the finished runs still count
    }
    Findings findings = conclude();
    if (!report_path_.empty() && findings.summary.runs > 0) {
      OutputFile page(report_path_);
      page.write(findings.sweep
                     ? sweep_page(*findings.sweep, arena().setup().rules, game_, options_.program)
                     : report_->page(findings.summary, findings.comparison));
      finish_file(page, findings.summary.runs == game_.runs);
    }
    return findings;
  }

 private:
  std::uint64_t first_seed() const { return game_.seed.value_or(0); }
  bool compares() const { return options_.against || options_.against_bot; }

  void line_up() {
    if (!options_.sweep) {
      sides_.push_back({Arena(game_)});
      if (options_.against) sides_.push_back({arena().with_script(*options_.against)});
      if (options_.against_bot) sides_.push_back({arena().with_bot(*options_.against_bot)});
      return;
    }
    const Sweep& sweep = *options_.sweep;
    // A script may need the parameter in order to load.
    const Arena base(sweep.options_for(game_, sweep.values.front()));
    for (const std::string& value : sweep.values) {
      sides_.push_back({sweep.is_tuning() ? base.with_tuning(sweep.tuning_for(value))
                                          : base.with_param(sweep.name, value)});
    }
  }

  Round play(std::uint64_t seed, const std::stop_token& stop) const {
    Round round;
    for (const Side& side : sides_) {
      if (report_) {
        Narrator narrator;
        round.runs.push_back(
            side.arena.play(seed, stop, [&](const session::Game& game) { narrator.watch(game); }));
        round.game_stats.push_back(narrator.finish());
      } else {
        round.runs.push_back(side.arena.play(seed, stop));
      }
    }
    return round;
  }

  void count(std::uint64_t seed, const Round& round) {
    for (std::size_t side = 0; side < sides_.size(); ++side) {
      const Run& run = round.runs[side];
      for (const std::string& line : run.printed) commentary_.script_printed(line, seed);
      for (const ai::ScriptFailure& error : run.script_errors)
        commentary_.script_failed(error, seed);
      if (!run.bot_error.empty())
        throw bots::BotFailed(fmt::format("{}, with seed {}", run.bot_error, seed));
      sides_[side].tally.add(run.outcome);
      if (options_.sweep) sides_[side].comparison.add(run.outcome, round.runs[0].outcome);
    }
    if (compares()) sides_[0].comparison.add(round.runs[0].outcome, round.runs[1].outcome);
    if (report_) report_->add(round.game_stats);
    commentary_.run_ended();
  }

  Findings conclude() const {
    Findings findings{sides_[0].tally.summary()};
    if (options_.sweep) {
      SweepResults& results = findings.sweep.emplace(SweepResults{*options_.sweep});
      for (const Side& side : sides_) {
        Comparison& comparison = results.against_first.emplace_back(side.comparison);
        comparison.summaries = {side.tally.summary(), findings.summary};
        comparison.one_of = sides_.size() - 1;
      }
    }
    if (!compares()) return findings;
    Comparison& comparison = findings.comparison.emplace(sides_[0].comparison);
    comparison.of_bots = options_.against_bot.has_value();
    for (std::size_t side = 0; side < sides_.size(); ++side) {
      const GameOptions& game = sides_[side].arena.options();
      comparison.names.at(side) = comparison.of_bots ? plain_text(game.bot) : script_name(game);
      comparison.summaries.at(side) = sides_[side].tally.summary();
    }
    return findings;
  }

  const GameOptions& game_;
  StudyOptions options_;
  std::string report_path_;
  Commentary commentary_;
  std::vector<Side> sides_;
  std::optional<Report> report_;
};

}  // namespace

Findings study(const GameOptions& game, const StudyOptions& options) {
  return Batch(game, options).run();
}

Summary play_shard(const GameOptions& batch, const ShardNumber& number,
                   const std::string& version) {
  const std::uint64_t seed = batch.seed.value_or(0);
  GameOptions part = batch;
  part.seed = seed + number.first_run(batch.runs);
  part.runs = number.size(batch.runs);
  Batch games(part, {});

  ShardHeader header{number, batch.runs, games.arena().identity()};
  header.batch["seed"] = std::to_string(seed);
  header.batch["version"] = version;
  ShardWriter writer(stdout, header);
  const Summary summary = games.run([&](const Outcome& outcome) { writer.add(outcome); }).summary;
  if (summary.runs == part.runs) writer.finish(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
  return summary;
}

}  // namespace nightshift::lab
