// The line in which a player types to the others, and when chat and pins are on offer.
#pragma once

#include "client/platform/devices.hpp"
#include "client/ui/screen.hpp"
#include "client/ui/text_field.hpp"
#include "shared/net/wire/framing.hpp"

namespace nightshift::ui {

// Whether the server has chat, and another person has a seat.
bool has_company(const client::FrameState& frame_state);

// Whether a living player's pin would reach anybody. Rivals have no pins.
bool has_pins(const client::FrameState& frame_state);

constexpr bool shows_chat(Screen screen) {
  return screen == Screen::play || screen == Screen::lobby || screen == Screen::players ||
         (is_ending(screen) && screen != Screen::stopped);
}

class ChatBox {
 public:
  // Call once a frame, before anything else reads `devices`. An open box takes all the input for
  // itself, so a typed W is not a step.
  void update(Screen screen, platform::Devices& devices, Turn& turn);
  void paste(std::string_view text) { field_.paste(text); }

  // Null while the box is shut.
  const TextField* draft() const { return open_ ? &field_ : nullptr; }

 private:
  void edit(const platform::Devices& devices, Requests& requests);

  // It keeps its text if a menu shuts the box, so the player can go and copy something.
  TextField field_{net::max_chat_bytes};
  bool open_ = false;
  bool awaits_own_letter_ = false;  // the letter of the key that opened it may come a frame late
};

}  // namespace nightshift::ui
