// Adds the maze around a viewer to a view: the doors, lamps, chalk marks and landmarks.
#pragma once

#include "server/modes/funhouse/rules/view/viewer.hpp"

namespace nightshift::funhouse {

// Which walls have doors, and all that stands in the cells.
void show_hall(const ConstContext& context, Viewer viewer, View& view);

// Adds the doors that are not shut, if the viewer can perceive them.
void show_doors(const ConstContext& context, Viewer viewer, View& view);
Entity& show_door(std::size_t door, int swing, View& view);

}  // namespace nightshift::funhouse
