// A lockdown: the shutter falls, and rises on what the visitor is.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// Each of these is for a visitor who has been sealed in.
void run_lockdown(const Context& context, Visitor& visitor);
void show_shutter(const ConstContext& context, const Visitor& visitor, View& view);
// Empty once the airlock has been cleared.
std::string_view pose_in_lockdown(const ConstContext& context, const Visitor& visitor);

}  // namespace nightshift::night_watch
