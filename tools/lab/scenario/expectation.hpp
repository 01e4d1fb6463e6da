// What a scenario expects of a game, and the Judge that checks an expectation tick by tick.
#pragma once

#include <limits>

#include "tools/lab/scenario/condition.hpp"

namespace nightshift::lab::scenarios {

// One end of a window: a time, or the first tick on which a condition holds.
using Edge = std::variant<Ticks, Condition>;

struct Expectation {
  enum class Kind : std::uint8_t { always, never, eventually, at_end };

  std::size_t line = 0;
  Kind kind = Kind::always;
  Condition condition;
  // The window in which the expectation is judged. If none of these is set, the window is the whole
  // game.
  std::optional<Edge> after;
  std::optional<Edge> until;
  std::optional<Ticks> length;
  std::optional<Condition> only_while;
};

// In the order of Expectation::Kind.
inline constexpr std::array<std::string_view, 4> expectation_keys{"always", "never", "eventually",
                                                                  "at_end"};

// As in "never event(caught), for 1 s, after event(growl)".
std::string describe(const Expectation& expectation);

// As in "1.5 s (tick 90)".
std::string describe(Ticks time);

class Judge {
 public:
  // The expectation must outlive the judge.
  explicit Judge(const Expectation& expectation) : expectation_(expectation) {}

  // Call this on each tick from 1, until the expectation is settled. The last tick always settles
  // it.
  void observe(const Moment& now, bool last);

  const Expectation& expectation() const { return expectation_; }
  bool settled() const { return settled_; }
  // What happened instead, and when; empty unless the expectation has failed.
  const std::string& failure() const { return failure_; }

 private:
  void judge(const Moment& now);
  void close(const Moment& now, bool cut_short);
  void settle(std::string failure);

  const Expectation& expectation_;
  std::optional<Ticks> opened_;
  bool judged_ = false;
  bool settled_ = false;
  std::string failure_;
  // How near an `eventually` has come to holding.
  double least_shortfall_ = std::numeric_limits<double>::infinity();
  std::string nearest_;
};

}  // namespace nightshift::lab::scenarios
