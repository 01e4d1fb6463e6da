// Where a setup keeps its bots' kit. Most games have no bots, so the kit is made only when a lobby
// first needs it, on the thread that loads modes.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "server/bots/kit.hpp"

namespace nightshift::session {

class BotKitSlot {
 public:
  // Only the first call makes anything. `make` gives none if no bot can play.
  void fill(const std::function<std::optional<bots::Kit>()>& make) {
    std::call_once(once_, [&] {
      kit_ = make();
      filled_ = true;
    });
  }

  bool is_filled() const { return filled_; }
  // Null until it is filled, and if no bot can play.
  const bots::Kit* kit() const { return filled_ && kit_ ? &*kit_ : nullptr; }

 private:
  std::once_flag once_;
  std::optional<bots::Kit> kit_;
  std::atomic<bool> filled_ = false;
};

}  // namespace nightshift::session
