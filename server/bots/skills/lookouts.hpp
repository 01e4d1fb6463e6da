// Places on every floor of a level, a few steps apart, for a bot to search from.
#pragma once

#include <vector>

#include "shared/world/solids.hpp"

namespace nightshift::bots {

std::vector<glm::vec3> lookouts_in(const Level& level, const Solids& solids,
                                   const Physique& physique);

}  // namespace nightshift::bots
