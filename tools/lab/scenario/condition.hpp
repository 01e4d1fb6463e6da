// A scenario's condition: a statement about a game on one tick, such as "grinny.seen and
// grinny.speed < 1".
#pragma once

#include "tools/lab/scenario/vocabulary.hpp"

namespace nightshift::lab::scenarios {

// One test of one quantity.
struct Clause {
  enum class Test : std::uint8_t { equal, below, above, contains };

  std::string name;  // the quantity's, as it was written
  Quantity quantity;
  Test test = Test::equal;
  bool negated = false;
  double number = 0;  // what a Number is compared with
  std::string word;   // what a Word is compared with
};

struct Condition {
  std::string text;
  // The condition holds if all the clauses of any one alternative hold.
  std::vector<std::vector<Clause>> alternatives;

  bool holds(const Moment& now) const { return shortfall(now) == 0; }

  // 0 if the condition holds. Otherwise, a smaller value means that it is nearer to holding.
  double shortfall(const Moment& now) const;

  // The value of each quantity in it, as in "grinny.seen is true, grinny.speed is 3.6".
  std::string readings(const Moment& now) const;
};

}  // namespace nightshift::lab::scenarios
