// What the pages that show sites have in common: each site's picture, the choice of a site
// and a difficulty, and records in words.
#pragma once

#include <optional>
#include <string>

#include "client/ui/page.hpp"
#include "client/ui/progress.hpp"

namespace nightshift::ui {

// Draws a site's picture as large as fits. Each of its letters is a pixel: # is copper, + dim, r
// red, o amber, g green and a space nothing.
void add_site_picture(scene::Overlay& overlay, const Style& style, const client::OfferedSite& site,
                      Rect area, float opacity = 1);

// The site and the difficulty that the settings name.
const client::OfferedSite& chosen_site(const Settings& settings);
const client::OfferedDifficulty& chosen_difficulty(const Settings& settings);

// These change the settings, so that the choice is remembered.
void step_site(int direction, Turn& turn);
void add_difficulty_row(Page& page, const Style& style, const Settings& settings, float y);

// None unless the menus offer the game's site and difficulty.
std::optional<SiteKey> offered_site(const Briefing& briefing);

// What a finished game has achieved.
SiteRecord record_in(const View& view);

// The time of an escape, or else the tapes, as in "6:12.0" or "4 TAPES". Empty if there is neither.
std::string record_text(const SiteRecord& record);

}  // namespace nightshift::ui
