// The cast and the crew, as footage can use them.
#pragma once

#include "client/scene/puppet.hpp"

namespace nightshift::scene {

extern const std::array<PuppetKind, 3> night_watch_puppets;

}  // namespace nightshift::scene
