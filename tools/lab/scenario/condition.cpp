#include "tools/lab/scenario/condition.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>
#include <set>

#include "shared/text/plain_text.hpp"

namespace nightshift::lab::scenarios {
namespace {

using Test = Clause::Test;

// Numbers this close are equal, so that a speed of 3.6 does not fail "<= 3.6" by rounding.
constexpr double tolerance = 0.001;
// A flag or a word cannot nearly match, so a mismatch counts as further off than any number.
constexpr double wide_miss = 1e6;

double shortfall_of(const Clause& clause, const Moment& now) {
  bool passes = false;
  double miss = wide_miss;
  if (const auto* flag = std::get_if<Flag>(&clause.quantity)) {
    passes = (*flag)(now);
  } else if (const auto* word = std::get_if<Word>(&clause.quantity)) {
    const std::string text = word->read(now);
    passes = clause.test == Test::equal ? text == clause.word
                                        : text.find(clause.word) != std::string::npos;
  } else {
    const double excess = std::get<Number>(clause.quantity)(now) - clause.number;
    const Test found = excess > 0 ? Test::above : Test::below;
    passes = clause.test == (std::abs(excess) <= tolerance ? Test::equal : found);
    miss = std::clamp(std::abs(excess), tolerance, wide_miss);
  }
  return passes != clause.negated ? 0 : miss;
}

std::string reading_of(const Quantity& quantity, const Moment& now) {
  if (const auto* flag = std::get_if<Flag>(&quantity)) return (*flag)(now) ? "true" : "false";
  if (const auto* word = std::get_if<Word>(&quantity))
    return "'" + plain_text(word->read(now)) + "'";
  // Adding 0 turns -0 into 0.
  return fmt::format("{:.10g}", std::round(std::get<Number>(quantity)(now) * 1000) / 1000 + 0.0);
}

}  // namespace

double Condition::shortfall(const Moment& now) const {
  double least = std::numeric_limits<double>::infinity();
  for (const std::vector<Clause>& clauses : alternatives) {
    double sum = 0;
    for (const Clause& clause : clauses) sum += shortfall_of(clause, now);
    least = std::min(least, sum);
  }
  return least;
}

std::string Condition::readings(const Moment& now) const {
  std::string all;
  std::set<std::string_view> told;
  for (const std::vector<Clause>& clauses : alternatives) {
    for (const Clause& clause : clauses) {
      if (!told.insert(clause.name).second) continue;
      all += fmt::format("{}{} is {}", all.empty() ? "" : ", ", clause.name,
                         reading_of(clause.quantity, now));
    }
  }
  return all;
}

}  // namespace nightshift::lab::scenarios
