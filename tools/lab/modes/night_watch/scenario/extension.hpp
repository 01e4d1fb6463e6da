// What Night Watch adds to scenarios.
#pragma once

#include "tools/lab/scenario/extension.hpp"

namespace nightshift::scenarios {

extern const Extension night_watch_extension;

}  // namespace nightshift::scenarios
