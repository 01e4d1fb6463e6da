// Registers Night Watch with the client.
#pragma once

#include "client/modes/mode.hpp"

namespace nightshift::client {

extern const ClientMode night_watch_client;

}  // namespace nightshift::client
