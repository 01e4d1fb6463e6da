// What the camcorder writes over the picture during play: counters, prompts and subtitles.
#pragma once

#include <string>
#include <vector>

#include "client/model/moment.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// `subject` is the player whom the picture is about. `covered` is the height at the bottom of the
// canvas that something else takes. `roster` has a line for each player who is in trouble.
Overlay draw_hud(const Moment& moment, EntityId subject, const std::vector<std::string>& captions,
                 const Style& style, float covered = 0,
                 const std::vector<std::string>& roster = {});

}  // namespace nightshift::ui
