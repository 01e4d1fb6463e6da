#include "tools/lab/batch/sweep.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ranges>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"
#include "tools/lab/batch/text_format.hpp"

namespace nightshift::lab {
namespace {

std::string plain_part(std::string_view text) {
  std::string part(trimmed(text));
  if (is_plain(part, ai::max_param_bytes)) return part;
  throw BadInput(fmt::format("a name or a value in --sweep is up to {} bytes of printable text",
                             ai::max_param_bytes));
}

std::vector<std::string_view> values_judged(const SweepResults& results, Verdict verdict) {
  std::vector<std::string_view> values;
  for (std::size_t index = 1; index < results.against_first.size(); ++index) {
    if (verdict_on(results.against_first[index]) == verdict)
      values.emplace_back(results.sweep.values[index]);
  }
  return values;
}

std::string with_interval(const Unit& unit, const Estimate& estimate) {
  return fmt::format("{} ({})", value_in(unit, estimate.value), interval_in(unit, estimate));
}

}  // namespace

TextFile Sweep::tuning_for(const std::string& value) const {
  return {fmt::format("--sweep {}={}", name, value), fmt::format("{} = {}", name, value)};
}

GameOptions Sweep::options_for(GameOptions game, const std::string& value) const {
  if (!is_tuning()) ai::set_param(game.content.params, name, value);
  return game;
}

Sweep parse_sweep(std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::string usage =
      fmt::format("--sweep takes NAME=A,B,C, with 2 to {} different values", max_sweep_values);
  if (equals == std::string_view::npos) throw BadInput(usage);
  Sweep sweep{plain_part(text.substr(0, equals))};
  for (const auto part : std::views::split(text.substr(equals + 1), ',')) {
    const std::string value = plain_part({part.begin(), part.end()});
    if (value.empty() || sweep.values.size() == max_sweep_values ||
        std::ranges::count(sweep.values, value) > 0) {
      throw BadInput(usage);
    }
    sweep.values.push_back(value);
  }
  if (sweep.values.size() < 2) throw BadInput(usage);
  return sweep;
}

bool SweepResults::has_script_errors() const {
  return std::ranges::any_of(against_first, [](const Comparison& comparison) {
    return comparison.summaries[0].script_errors > 0;
  });
}

std::vector<std::string> conclusions(const SweepResults& results) {
  const Sweep& sweep = results.sweep;
  std::vector<std::string> sentences;
  for (const Verdict verdict : {Verdict::harder, Verdict::easier}) {
    if (const auto values = values_judged(results, verdict); !values.empty()) {
      sentences.push_back(
          fmt::format("The difference is real: {} = {} is {} for the player than {}.", sweep.name,
                      fmt::join(values, " or "), name_of(verdict), sweep.values.front()));
    }
  }
  if (values_judged(results, Verdict::identical).size() + 1 == sweep.values.size()) {
    sentences.push_back(
        fmt::format("{} changed nothing: every game ended identically.", sweep.name));
  } else if (sentences.empty()) {
    sentences.push_back(
        fmt::format("Too close to call: after {}, any gap from {} = {} could be chance.",
                    counted(results.summary(0).runs, "run"), sweep.name, sweep.values.front()));
  }
  if (results.has_script_errors()) sentences.emplace_back(advice_on_script_errors);
  return sentences;
}

std::string as_json(const SweepResults& results, double cpu_seconds) {
  std::vector<std::string> values;
  for (std::size_t index = 0; index < results.against_first.size(); ++index) {
    const Comparison& comparison = results.against_first[index];
    const Summary& summary = results.summary(index);
    values.push_back(fmt::format(
        R"({{"value": {}, {}, "win_rate": {}, "mean_ticks": {}, "verdict": "{}", "difference": {}}})",
        nlohmann::json(results.sweep.values[index]).dump(), json_members(summary, std::nullopt),
        json_of(summary.win_rate()), json_of(summary.mean_ticks), name_of(verdict_on(comparison)),
        index == 0 ? "null" : json_of(comparison.extra_wins())));
  }
  return fmt::format(R"({{"sweep": {}, "cpu_seconds": {:.4f}, "values": [{}]}})"
                     "\n",
                     nlohmann::json(results.sweep.name).dump(), cpu_seconds,
                     fmt::join(values, ", "));
}

std::string as_text(const SweepResults& results, double cpu_seconds) {
  const Sweep& sweep = results.sweep;
  std::size_t width = sweep.name.size();
  for (const std::string& value : sweep.values) width = std::max(width, value.size());
  const auto line = [&](std::string_view value, std::string_view wins, std::string_view length,
                        std::string_view gap) {
    return std::string(trimmed(
               fmt::format("{:<{}}  {:<24}  {:<29}  {}", value, width, wins, length, gap))) +
           "\n";
  };
  std::string text = fmt::format("{} of each value, with 95% intervals\n\n",
                                 counted(results.summary(0).runs, "run"));
  text += line(sweep.name, "player's win rate", "mean length", "wins, less the first's");
  Ticks ticks{0};
  for (std::size_t index = 0; index < sweep.values.size(); ++index) {
    const Summary& summary = results.summary(index);
    ticks += summary.ticks;
    text += line(
        sweep.values[index], with_interval(unit::percent, summary.win_rate()),
        with_interval(unit::seconds, summary.mean_ticks),
        index == 0 ? "" : with_interval(unit::points, results.against_first[index].extra_wins()));
  }
  text += cost_line(ticks, cpu_seconds) + "\n";
  for (const std::string& sentence : conclusions(results)) text += sentence + "\n";
  return text;
}

}  // namespace nightshift::lab
