// The memory in which a view is filled and encoded, so that a steady tick allocates nothing.
#pragma once

#include "proto/protocol.pb.h"
#include "shared/world/view.hpp"

namespace nightshift::session {

// The contents do not last from one call to the next. All the sessions in a registry share one
// ViewBuffers, which keeps it in the CPU cache however many sessions there are.
struct ViewBuffers {
  View view;
  View scratch;
  pb::ServerMessage snapshot;
  // Speech with and without a place. One message for both would keep freeing the place.
  pb::ServerMessage placed_speech;
  pb::ServerMessage placeless_speech;
  std::string frame;
};

}  // namespace nightshift::session
