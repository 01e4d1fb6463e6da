#include "tools/lab/scenario/expectation.hpp"

#include <fmt/core.h>

#include <cmath>

namespace nightshift::lab::scenarios {
namespace {

using Kind = Expectation::Kind;

std::string in_seconds(Ticks time) {
  return fmt::format("{:g} s", std::round(to_seconds(time) * 100) / 100);
}

std::string text_of(const Edge& edge) {
  const Condition* condition = std::get_if<Condition>(&edge);
  return condition != nullptr ? condition->text : in_seconds(std::get<Ticks>(edge));
}

bool has_come(const Edge& edge, const Moment& now) {
  const Condition* condition = std::get_if<Condition>(&edge);
  return condition != nullptr ? condition->holds(now) : now.view().tick >= std::get<Ticks>(edge);
}

std::string state_of(const Condition& condition, const Moment& now) {
  return fmt::format("at {}, {}", describe(now.view().tick), condition.readings(now));
}

std::string ending_of(const Moment& now) {
  const View& view = now.view();
  const char* result = view.phase == Phase::won ? "the game was won" : "the game was lost";
  return fmt::format("{} at {}", has_ended(view.phase) ? result : "the duration ran out",
                     describe(view.tick));
}

}  // namespace

std::string describe(const Expectation& expectation) {
  const Kind kind = expectation.kind;
  std::string text = fmt::format("{} {}", expectation_keys.at(static_cast<std::size_t>(kind)),
                                 expectation.condition.text);
  if (expectation.length)
    text += (kind == Kind::eventually ? ", within " : ", for ") + in_seconds(*expectation.length);
  if (expectation.after) text += ", after " + text_of(*expectation.after);
  if (expectation.until) text += ", until " + text_of(*expectation.until);
  if (expectation.only_while) text += ", while " + expectation.only_while->text;
  return text;
}

std::string describe(Ticks time) {
  return fmt::format("{} (tick {})", in_seconds(time), time.count());
}

void Judge::observe(const Moment& now, bool last) {
  const Expectation& wanted = expectation_;
  const Ticks tick = now.view().tick;
  if (!opened_ && !wanted.after) opened_ = Ticks(0);
  if (!opened_ && has_come(*wanted.after, now)) opened_ = tick;
  if (!opened_) {
    if (last) settle(fmt::format("{}, and 'after' had not come", ending_of(now)));
    return;
  }

  // If `until` is a time, that tick is the last in the window. If `until` is a condition, the tick
  // on which it holds is outside the window, since what held "until it is caught" need not hold
  // once it is caught.
  const bool until = wanted.until && has_come(*wanted.until, now);
  if (!until || std::holds_alternative<Ticks>(*wanted.until)) judge(now);
  const bool closes = until || (wanted.length && tick >= *opened_ + *wanted.length);
  if (!settled_ && (closes || last)) close(now, !closes && (wanted.until || wanted.length));
}

void Judge::judge(const Moment& now) {
  const Expectation& wanted = expectation_;
  if (wanted.only_while && !wanted.only_while->holds(now)) return;
  judged_ = true;
  if (wanted.kind == Kind::at_end) return;
  const double shortfall = wanted.condition.shortfall(now);
  if (wanted.kind != Kind::eventually) {
    if ((shortfall == 0) == (wanted.kind == Kind::never)) settle(state_of(wanted.condition, now));
  } else if (shortfall == 0) {
    settle("");
  } else if (shortfall < least_shortfall_) {
    least_shortfall_ = shortfall;
    nearest_ = state_of(wanted.condition, now);
  }
}

// A window that never opened, or was cut short, proves nothing, so it counts as a failure.
void Judge::close(const Moment& now, bool cut_short) {
  const Expectation& wanted = expectation_;
  const Condition& condition = wanted.condition;
  if (!judged_) {
    settle(fmt::format("by {}, {}", describe(now.view().tick),
                       wanted.only_while ? "'while' had never held" : "'until' had come already"));
  } else if (wanted.kind == Kind::eventually) {
    const bool came_nearer = least_shortfall_ < condition.shortfall(now);
    settle(fmt::format("not by {}, when {}{}", describe(now.view().tick), condition.readings(now),
                       came_nearer ? "; it was nearest " + nearest_ : ""));
  } else if (wanted.kind == Kind::at_end) {
    settle(condition.holds(now) ? "" : ending_of(now) + ", and " + condition.readings(now));
  } else {
    settle(cut_short ? ending_of(now) + ", with the window still open" : "");
  }
}

void Judge::settle(std::string failure) {
  settled_ = true;
  failure_ = std::move(failure);
}

}  // namespace nightshift::lab::scenarios
