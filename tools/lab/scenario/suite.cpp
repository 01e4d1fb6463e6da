#include "tools/lab/scenario/suite.hpp"

#include <fmt/core.h>

#include <cmath>
#include <filesystem>

#include "shared/process/interruption.hpp"
#include "shared/process/program.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/toml_reader.hpp"
#include "tools/lab/game_files.hpp"
#include "tools/lab/scenario/file_check.hpp"
#include "tools/lab/scenario/scenario_file.hpp"
#include "tools/lab/scenario/trial.hpp"

namespace nightshift::lab::scenarios {
namespace {

namespace fs = std::filesystem;
using Verdict = ScenarioResult::Verdict;

// Once a scenario cannot pass and has this many failed games to show, the rest are not played.
constexpr std::size_t failures_shown = 3;
constexpr std::size_t max_replay_stem_bytes = 100;

// Only a valid file of another kind is skipped, because an empty or damaged file may be a scenario.
bool supports_scenarios(const std::string& path) {
  try {
    const TextFile file = read_text_file(path);
    const FileKind kind = kind_of(file, path);
    if (kind == FileKind::scenario || TomlTable::keys_in(file).empty()) return false;
    check_file(file, path, kind);
    return true;
  } catch (const BadInput&) {
    return false;
  }
}

std::vector<std::string> scenarios_under(const std::string& folder) {
  std::vector<std::string> paths = files_under(folder, {".toml"});
  std::erase_if(paths, supports_scenarios);
  if (paths.empty()) throw BadInput(folder + ": there is no scenario in this folder");
  return paths;
}

std::vector<std::string> find_scenarios(const std::vector<std::string>& paths) {
  std::vector<std::string> found;
  for (const std::string& path : paths) {
    if (std::error_code ignored; fs::is_directory(path, ignored)) {
      std::ranges::copy(scenarios_under(path), std::back_inserter(found));
    } else {
      found.push_back(path);
    }
  }
  return found;
}

bool is_safe_in_a_shell(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
         std::string_view("-_./").find(letter) != std::string_view::npos;
}

// A path, as it can be pasted into a command.
std::string shell_word(std::string path) {
  if (path.starts_with('-')) path.insert(0, "./");
  if (std::ranges::all_of(path, is_safe_in_a_shell)) return path;
  std::string quoted = "'";
  for (const char letter : plain_text(path))
    quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return quoted + "'";
}

// Reads each scenario's sources before any output is written, to guard them and to find a misspelt
// parameter.
void check_sources(std::span<const std::string> paths, const Overrides& overrides,
                   FileGuard& guard) {
  std::map<std::string, ai::CompiledScript> by_name;
  for (const std::string& path : paths) {
    guard.reads(path, "a scenario");
    Sources sources = sources_of(path, overrides);
    for (const std::string& file : sources.paths) guard.reads(file, "a part of a scenario");
    for (ai::CompiledScript& script : sources.scripts) {
      session::guard_modules(guard, script);
      by_name.try_emplace(script.name(), std::move(script));
    }
  }
  // A script that no scenario could load is reported once.
  const auto load_if_unused = [&](const TextFile& script) {
    if (!by_name.contains(script.name))
      session::guard_modules(guard, ai::compile_script(script, overrides.params));
  };
  if (overrides.script) load_if_unused(*overrides.script);
  if (is_script_path(overrides.bot)) load_if_unused(read_text_file(overrides.bot));
  std::vector<ai::CompiledScript> scripts;
  scripts.reserve(by_name.size());
  for (auto& [name, script] : by_name) scripts.push_back(std::move(script));
  if (!scripts.empty()) ai::check_params(overrides.params, scripts);
}

// How many of these games must pass. The margin is for a rate such as 0.8, which a float exceeds.
std::uint64_t passes_needed(const Scenario& scenario, std::uint64_t games) {
  const auto all = static_cast<double>(games);
  return static_cast<std::uint64_t>(std::ceil(all * scenario.pass_rate * (1 - 7e-8)));
}

class Suite {
 public:
  Suite(const SuiteOptions& options, const Overrides& overrides, FileGuard& guard)
      : options_(options), overrides_(overrides), guard_(guard) {}

  ScenarioResult run(const std::string& path) {
    const auto start = std::chrono::steady_clock::now();
    ScenarioResult result{.file = plain_text(path), .name = plain_text(path)};
    try {
      if (!interrupt(result)) play(load_scenario(read_text_file(path), path, overrides_), result);
    } catch (const BadInput& error) {
      result.verdict = Verdict::bad_file;
      result.headline = plain_text(error.what());
      result.details = result.headline + "\n";
    }
    result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
  }

 private:
  // An error, and not a skip, so that CI does not take an unfinished run for a pass.
  static bool interrupt(ScenarioResult& result) {
    if (!process::was_interrupted()) return false;
    result.verdict = Verdict::interrupted;
    result.headline = "interrupted before it had been played";
    return true;
  }

