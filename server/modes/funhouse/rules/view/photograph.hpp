// The picture that a round's verdict shows.
#pragma once

#include "server/modes/funhouse/rules/view/viewer.hpp"

namespace nightshift::funhouse {

// Adds the bodies and doors as they appear in the photograph. A photograph that hit is shown to
// both players.
void show_photograph(const ConstContext& context, Viewer viewer, View& view);

}  // namespace nightshift::funhouse
