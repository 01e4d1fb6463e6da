// Converts a briefing and its level to and from protobuf. The level's markers are left out.
#pragma once

#include "shared/world/view.hpp"

namespace nightshift::pb {
class Briefing;
}

namespace nightshift::net {

void to_proto(const Briefing& briefing, pb::Briefing& out);

// Throws BadMessage for a level that is past the limits in level.hpp.
Briefing from_proto(const pb::Briefing& briefing);

}  // namespace nightshift::net
