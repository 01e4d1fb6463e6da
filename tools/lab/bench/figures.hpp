// Measures rates against a baseline, and prints them.
#pragma once

#include <chrono>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace nightshift::lab {

using Seconds = std::chrono::duration<double>;

// Something to time. `rate` runs the work for about the given time, and returns the rate achieved.
struct Workload {
  std::string name;
  std::function<double(Seconds)> rate;
};

// Each number is the median of the rounds. With no baseline, there is only a value.
struct Figure {
  std::string name;
  std::string unit;
  double value = 0;
  double lowest = 0;
  double highest = 0;
  std::string baseline;
  double ratio = 0;  // to the baseline in the same round
};

// The first workload is the baseline. The workloads take turns, so that a shared machine's slow
// spells affect all of them equally.
std::vector<Figure> measure(const std::string& unit, std::span<const Workload> workloads,
                            Seconds total);

// Both forms end in a newline.
std::string as_json(std::span<const Figure> figures);
std::string as_text(std::span<const Figure> figures);

}  // namespace nightshift::lab
