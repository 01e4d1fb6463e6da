// The picture that a round's verdict shows.
#pragma once

#include "server/modes/funhouse/rules/view/viewer.hpp"

namespace nightshift::funhouse {

// The bodies and doors as the picture has them. One that hit is shown to both sides.
void show_photograph(const ConstContext& context, Viewer viewer, View& view);

}  // namespace nightshift::funhouse
