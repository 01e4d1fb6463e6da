// Converts views, events and inputs to and from protobuf, without loss.
#pragma once

#include "shared/world/view.hpp"

namespace nightshift::pb {
class Event;
class Input;
class Interaction;
class Snapshot;
}  // namespace nightshift::pb

namespace nightshift::net {

// These reuse the memory that `out` already has.
void to_proto(const View& view, pb::Snapshot& out);
void to_proto(const Interaction& interaction, pb::Interaction& out);
Interaction from_proto(const pb::Interaction& interaction);
void to_proto(const Event& event, pb::Event& out);
void to_proto(const Input& input, pb::Input& out);

// The snapshot and event overloads throw BadMessage. An input is not checked: the rules clamp it.
void from_proto(const pb::Snapshot& snapshot, View& out);
Event from_proto(const pb::Event& event);
Input from_proto(const pb::Input& input);

}  // namespace nightshift::net
