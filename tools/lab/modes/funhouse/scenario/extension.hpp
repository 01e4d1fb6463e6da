// What Funhouse adds to scenarios.
#pragma once

#include "tools/lab/scenario/extension.hpp"

namespace nightshift::lab::scenarios {

extern const Extension funhouse_extension;

}  // namespace nightshift::lab::scenarios
