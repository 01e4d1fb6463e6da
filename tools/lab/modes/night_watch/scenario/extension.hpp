// Night Watch's extension of the scenario language.
#pragma once

#include "tools/lab/scenario/extension.hpp"

namespace nightshift::lab::scenarios {

extern const Extension night_watch_extension;

}  // namespace nightshift::lab::scenarios
