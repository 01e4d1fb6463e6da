// What the program tells the user interface each frame, and what it is asked for in return.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/audio/soundscape.hpp"
#include "client/model/moment.hpp"
#include "client/ui/screens.hpp"

namespace nightshift::ui {

// Where the picture comes from.
enum class Source : std::uint8_t { none, connecting, waiting, failed, playing, spectating, tape };

struct Situation {
  Source source = Source::none;
  const Moment* moment = nullptr;  // when playing, spectating or showing a tape
  // The server's address while connecting or waiting; why it failed; or a tape's damage.
  std::string detail;
  Ticks tape_length{0};
  bool spectator = false;  // the program was started to watch, not to play
};

struct Requests {
  Command command = Command::none;  // accept_notice, begin, watch_tape, eject_tape, leave or quit
  std::string mode;                 // to begin
  std::string_view interaction;     // to ask of the server
  std::optional<Ticks> seek;
  std::optional<MenuSound> sound;
};

}  // namespace nightshift::ui
