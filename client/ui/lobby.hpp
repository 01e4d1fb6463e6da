// The pages that list the players: the lobby before a game, and its like during one.
#pragma once

#include "client/ui/context.hpp"
#include "client/ui/page.hpp"

namespace nightshift::ui {

Page lobby_page(const Style& style, const Context& context);
Page players_page(const Style& style, const Context& context);

}  // namespace nightshift::ui
