#include "tools/lab/batch/comparison.hpp"

#include <fmt/core.h>

#include "tools/lab/batch/text_format.hpp"

namespace nightshift::lab {
namespace {

std::string sentence_on_wins(const Comparison& comparison) {
  const Verdict verdict = verdict_on(comparison);
  if (verdict == Verdict::identical) return "A and B are alike: every game ended identically.";
  if (verdict == Verdict::unclear) {
    return fmt::format("Too close to call: after {}, any gap in win rate could be chance.",
                       counted(comparison.summaries[0].runs, "run"));
  }
  if (comparison.of_bots)
    return fmt::format("The difference is real: A plays {} than B.", name_of(verdict));
  return fmt::format("The difference is real: A is {} for the player to beat than B.",
                     name_of(verdict));
}

std::string sentence_on_length(const Comparison& comparison) {
  const Estimate extra_ticks = comparison.extra_ticks.estimate();
  if (!extra_ticks.excludes_zero()) return "Any gap in the games' length could be chance.";
  return fmt::format("{} are {}, by more than chance would explain.",
                     comparison.of_bots ? "A's games" : "Games against A",
                     extra_ticks.value > 0 ? "longer" : "shorter");
}

std::string json_of_pair(const Estimate& a, const Estimate& b, const Estimate& difference) {
  return fmt::format(R"({{"a": {}, "b": {}, "difference": {}}})", json_of(a), json_of(b),
                     json_of(difference));
}

template <typename Cell>
std::string row(std::string_view label, const Cell& a, const Cell& b, const std::string& gap = "") {
  const std::string line = fmt::format("{:<16}{:<19} {:<19} {}", label, a, b, gap);
  return line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
}

std::string rows(std::string_view label, const Unit& unit, const Estimate& a, const Estimate& b,
                 const Unit& gap_unit, const Estimate& gap) {
  return row(label, value_in(unit, a.value), value_in(unit, b.value),
             value_in(gap_unit, gap.value)) +
         row("  95% interval", interval_in(unit, a), interval_in(unit, b),
             interval_in(gap_unit, gap));
}

}  // namespace

void Comparison::add(const Outcome& a, const Outcome& b) {
  const bool a_won = a.phase == Phase::won;
  if (a_won != (b.phase == Phase::won)) ++won_only[a_won ? 0 : 1];
  if (a.hash == b.hash) ++identical;
  extra_ticks.add(static_cast<double>((a.ticks - b.ticks).count()));
}

Verdict verdict_on(const Comparison& comparison) {
  if (comparison.identical > 0 && comparison.identical == comparison.summaries[0].runs)
    return Verdict::identical;
  const Estimate extra_wins = comparison.extra_wins();
  if (!extra_wins.excludes_zero()) return Verdict::unclear;
  if (comparison.of_bots) return extra_wins.value > 0 ? Verdict::better : Verdict::worse;
  return extra_wins.value > 0 ? Verdict::easier : Verdict::harder;
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 6> names{"identical", "unclear", "harder",
                                                  "easier",    "worse",   "better"};
  return names.at(static_cast<std::size_t>(verdict));
}

std::vector<std::string> conclusions(const Comparison& comparison) {
  std::vector<std::string> sentences{sentence_on_wins(comparison)};
  if (verdict_on(comparison) != Verdict::identical)
    sentences.push_back(sentence_on_length(comparison));
  if (comparison.summaries[0].script_errors + comparison.summaries[1].script_errors > 0)
    sentences.emplace_back(advice_on_script_errors);
  return sentences;
}

std::string as_json(const Comparison& comparison, double cpu_seconds) {
  const auto& [a, b] = comparison.summaries;
  return fmt::format(
      R"({{{}, "against": {{{}}}, "comparison": {{"verdict": "{}", "identical": {}, )"
      R"("won_only": {{"a": {}, "b": {}}}, "win_rate": {}, "mean_ticks": {}}}}})"
      "\n",
      json_members(a, cpu_seconds), json_members(b, std::nullopt), name_of(verdict_on(comparison)),
      comparison.identical, comparison.won_only[0], comparison.won_only[1],
      json_of_pair(a.win_rate(), b.win_rate(), comparison.extra_wins()),
      json_of_pair(a.mean_ticks, b.mean_ticks, comparison.extra_ticks.estimate()));
}

std::string as_text(const Comparison& comparison, double cpu_seconds) {
  const auto& [a, b] = comparison.summaries;
  std::string text = fmt::format("A: {}\nB: {}\n\n", comparison.names[0], comparison.names[1]);
  text += row(counted(a.runs, "run"), 'A', 'B', "A - B");
  text += row("player won", a.won, b.won) + row("player lost", a.lost, b.lost) +
          row("timed out", a.timed_out, b.timed_out);
  if (a.script_errors + b.script_errors > 0)
    text += row("script errors", a.script_errors, b.script_errors);
  text += rows("win rate", unit::percent, a.win_rate(), b.win_rate(), unit::points,
               comparison.extra_wins());
  text += rows("mean length", unit::seconds, a.mean_ticks, b.mean_ticks, unit::seconds_more,
               comparison.extra_ticks.estimate());
  text += row("hash", fmt::format("{:016x}", a.hash), fmt::format("{:016x}", b.hash));
  text += cost_line(a.ticks + b.ticks, cpu_seconds) + "\n";
  for (const std::string& sentence : conclusions(comparison)) text += sentence + "\n";
  return text;
}

}  // namespace nightshift::lab
