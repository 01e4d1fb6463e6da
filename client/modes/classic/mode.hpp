// Registers Classic with the client.
#pragma once

#include "client/modes/mode.hpp"

namespace nightshift::client {

extern const ClientMode classic_client;

}  // namespace nightshift::client
