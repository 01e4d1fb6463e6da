// Makes sure that each button press reaches the server, which acts when a button goes down.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "shared/world/body.hpp"

namespace nightshift::client {

// A frame can be shorter than a tick, so a press is held until the next input. The server drops
// inputs that arrive in a flood, so the button stays down until the server has used an input that
// contains the press.
class Press {
 public:
  // Once a frame.
  void note(bool down, const Input& controls) {
    if (!std::exchange(down_, down) && down && !waiting_) waiting_ = controls;
  }

  // Call once for each input, with the input's number and the newest number that the server has
  // used. Returns the controls as they were at the press, or null if the button is up in this
  // input.
  const Input* carry(std::uint32_t number, std::uint32_t used) {
    if (!carried_) {
      carried_ = std::exchange(waiting_, std::nullopt);
      first_ = number;
    } else if (used >= first_) {
      carried_.reset();
    }
    return carried_ ? &*carried_ : nullptr;
  }

  bool begins_with(std::uint32_t number) const { return carried_ && first_ == number; }

  // Whether a second press is waiting for the button to come up.
  bool is_waiting() const { return waiting_.has_value(); }

  void forget() {
    waiting_.reset();
    carried_.reset();
  }

 private:
  bool down_ = false;
  std::optional<Input> waiting_;
  std::optional<Input> carried_;
  std::uint32_t first_ = 0;  // the number of the first input that carried it
};

}  // namespace nightshift::client
