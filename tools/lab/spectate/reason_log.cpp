#include "tools/lab/spectate/reason_log.hpp"

#include "tools/lab/reasons.hpp"
#include "tools/lab/spectate/words.hpp"

namespace nightshift::lab::spectate {

std::vector<Event> ReasonLog::note(Ticks tick, std::string_view why, std::string_view error) {
  std::vector<Event> events;
  if (why == why_ && error == error_) return events;
  const auto tell = [&](std::string_view kind, std::string_view text) {
    events.push_back({.tick = tick, .kind = std::string(kind), .text = std::string(text)});
  };
  const bool handed_over = error != error_;
  if (handed_over) tell(error.empty() ? news_kind::script_mended : news_kind::script_failed, error);
  if (why.empty()) {
    // One script's last reason must not pass as the next one's.
    silences_.push_back({tick, handed_over ? "" : why_});
  } else if (handed_over || without_numbers(why) != without_numbers(why_)) {
    tell(error.empty() ? news_kind::reason : news_kind::fallback_reason, why);
  }
  why_ = why;
  error_ = error;
  return events;
}

std::string ReasonLog::last_before(Ticks tick) const {
  const auto next = std::ranges::upper_bound(silences_, tick, {}, &Silence::began);
  return next == silences_.begin() ? "" : std::prev(next)->last_why;
}

void ReasonLog::forget_before(Ticks tick) {
  while (silences_.size() > 1 && silences_[1].began <= tick) silences_.pop_front();
}

}  // namespace nightshift::lab::spectate
