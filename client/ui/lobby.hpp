// The page on which players gather before a game.
#pragma once

#include "client/ui/context.hpp"
#include "client/ui/page.hpp"

namespace nightshift::ui {

Page lobby_page(const Style& style, const Context& context);

}  // namespace nightshift::ui
