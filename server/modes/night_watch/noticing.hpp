// What a person would notice in Night Watch.
#pragma once

#include "server/bots/noticing.hpp"

namespace nightshift::night_watch {

inline constexpr float range_of_sounds = 25;
inline constexpr Ticks footstep_period{30};

extern const bots::Noticing noticing;

}  // namespace nightshift::night_watch
