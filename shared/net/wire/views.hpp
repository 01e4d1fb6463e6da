// Views, events and inputs, to and from protobuf. Nothing is lost either way.
#pragma once

#include "shared/world/view.hpp"

namespace nightshift::pb {
class Event;
class Input;
class Interaction;
class Snapshot;
}  // namespace nightshift::pb

namespace nightshift::net {

// These reuse the memory of what they fill.
void to_proto(const View& view, pb::Snapshot& out);
void to_proto(const Interaction& interaction, pb::Interaction& out);
Interaction from_proto(const pb::Interaction& interaction);
void to_proto(const Event& event, pb::Event& out);
void to_proto(const Input& input, pb::Input& out);

// The first two throw BadMessage. An input is passed on as it is, for the rules to clamp.
void from_proto(const pb::Snapshot& snapshot, View& out);
Event from_proto(const pb::Event& event);
Input from_proto(const pb::Input& input);

}  // namespace nightshift::net
