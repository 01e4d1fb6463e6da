// The mesh of a member of the cast: its costume, worn out, on a steel frame with a clockwork heart.
#pragma once

#include "client/figure/figure.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::figure::cast {

FigureMesh build_mesh(Species species, Detail detail);

}  // namespace nightshift::figure::cast
