// What the camcorder writes over the picture in Night Watch.
#pragma once

#include "client/model/moment.hpp"
#include "client/ui/night/guide.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// Whether a view has the night's gauges, and so is to be shown this way.
bool is_night_watch(const View& view);

// `covered` is the height at the bottom of the canvas that something else takes. Returns the room
// that is left for subtitles.
Rect add_night_hud(Overlay& overlay, const Moment& moment, const Entity* player, const Guide& guide,
                   const Style& style, float covered);

// Where an errand is, such as "BAY 2, UPSTAIRS". Empty if that is not known.
std::string whereabouts(const Errand& errand, const Plan& plan);

}  // namespace nightshift::ui
