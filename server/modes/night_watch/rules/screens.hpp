// The screens that the player can open, which are part of the state. Each kind of screen defines
// what it shows and offers, and handles the player's choice.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

struct ScreenRules {
  std::string_view name;
  void (*describe)(const ConstContext&, View&);        // adds its panels and interactions
  void (*choose)(const Context&, const Interaction&);  // handles any of them but `close`
};

void open_screen(const Context& context, ScreenKind kind);
void close_screen(const Context& context);

// A screen that belongs to a place closes when the player walks away.
void mind_screen(const Context& context);

// Adds the open screen to a view, with all that the player may ask for.
void show_screen(const ConstContext& context, View& view);

// Does nothing unless the interaction is on offer.
void act(const Context& context, const Interaction& interaction);

}  // namespace nightshift::night_watch
