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
  open_players,
  close_players,
  resume,
  watch_tape,
  eject_tape,
  save_clip,
  save_photograph,
  open_shelf,
  play_footage,  // the piece that is named, or else the one that the game shows
  stop_footage,
  export_footage,
  play_replay,
  export_replay,
  delete_replay,
  leave,  // return to the title screen
  quit,
  restore_defaults,  // of a page of options
  confirm,           // answer yes to a question
  cancel,
};

// `mode` is what Command::begin asks for.
Effect order(Command command, std::string_view mode = "");

// `item` is the name of a piece of footage, or the path of a replay.
Effect order_for(Command command, std::string item);

// Begins a solo game on one of the shifts.
Effect order_shift(std::uint32_t shift);

// Sends an interaction to the server, unless this frame has one already.
Effect ask(Interaction interaction);

}  // namespace nightshift::ui
