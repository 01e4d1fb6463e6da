#include "tools/lab/scenario/suite.hpp"

#include <fmt/core.h>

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

// A scenario's remaining games are not played after this many have failed.
constexpr int max_failed_games = 3;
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

class Suite {
 public:
  Suite(const SuiteOptions& options, FileGuard& guard) : options_(options), guard_(guard) {
    if (!options.script.empty()) script_ = ai::compile_script(read_text_file(options.script));
    if (!options.bot.empty()) bot_.emplace(options.bot);
    if (bot_ && bot_->script) session::guard_modules(guard, *bot_->script);
  }

  ScenarioResult run(const std::string& path) {
    const auto start = std::chrono::steady_clock::now();
    ScenarioResult result{.file = plain_text(path), .name = plain_text(path)};
    std::vector<std::string> named_files;
    try {
      if (!interrupt(result))
        play(load_scenario(read_text_file(path), path, script_, &named_files, bot_), result);
    } catch (const BadInput& error) {
      result.verdict = Verdict::bad_file;
      result.headline = plain_text(error.what());
      result.details = result.headline + "\n";
    }
    for (const std::string& file : named_files) guard_.reads(file, "a part of a scenario");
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
    int failed = 0;
    for (; result.games < games && failed < max_failed_games && !interrupt(result);
         ++result.games) {
      const Scene& scene = scenario.scenes[result.games % scenes];
      const std::uint64_t seed = scenario.first_seed + result.games / scenes;
      const Trial trial = run_trial(scenario, scene, seed);
      if (trial.breaches.empty()) continue;
      ++failed;
      const std::string which = scenes > 1 ? fmt::format(", the scene at line {}", scene.line) : "";
      result.details += fmt::format("  With seed {}{}:\n", seed, which);
      for (const Breach& breach : trial.breaches) add_breach(breach, result);
      for (const std::string& line : trial.printed)
        result.details += fmt::format("    printed: {}\n", plain_text(line));
      result.details += fmt::format("    {}\n", save_replay(trial.replay, scenario.file, seed));
    }
    if (failed == 0) return;
    result.verdict = Verdict::failed;
    if (games == 1) return;
    const std::uint64_t left = games - result.games;
    result.details +=
        fmt::format("  {} of {} games failed{}.\n", failed, result.games,
                    left > 0 ? fmt::format(", and {} more were not played", left) : "");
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
  std::string save_replay(const std::string& replay, const std::string& file, std::uint64_t seed) {
    std::string stem = fs::path(file).stem().string().substr(0, max_replay_stem_bytes);
    std::ranges::replace_if(stem, std::not_fn(is_safe_in_a_shell), '_');
    stem += fmt::format("-seed{}", seed);
    if (const int uses = ++replay_stems_[stem]; uses > 1) stem += fmt::format("-{}", uses);
    const std::string path = fs::path(options_.replay_folder) / (stem + ".nstape");
    try {
      guard_.writes(path, "a failure's replay");
      write_whole_file(path, replay);
    } catch (const std::runtime_error& error) {
      return "There is no replay: " + plain_text(error.what());
    }
    return "To watch it: nightshift-lab watch " + shell_word(path);
  }

  const SuiteOptions& options_;
  FileGuard& guard_;
  std::optional<ai::CompiledScript> script_;
  std::optional<BotChoice> bot_;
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
  if (is_script_path(options.bot)) guard.reads(options.bot, "--bot");
  for (const std::string& path : paths) guard.reads(path, "a scenario");
  guard.writes(options.junit, "--junit");

  Suite suite(options, guard);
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
