// The timetable of a lockdown, in shares of its length. The rules and the picture both follow it.
#pragma once

namespace nightshift::lockdown {

// The shutter falls at the start. The visitor is heard behind it, and then shown for what they are.
inline constexpr float reveal = 0.28F;
inline constexpr float second_fall = 0.78F;
// The shutter rises again on an empty airlock.
inline constexpr float cleared = 0.9F;

}  // namespace nightshift::lockdown
