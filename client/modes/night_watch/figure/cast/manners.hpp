// The posture of a member of the cast in each of its states.
#pragma once

#include "client/figure/biped.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::figure::cast {

// Postures that only footage, a scare or the finale gives them.
inline constexpr std::string_view staring = "staring";
inline constexpr std::string_view waving = "waving";
inline constexpr std::string_view singing = "singing";
inline constexpr std::string_view pointing = "pointing";
inline constexpr std::string_view hiding_eyes = "hiding_eyes";
inline constexpr std::string_view looking_back = "looking_back";

struct Beat {
  Species species{};
  double seconds = 0;
  float pace = 0;  // from 0, standing, to 1, walking
  float step = 0;  // about 1 with the right foot ahead, and -1 with the left
  Angles gaze;     // the neck's current angles
};

// An unknown state is treated as `idle`.
biped::Posture posture_for(std::string_view state, const Beat& beat);

}  // namespace nightshift::figure::cast
