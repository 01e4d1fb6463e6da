// The number by which views, events and senses name a thing.
#pragma once

#include <cstdint>

namespace nightshift {

enum class EntityId : std::uint32_t { none = 0 };  // NOLINT(performance-enum-size): any number

}  // namespace nightshift
