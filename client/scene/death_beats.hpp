// When each beat of the death begins, in seconds after the catch. Picture and sound both keep to
// it.
#pragma once

namespace nightshift::scene::beat {

inline constexpr float stare = 0.18F;    // the camera has been whipped round to a sideways head
inline constexpr float righting = 1.1F;  // the head ratchets upright
inline constexpr float scream = 1.4F;    // the jaw drops, and the grin lunges to fill the view
inline constexpr float zoom = 2.3F;
inline constexpr float bite = 2.85F;
inline constexpr float snow = 3.0F;
inline constexpr float end = 3.5F;

}  // namespace nightshift::scene::beat
