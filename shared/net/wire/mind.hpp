// Grinny's mind and plans, to and from protobuf.
#pragma once

#include "shared/world/mind.hpp"

namespace nightshift {

namespace pb {
class Mind;
class Plan;
}  // namespace pb

void to_proto(const Mind& mind, pb::Mind& out);

// These throw BadMessage. A plan's reason is passed on as it is.
void from_proto(const pb::Mind& mind, Mind& out);
Plan from_proto(const pb::Plan& plan);

}  // namespace nightshift
