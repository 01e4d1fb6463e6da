// Registers Overtime with the client.
#pragma once

#include "client/modes/mode.hpp"

namespace nightshift::client {

extern const ClientMode overtime_client;

}  // namespace nightshift::client
