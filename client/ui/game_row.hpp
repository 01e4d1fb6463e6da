// How a game or a server is shown in the list of JOIN A SHIFT.
#pragma once

#include <string_view>

#include "client/net/listing.hpp"
#include "client/ui/page.hpp"

namespace nightshift::ui {

inline constexpr float game_row_height = 40;

// The host's name, or the session's if the host has none.
std::string_view owner_of(const client::ListedGame& game);

// These add a row of two lines. The caller gives the row its id, its help and its effect.
Widget& add_game_row(Page& page, const Style& style, Rect area, const client::ListedGame& game,
                     std::string_view address);
Widget& add_server_row(Page& page, const Style& style, Rect area,
                       const client::NearbyServer& server);

// A dot with waves that spread from it, as a sign that the local network is being searched.
void add_search_sign(scene::Overlay& overlay, const Style& style, glm::vec2 middle, double seconds);

}  // namespace nightshift::ui
