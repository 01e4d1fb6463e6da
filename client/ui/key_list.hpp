// A short list of a mode's own keys, for the lobby and the pause menu.
#pragma once

#include <utility>
#include <vector>

#include "client/ui/typography.hpp"

namespace nightshift::ui {

// Each row is a key and what it does.
using KeyList = std::vector<std::pair<std::string, std::string_view>>;

// Adds a line for each row, downwards from `y`.
inline void add_key_list(scene::Overlay& overlay, const Style& style, float y,
                         const KeyList& rows) {
  const float size = 13 * style.menu_scale;
  const float divide = style.centre() - 50;
  for (const auto& [key, deed] : rows) {
    overlay.labels.push_back(
        {key, {divide - 10, y}, size, style.colours.amber, scene::Align::right});
    overlay.labels.push_back({std::string(deed), {divide + 10, y}, size, style.colours.copper});
    y += 19;
  }
}

}  // namespace nightshift::ui
