// How each kind of death is staged. All of them keep to the same beats.
#pragma once

#include <array>

#include "client/scene/death_beats.hpp"
#include "client/scene/sounds.hpp"

namespace nightshift::scene {

// A value that changes once, between two moments of the death.
struct Change {
  float from = 0;
  float to = 0;
  float begins = 0;
  float ends = 1;
};

struct DeathStyle {
  audio::SoundId scream;
  float turn_seconds = beat::stare;  // for the victim to come round to face Grinny
  float head_roll = 0;               // until the head rights itself
  Change rise;                       // of the victim's eyes, in metres
  Change elevation;                  // of the face, as the victim sees it
  Change lean;                       // of the victim's view
  Change stand_off;                  // more distance to the face, in metres
};

// In the order of DeathKind.
inline constexpr std::array death_styles{
    DeathStyle{.scream = audio::shared_sound("scream"), .head_roll = from_degrees(84)},
    // It has stopped dead in the beam. Then it is there, between one frame and the next.
    DeathStyle{.scream = audio::shared_sound("scream_of_feedback"),
               .head_roll = from_degrees(-14),
               .stand_off = {0.85F, 0, beat::scream - 0.1F, beat::scream + 0.05F}},
    // The victim is turned slowly round by the shoulders, and it is looking down.
    DeathStyle{.scream = audio::shared_sound("scream_of_laughter"),
               .turn_seconds = beat::righting,
               .head_roll = from_degrees(-35),
               .elevation = {0.45F, 0.25F, beat::righting, beat::scream}},
    // The victim is knocked flat, and it bends over them.
    DeathStyle{.scream = audio::shared_sound("scream_of_the_animal"),
               .turn_seconds = 0.35F,
               .head_roll = from_degrees(40),
               .rise = {0, -1.15F, 0, 0.35F},
               .elevation = {0, 0.75F, 0, 0.4F},
               .lean = {0, 0.6F, 0, 0.35F},
               .stand_off = {0.7F, 0, 0.5F, beat::scream}},
    // The victim is lifted off the floor, to a face that hangs upside down.
    DeathStyle{.scream = audio::shared_sound("scream_of_the_choir"),
               .head_roll = from_degrees(175),
               .rise = {0, 0.55F, beat::stare, beat::righting},
               .elevation = {0.6F, -0.2F, beat::stare, beat::righting}},
    // It comes up out of the balls, and takes the victim back down with it.
    DeathStyle{.scream = audio::shared_sound("scream_from_below"),
               .turn_seconds = 0.3F,
               .head_roll = from_degrees(20),
               .rise = {0, -0.85F, beat::righting, beat::zoom},
               .elevation = {-0.85F, 0, 0.5F, beat::zoom},
               .stand_off = {0.5F, 0, 0.3F, beat::scream}},
};

// A kind that this version does not know is staged as the first.
inline const DeathStyle& death_style(const Entity& victim) {
  return death_styles[victim.look < death_styles.size() ? victim.look : 0];
}

}  // namespace nightshift::scene
