// The security cameras, and what there is to find on them: recorded clues, mislaid things, and
// Grinny on its way to an ambush.
#pragma once

#include "server/modes/night_watch/rules/view.hpp"

namespace nightshift::night_watch {

// The camera that the player is looking through, or null.
const Site* camera_in_use(const ConstContext& context);

void watch_camera(const Context& context, std::uint32_t camera);
void describe_cameras(const ConstContext& context, Panel& panel, View& view);

// If the round is to have an ambush, Grinny stands before one of the cameras until it begins.
void post_lurker(const Context& context);

// Leaves an item where a camera shows it. Nothing else tells the player of it.
void mislay(const Context& context, ItemKind kind);

// Adds the camera in use, and the rooms that it shows to the outlook.
void show_cameras(const ConstContext& context, Outlook& outlook, View& view);

}  // namespace nightshift::night_watch
