// Reads an entry of a server's list of sessions.
#pragma once

#include "client/net/listing.hpp"
#include "proto/protocol.pb.h"

namespace nightshift::client {

ListedGame listed_game(const pb::Sessions::Session& session);

}  // namespace nightshift::client
