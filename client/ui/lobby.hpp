// The page on which players gather before a game.
#pragma once

#include "client/ui/page.hpp"
#include "client/ui/context.hpp"

namespace nightshift::ui {

Page lobby_page(const Style& style, const Context& context);

}  // namespace nightshift::ui
