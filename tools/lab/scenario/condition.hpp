// A statement about a game on one tick, such as "grinny.seen and grinny.speed < 1".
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
  std::string word;   // and a Word
};

struct Condition {
  std::string text;
  // It holds if all the clauses of any one of these do.
  std::vector<std::vector<Clause>> alternatives;

  bool holds(const Moment& now) const { return shortfall(now) == 0; }

  // 0 if it holds. Otherwise, the smaller this is, the nearer it is to holding.
  double shortfall(const Moment& now) const;

  // The value of each quantity in it, as in "grinny.seen is true, grinny.speed is 3.6".
  std::string readings(const Moment& now) const;
};

}  // namespace nightshift::lab::scenarios
