#include "tools/lab/bench/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace nightshift::lab {
namespace {

constexpr std::size_t rounds = 9;
using Rounds = std::array<double, rounds>;

Rounds sorted(Rounds values) {
  std::ranges::sort(values);
  return values;
}

}  // namespace

std::vector<Figure> measure(const std::string& unit, std::span<const Workload> workloads,
                            Seconds total) {
  const Seconds turn = total / static_cast<double>(rounds * workloads.size());
  std::vector<Rounds> rates(workloads.size());
  for (std::size_t round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < workloads.size(); ++i) rates[i][round] = workloads[i].rate(turn);
  }

  std::vector<Figure> figures;
  for (std::size_t i = 0; i < workloads.size(); ++i) {
    Rounds ratios{};
    std::ranges::transform(rates[i], rates[0], ratios.begin(), std::divides());
    const Rounds values = sorted(rates[i]);
    figures.push_back({workloads[i].name, unit, values[rounds / 2], values.front(), values.back(),
                       workloads[0].name, sorted(ratios)[rounds / 2]});
  }
  return figures;
}

std::string as_json(std::span<const Figure> figures) {
  std::string list;
  for (const Figure& figure : figures) {
    if (figure.baseline.empty()) {
      list += fmt::format(R"({}{{"name": "{}", "unit": "{}", "value": {:.2f}}})",
                          list.empty() ? "" : ", ", figure.name, figure.unit, figure.value);
      continue;
    }
    list += fmt::format(
        R"({}{{"name": "{}", "unit": "{}", "value": {:.0f}, "lowest": {:.0f}, "highest": {:.0f}, )"
        R"("baseline": "{}", "ratio": {:.4f}}})",
        list.empty() ? "" : ", ", figure.name, figure.unit, figure.value, figure.lowest,
        figure.highest, figure.baseline, figure.ratio);
  }
  return fmt::format("{{\"figures\": [{}]}}\n", list);
}

std::string as_text(std::span<const Figure> figures) {
  std::string text;
  for (const Figure& figure : figures) {
    if (figure.baseline.empty()) {
      text += fmt::format("{:<32}{:>10.2f} {}\n", figure.name, figure.value, figure.unit);
      continue;
    }
    text += fmt::format("{:<18}{:>10.0f} {} ({:.0f} to {:.0f})", figure.name, figure.value,
                        figure.unit, figure.lowest, figure.highest);
    if (figure.name != figure.baseline)
      text += fmt::format(", {:.0f}% of {}", figure.ratio * 100, figure.baseline);
    text += '\n';
  }
  return text;
}

}  // namespace nightshift::lab
