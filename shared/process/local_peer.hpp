// Tells which account is at the other end of a TCP connection on this machine.
#pragma once

#include "shared/text/address.hpp"

namespace nightshift::process {

// Whether the socket at `peer`, which is connected to `own`, belongs to this process's user or to
// root. Both hosts must be numeric addresses. False if the kernel does not say.
bool is_own_account(const Address& peer, const Address& own);

}  // namespace nightshift::process
