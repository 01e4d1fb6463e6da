// Converts Grinny's Mind and Plan to and from protobuf.
#pragma once

#include "shared/world/mind.hpp"

namespace nightshift::pb {
class Mind;
class Plan;
}  // namespace nightshift::pb

namespace nightshift::net {

void to_proto(const Mind& mind, pb::Mind& out);

// These throw BadMessage. A plan's reason is passed on as it is.
void from_proto(const pb::Mind& mind, Mind& out);
Plan from_proto(const pb::Plan& plan);
Utterance utterance_from(int number);
Deed deed_from(int number);

}  // namespace nightshift::net
