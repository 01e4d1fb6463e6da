// What a person would notice of one mode's entities and events. The defaults suit a mode that has
// only the kinds that the modes share.
#pragma once

#include "server/bots/senses.hpp"

namespace nightshift::bots {

struct Noticing {
  // Whether another entity of the player's view can be seen. It is also asked about each open door.
  bool (*sees)(const Eyes&, const View&, const Entity&) =
      [](const Eyes& eyes, const View&, const Entity& entity) { return eyes.sees(entity); };
  std::optional<SteadySound> (*steady_sound)(const Entity&) = sound_of;
  // How far away an event can be heard.
  float (*earshot)(const Event&) = [](const Event&) { return any_distance; };
  bool rules_place_sounds = false;  // a player's events already have only rough positions
  // Removes whatever else a person would not know from a view that holds only what was seen.
  void (*conceal)(View&) = [](View&) {};
};

inline constexpr Noticing usual_noticing;

}  // namespace nightshift::bots