  void play(const Scenario& scenario, ScenarioResult& result) {
    result.name = scenario.name;
    const std::size_t scenes = scenario.scenes.size();
    const std::uint64_t games = scenes * options_.seeds.value_or(scenario.seeds);
    const std::uint64_t needed = passes_needed(scenario, games);
    std::map<std::uint64_t, Trial> shown;  // by the game's number
    bool script_failed = false;
    const auto has_failed = [&] { return script_failed || result.failed_games > games - needed; };
    for (; result.games < games && (!has_failed() || shown.size() < failures_shown) &&
           !interrupt(result);
         ++result.games) {
      Trial trial = run_trial(scenario, scenario.scenes[result.games % scenes],
                              scenario.first_seed + result.games / scenes);
      if (trial.breaches.empty()) continue;
      ++result.failed_games;
      script_failed = script_failed || trial.script_failed;
      if (shown.size() < failures_shown || trial.script_failed)
        shown.emplace(result.games, std::move(trial));
    }
    if (!has_failed()) return;
    result.verdict = Verdict::failed;
    for (const auto& [game, trial] : shown) add_failure(scenario, game, trial, result);
    if (games == 1) return;
    const std::uint64_t left = games - result.games;
    result.details +=
        fmt::format("  {} of {} games failed{}.\n", result.failed_games, result.games,
                    left > 0 ? fmt::format(", and {} more were not played", left) : "");
    if (needed == games) return;
    result.details += script_failed
                          ? "  A script's error fails a scenario, whatever its pass_rate.\n"
                          : fmt::format("  Its pass_rate needs {} of {} to pass.\n", needed, games);
  }

  void add_failure(const Scenario& scenario, std::uint64_t game, const Trial& trial,
                   ScenarioResult& result) {
    const std::size_t scenes = scenario.scenes.size();
    const std::uint64_t seed = scenario.first_seed + game / scenes;
    const std::size_t line = scenario.scenes[game % scenes].line;
    const std::string which = scenes > 1 ? fmt::format(", the scene at line {}", line) : "";
    result.details += fmt::format("  With seed {}{}:\n", seed, which);
    for (const Breach& breach : trial.breaches) add_breach(breach, result);
    for (const std::string& printed : trial.printed)
      result.details += fmt::format("    printed: {}\n", plain_text(printed));
    result.details += fmt::format("    {}\n", save_replay(trial, scenario.file, seed));
  }

  static void add_breach(const Breach& breach, ScenarioResult& result) {
    const std::string place =
        result.file + (breach.line > 0 ? fmt::format(":{}", breach.line) : "");
    result.details += fmt::format("    {}\n      expected: {}\n      happened: {}\n", place,
                                  breach.expected, breach.happened);
    for (const Circumstance& circumstance : breach.circumstances)
      result.details +=
          fmt::format("      {:<9} {}\n", circumstance.subject + ":", circumstance.text);
    if (result.headline.empty())
      result.headline = fmt::format("expected {}; but {}", breach.expected, breach.happened);
  }

  // Returns how to watch the replay, or why it could not be saved. A failed save must not hide the
  // scenario's failure.
  std::string save_replay(const Trial& trial, const std::string& file, std::uint64_t seed) {
    std::string stem = fs::path(file).stem().string().substr(0, max_replay_stem_bytes);
    std::ranges::replace_if(stem, std::not_fn(is_safe_in_a_shell), '_');
    stem += fmt::format("-seed{}", seed);
    if (const int uses = ++replay_stems_[stem]; uses > 1) stem += fmt::format("-{}", uses);
    const std::string path = fs::path(options_.replay_folder) / (stem + ".nstape");
    try {
      guard_.writes(path, "a failure's replay");
      OutputFile replay(path);
      for (const session::ReplayPiece& piece : trial.replay) replay.write(piece());
      replay.commit();
    } catch (const std::runtime_error& error) {
      return "There is no replay: " + plain_text(error.what());
    }
    return "To watch it: nightshift-lab watch " + shell_word(path);
  }

  const SuiteOptions& options_;
  const Overrides& overrides_;
  FileGuard& guard_;
  std::map<std::string, int> replay_stems_;
};

}  // namespace

std::vector<ScenarioResult> run_suite(const SuiteOptions& options) {
  const std::vector<std::string> paths = find_scenarios(options.paths);
  // `--junit *.toml` would otherwise overwrite the first scenario, which the guard would not see as
  // an input.
  if (has_extension(options.junit, ".toml") || has_extension(options.junit, ".lua"))
    throw BadInput("--junit names the report to write, such as results.xml, not " + options.junit);
  FileGuard guard = FileGuard::sparing_user_data();
  guard.reads(options.script, "the script");
  Overrides overrides{.params = options.params, .bot = options.bot};
  if (!options.script.empty()) overrides.script = read_text_file(options.script);
  if (is_script_path(options.bot)) guard.reads(options.bot, "--bot");
  check_sources(paths, overrides, guard);
  guard.writes(options.junit, "--junit");

  Suite suite(options, overrides, guard);
  std::vector<ScenarioResult> results;
  for (const std::string& path : paths) {
    const ScenarioResult& result = results.emplace_back(suite.run(path));
    // Unlike fmt::print, this does not throw if the terminal has closed, which would lose the
    // report.
    std::fputs(as_text(result).c_str(), stdout);
    std::fflush(stdout);
    if (result.verdict == Verdict::bad_file) process::print_notice(result.headline);
  }
  if (!options.junit.empty()) {
    OutputFile junit(options.junit);
    junit.write(as_junit(results));
    finish_file(junit, count_with(results, Verdict::interrupted) == 0);
  }
  fmt::print("{}", totals_of(results));
  return results;
}

}  // namespace nightshift::lab::scenarios
