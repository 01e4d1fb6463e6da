// Migrates the views and events in replays from release 0.1.0, which had no facts. It recovers from
// their text the facts that are needed to show them, and leaves anything newer as it is.
#pragma once

#include "shared/world/view.hpp"

namespace nightshift::net {

void upgrade(Panel& panel);
void upgrade(Event& event);

}  // namespace nightshift::net
