// How a mode changes the way in which Grinny and the players move.
#pragma once

#include <span>

#include "client/figure/grinny/manners.hpp"
#include "client/scene/sounds.hpp"
#include "shared/world/view.hpp"

namespace nightshift::scene {

struct Frame;

struct BodyStyle {
  float step_length = 1.55F;    // a player's, in metres
  float head_bob = 1;           // as a multiple of the usual
  bool holds_camera = false;    // players hold a camera instead of a flashlight
  bool grinny_lurks = false;    // while dormant, Grinny lies in wait and does not wave
  bool clears_lens = false;     // Grinny is kept from walking into the viewer's camera
  std::string_view other_face;  // a kind of entity that a player flinches from, besides Grinny
  audio::SoundId ultraviolet_switch = audio::shared_sound("light_switch");
  // Events that cause a VHS tear in the picture, as Grinny's waking does.
  std::span<const std::string_view> jolts;
  figure::grinny::Pose (*restrain)(const figure::grinny::Pose&, const View&) =
      [](const figure::grinny::Pose& pose, const View&) { return pose; };
  // What Grinny is doing with its hands. May be null.
  std::optional<figure::grinny::Deed> (*deed_of)(const Entity& grinny, const Frame&) = nullptr;
};

inline constexpr BodyStyle plain_bodies;

}  // namespace nightshift::scene
