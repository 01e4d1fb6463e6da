// Estimates from a sample of games, each with its 95% confidence interval.
#pragma once

#include <cstddef>

namespace nightshift::lab {

struct Estimate {
  double value = 0;
  double low = 0;  // these are infinite if the sample is too small to tell
  double high = 0;

  bool excludes_zero() const { return low > 0 || high < 0; }
};

// A rate, with Wilson's score interval.
Estimate rate(std::size_t successes, std::size_t trials);

// The difference of two rates over paired trials, given how many pairs had only the first, or only
// the second, succeed. The interval is Bonett and Price's, which stays accurate when few pairs
// disagree. If this is one of several `comparisons`, the interval is widened by Bonferroni's
// method, so that they all hold together 95% of the time.
Estimate paired_difference(std::size_t only_first, std::size_t only_second, std::size_t pairs,
                           std::size_t comparisons = 1);

// A running mean by Welford's method, which stores no samples, with Student's t interval.
class RunningMean {
 public:
  void add(double value);
  Estimate estimate() const;

 private:
  std::size_t count_ = 0;
  double mean_ = 0;
  double squared_deviations_ = 0;
};

}  // namespace nightshift::lab
