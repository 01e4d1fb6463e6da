// The words and the layout of the forms for hosting, joining and watching.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "client/modes/registry.hpp"
#include "client/net/listing.hpp"
#include "client/ui/form.hpp"
#include "shared/net/wire/framing.hpp"

namespace nightshift::ui {

struct SpectatorChoice {
  std::string_view label;
  std::string_view help;
  client::SpectatorLimits limits;
};

inline constexpr std::array spectator_choices{
    SpectatorChoice{
        "EVERYTHING",
        "Spectators see it all as it happens, and could tell a player where the danger is.",
        {}},
    SpectatorChoice{"EVERYTHING, 10 S LATE",
                    "Spectators see it all, too late to give anyone away.",
                    {.delay = std::chrono::seconds(10)}},
    SpectatorChoice{"WHAT PLAYERS SEE",
                    "Spectators see only what one of the players could.",
                    {.players_view = true}},
};

// What has been entered so far.
struct Draft {
  TextField name{net::max_player_name_bytes};
  TextField address{max_address_bytes};
  TextField password{net::max_password_bytes, TextField::Look::masked};
  std::size_t mode = 0;                                       // an index into client_modes()
  std::size_t maze = client::match_mode().match->usual_size;  // an index into the maze sizes
  std::optional<std::size_t> spectators;  // an index into spectator_choices, once chosen
  bool open = false;                      // to other machines
  std::size_t sheet = 0;
};

// The host's choice as an index into spectator_choices, or else the mode's default.
std::size_t spectators_in(const Draft& draft);

std::uint32_t seats_in(const client::ListedGame& game);

// The number of pages in the game list; at least 1.
std::size_t count_sheets(const client::Listing* listing);

Form together_form(const Style& style, const Draft& draft);
// `here` means hosting on this machine, not on the listed server.
Form host_form(const Style& style, const Draft& draft, bool here);
// With no listing, no server has been asked.
Form join_form(const Style& style, const Draft& draft, const client::Listing* listing);
Form password_form(const Style& style, const Draft& draft, const client::ListedGame& game);

}  // namespace nightshift::ui
