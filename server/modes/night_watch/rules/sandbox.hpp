// The developer's panel. Each operation is a verb and a value, such as "give fuse".
#pragma once

#include "server/modes/night_watch/rules/screens.hpp"

namespace nightshift::night_watch {

// Every operation that there is, in this building.
std::vector<std::string> sandbox_operations(const ConstContext& context);

// Does nothing unless `operation` is one of sandbox_operations().
void adjust(const Context& context, std::string_view operation);

extern const ScreenRules sandbox_screen;

}  // namespace nightshift::night_watch
