// The effects that widgets have when they only ask for something.
#pragma once

#include <cstdint>
#include <string_view>

#include "client/ui/widget.hpp"
#include "shared/world/view.hpp"

namespace nightshift::ui {

enum class Command : std::uint8_t {
  none,
  accept_notice,
  begin,
  open_together,
  book,           // host, join or watch a game with others
  book_campaign,  // the same, but a save or a new game must be chosen first
  copy_address,
  open_options,
  resume,
  watch_tape,
  eject_tape,
  leave,  // return to the title screen
  quit,
  restore_defaults,  // of a page of options
  confirm,           // answer yes to a question
  cancel,
};

// `mode` is what Command::begin asks for.
Effect order(Command command, std::string_view mode = "");

// Begins a solo game on one of the shifts.
Effect order_shift(std::uint32_t shift);

// Sends an interaction to the server, unless this frame has one already.
Effect ask(Interaction interaction);

}  // namespace nightshift::ui
