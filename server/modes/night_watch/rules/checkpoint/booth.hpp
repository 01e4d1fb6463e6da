// What the player sees of the crew and can do with them, at the window and at their work.
#pragma once

#include "server/modes/night_watch/rules/interaction.hpp"
#include "server/modes/night_watch/rules/screens.hpp"
#include "server/modes/night_watch/rules/view.hpp"

namespace nightshift::night_watch {

void show_crew(const ConstContext& context, const Outlook& outlook, View& view);

// For a spectator who is allowed to know: adds the truth to the papers on view.
void disclose(const ConstContext& context, View& view);

// Closes a screen whose visitor has gone.
void mind_company(const Context& context);

extern const Use booth_use;
extern const Use crew_use;
extern const ScreenRules inspection_screen;
extern const ScreenRules conversation_screen;

}  // namespace nightshift::night_watch
