// What glows on a member of the crew under ultraviolet light.
#pragma once

#include "client/figure/figure.hpp"
#include "shared/modes/night_watch/face.hpp"

namespace nightshift::figure::crew {

// The mesh lies just above the body mesh for `face`, and follows the same bones.
FigureMesh build_traces(const Face& face, const Traces& traces);

}  // namespace nightshift::figure::crew
