// A queue of one player's numbered inputs. Each tick uses one input.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>

#include "shared/world/body.hpp"

namespace nightshift::session {

class InputQueue {
 public:
  // Beyond `capacity`, the oldest input is dropped, so a flood of inputs gains no speed and adds
  // little delay.
  explicit InputQueue(std::size_t capacity) : capacity_(capacity) {}

  // Ignores an input that is no newer than the last.
  void push(std::uint32_t number, const Input& input) {
    if (number <= newest_) return;
    newest_ = number;
    if (waiting_.size() == capacity_) pop();
    waiting_.push_back({number, input});
  }

  void push_next(const Input& input) { push(newest_ + 1, input); }

  // Keeps a queued flash from going stale behind other inputs. Once the tick that the flash was
  // aimed at is the oldest that can still be judged, the flash's aim and button are copied to the
  // inputs ahead of it.
  void hasten_flash(std::int64_t oldest_tick) {
    constexpr std::ptrdiff_t most_overtaken = 4;  // the player moves little in this many ticks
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
