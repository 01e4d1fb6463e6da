// The memory in which a view is filled and encoded, so that a steady tick allocates nothing.
#pragma once

#include "proto/protocol.pb.h"
#include "shared/world/view.hpp"

namespace nightshift::session {

// Nothing in it lasts from one call to the next. A lobby's sessions share one, which keeps it in
// the cache however many there are.
struct ViewBuffers {
  View view;
  View scratch;
  pb::ServerMessage snapshot;
  std::string frame;
};

}  // namespace nightshift::session
