// How a member of the cast holds itself in each of its states.
#pragma once

#include "client/figure/biped.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::figure::cast {

struct Beat {
  Species species{};
  double seconds = 0;
  float pace = 0;  // from 0 to 1, at a walk
  float step = 0;  // about 1 with the right foot ahead, and -1 with the left
  Angles gaze;     // where its neck has got to
};

// A state that it does not know is taken for `idle`.
biped::Posture posture_for(std::string_view state, const Beat& beat);

}  // namespace nightshift::figure::cast
