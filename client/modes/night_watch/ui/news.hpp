// The subtitles for Night Watch's events.
#pragma once

#include <optional>

#include "client/ui/subtitles.hpp"

namespace nightshift::ui {

// None for an event that is not the mode's, or that needs no words.
std::optional<Subtitle> night_news(const Event& event, const View& view, const Entity* player,
                                   const Palette& colours);

}  // namespace nightshift::ui
