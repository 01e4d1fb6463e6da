#include "tools/lab/batch/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace nightshift::lab {
namespace {

constexpr double z = 1.959963984540054;  // 97.5% of the normal distribution lies below this
constexpr double unbounded = std::numeric_limits<double>::infinity();

// The 97.5% quantile of Student's t distribution, to within 0.001.
double student_t(std::size_t freedom) {
  constexpr std::array first_few{12.7062, 4.3027, 3.1824, 2.7764};
  if (freedom <= first_few.size()) return first_few.at(freedom - 1);
  // The Cornish-Fisher expansion about the normal distribution.
  constexpr double s = z * z;
  constexpr double g1 = (s + 1) / 4;
  constexpr double g2 = ((5 * s + 16) * s + 3) / 96;
  constexpr double g3 = (((3 * s + 19) * s + 17) * s - 15) / 384;
  constexpr double g4 = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;
  const auto n = static_cast<double>(freedom);
  return z * (1 + (g1 + (g2 + (g3 + g4 / n) / n) / n) / n);
}

// The deviation that is exceeded, either way, with a chance of 5% divided by `comparisons`.
double shared_z(std::size_t comparisons) {
  const double chance = 0.05 / static_cast<double>(comparisons);
  double deviation = z;
  for (int step = 0; comparisons > 1 && step < 12; ++step) {  // Newton's method
    const double density = std::exp(-deviation * deviation / 2) * std::sqrt(2 / std::numbers::pi);
    deviation += (std::erfc(deviation / std::numbers::sqrt2) - chance) / density;
  }
  return deviation;
}

}  // namespace

Estimate rate(std::size_t successes, std::size_t trials) {
  if (trials == 0) return {0, 0, 1};
  const auto n = static_cast<double>(trials);
  const double p = static_cast<double>(successes) / n;
  const double centre = (n * p + z * z / 2) / (n + z * z);
  const double margin = z * std::sqrt(n * p * (1 - p) + z * z / 4) / (n + z * z);
  return {p, successes == 0 ? 0 : centre - margin, successes == trials ? 1 : centre + margin};
}

Estimate paired_difference(std::size_t only_first, std::size_t only_second, std::size_t pairs,
                           std::size_t comparisons) {
  if (pairs == 0) return {0, -1, 1};
  const auto n = static_cast<double>(pairs);
  const double lead = static_cast<double>(only_first) - static_cast<double>(only_second);
  // As if there were two more pairs, which disagreed in opposite ways.
  const double centre = lead / (n + 2);
  const double disagreement = static_cast<double>(only_first + only_second + 2) / (n + 2);
  const double margin =
      shared_z(comparisons) * std::sqrt((disagreement - centre * centre) / (n + 2));
  return {lead / n, std::max(-1.0, centre - margin), std::min(1.0, centre + margin)};
}

void RunningMean::add(double value) {
  const double deviation = value - mean_;
  mean_ += deviation / static_cast<double>(++count_);
  squared_deviations_ += deviation * (value - mean_);
}

Estimate RunningMean::estimate() const {
  if (count_ < 2) return {mean_, -unbounded, unbounded};
  const auto n = static_cast<double>(count_);
  const double margin = student_t(count_ - 1) * std::sqrt(squared_deviations_ / (n - 1) / n);
  return {mean_, mean_ - margin, mean_ + margin};
}

}  // namespace nightshift::lab
