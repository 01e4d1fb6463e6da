// The words and the layout of the forms for hosting, joining and watching.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "client/feed/listing.hpp"
#include "client/ui/form.hpp"
#include "shared/wire/framing.hpp"

namespace nightshift::ui {

struct SpectatorChoice {
  std::string_view label;
  std::string_view help;
  SpectatorLimits limits;
};

inline constexpr std::array spectator_choices{
    SpectatorChoice{"EVERYTHING", "Spectators see it all as it happens, Grinny included.", {}},
    SpectatorChoice{"EVERYTHING, 10 S LATE",
                    "Spectators see it all, too late to give Grinny away.",
                    {.delay = std::chrono::seconds(10)}},
    SpectatorChoice{"WHAT PLAYERS SEE",
                    "Spectators see only what one of the players could.",
                    {.players_view = true}},
};

// What has been entered so far.
struct Draft {
  TextField name{max_player_name_bytes};
  TextField address{max_address_bytes};
  TextField password{max_password_bytes, TextField::Look::masked};
  std::size_t mode = 0;        // of offered_modes
  std::size_t spectators = 0;  // of spectator_choices
  bool open = false;           // to other machines
  std::size_t sheet = 0;
};

// How many sheets a list takes; 1 at least.
std::size_t count_sheets(const Listing* listing);

Form together_form(const Style& style, const Draft& draft);
// `here` is on this machine, and not on the server that is listed.
Form host_form(const Style& style, const Draft& draft, bool here);
// With no listing, no server has been asked.
Form join_form(const Style& style, const Draft& draft, const Listing* listing);
Form password_form(const Style& style, const Draft& draft, const ListedGame& game);

}  // namespace nightshift::ui
