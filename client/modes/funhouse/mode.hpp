// Registers Funhouse with the client.
#pragma once

#include "client/modes/mode.hpp"

namespace nightshift::client {

extern const ClientMode funhouse_client;

}  // namespace nightshift::client
