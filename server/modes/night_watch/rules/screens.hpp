// Screens are part of the state. Each kind says what it shows and offers, and takes what is chosen.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night {

struct ScreenRules {
  std::string_view name;
  void (*describe)(const Facts&, View&);             // adds its panels and interactions
  void (*choose)(const Shift&, const Interaction&);  // one of those, other than `close`
};

void open_screen(const Shift& shift, ScreenKind kind);
void close_screen(const Shift& shift);

// One that is worked at a place closes when the player walks away.
void mind_screen(const Shift& shift);

// Adds the open screen to a view, with all that the player may ask for.
void show_screen(const Facts& facts, View& view);

// Does nothing unless the interaction is on offer.
void act(const Shift& shift, const Interaction& interaction);

}  // namespace nightshift::night
