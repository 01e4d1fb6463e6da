// Variations on Grinny's walking pose, for when it creeps, growls, searches, crawls and so on.
#pragma once

#include "client/figure/grinny/pose.hpp"

namespace nightshift::figure::grinny {

// The current state of the walk cycle.
struct Beat {
  double seconds = 0;
  float step = 0;    // about 1 with the right foot ahead, and -1 with the left
  float hunger = 0;  // 1 with its prey nearly in reach
};

// These three do not change the feet or the gaze.
Pose creeping(Pose pose, const Beat& beat);
Pose rushing(Pose pose, const Beat& beat);
Pose growling(Pose pose, float seconds);

// Its shoulders shake, and it wags its head: no.
Pose laughing(Pose pose, float seconds);

// Something that Grinny does to what is in front of it.
struct Deed {
  enum class Kind : std::uint8_t { search_high, search_low, topple, force };
  Kind kind{};
  float progress = 0;  // from 0 to 1
};
Pose doing(Pose pose, const Deed& deed, double seconds);

// Caught in the light: stock still, with its head on its side and its hands spread by its face.
Pose startled(Pose pose, double seconds);

// Folded up on its heels, quite still but for the turn of its head.
Pose lurking(Pose pose, float head_yaw);

// On its belly, `back` metres behind where it would stand. Hands and knees hold their places on the
// floor as `back` changes.
Pose crawling(Pose pose, float back, double seconds);

}  // namespace nightshift::figure::grinny
