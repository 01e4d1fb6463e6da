// Loads every mode that the server can offer.
#pragma once

#include "server/session/setup.hpp"

namespace nightshift {

// A user's level may have the markers for only some of the modes; the others are left out, with a
// warning. Throws BadInput if none is left.
std::vector<std::shared_ptr<const Setup>> load_setups(const ContentPaths& content);

}  // namespace nightshift
