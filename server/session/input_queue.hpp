// One player's numbered inputs, waiting to be used at one a tick.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>

#include "shared/world/body.hpp"

namespace nightshift::session {

class InputQueue {
 public:
  // Beyond `capacity`, the oldest is dropped: a flood buys no speed, and adds little delay.
  explicit InputQueue(std::size_t capacity) : capacity_(capacity) {}

  // One that is no newer than the last is ignored.
  void push(std::uint32_t number, const Input& input) {
    if (number <= newest_) return;
    newest_ = number;
    if (waiting_.size() == capacity_) pop();
    waiting_.push_back({number, input});
  }

  void push_next(const Input& input) { push(newest_ + 1, input); }

  // A flash that has come is not left to grow stale behind other inputs. Once the tick that it
  // shows is the oldest that can be judged, those before it take its aim and its button.
  void hasten_flash(std::int64_t oldest_tick) {
    constexpr std::ptrdiff_t most_overtaken = 4;  // its photographer has moved little in that time
    const auto shot = std::ranges::find_if(
        waiting_, [](const Numbered& one) { return one.input.flash && one.input.shown != 0; });
    const std::ptrdiff_t ahead = shot - waiting_.begin();
    if (shot == waiting_.end() || ahead > most_overtaken || shot->input.shown > oldest_tick) return;
    for (auto earlier = waiting_.begin(); earlier != shot; ++earlier) {
      Input& input = earlier->input;
      input.flash = true;
      input.shown = shot->input.shown;
      input.yaw = shot->input.yaw;
      input.pitch = shot->input.pitch;
    }
  }

  std::optional<Input> pop() {
    if (waiting_.empty()) return std::nullopt;
    const Numbered oldest = waiting_.front();
    waiting_.pop_front();
    last_used_ = oldest.number;
    return oldest.input;
  }

  void clear() { *this = InputQueue(capacity_); }

  std::uint32_t last_used() const { return last_used_; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(waiting_.size()); }

 private:
  struct Numbered {
    std::uint32_t number;
    Input input;
  };

  std::size_t capacity_;
  std::deque<Numbered> waiting_;
  std::uint32_t newest_ = 0;
  std::uint32_t last_used_ = 0;
};

}  // namespace nightshift::session
