// The page for a game that its server has stopped: why, and how the game stood.
#pragma once

#include "client/ui/context.hpp"

namespace nightshift::ui {

Page stopped_page(const Style& style, const Context& context);

}  // namespace nightshift::ui
