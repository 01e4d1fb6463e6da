// Time cards: a paper card for each player, in that player's colour.
#pragma once

#include "client/ui/context.hpp"
#include "client/ui/page.hpp"

namespace nightshift::ui {

// Adds a rack with a card for each seat, from `top` down. Under another player's card are the
// buttons that mute and kick, and an empty slot may have the button that adds a bot.
void add_rack(Page& page, const Style& style, const Context& context, std::size_t seats, float top);

// Whether an ending has cards that say who did what.
bool has_time_cards(const View& view);
// Adds those cards, in a row whose middle is at `y`.
void add_time_cards(scene::Overlay& overlay, const Style& style, const View& view, float y,
                    const audio::SpeechStatus& speech = audio::no_speech);

}  // namespace nightshift::ui
