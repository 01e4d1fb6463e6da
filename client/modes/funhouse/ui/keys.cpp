#include "client/modes/funhouse/ui/keys.hpp"

#include <array>
#include <utility>

namespace nightshift::ui {

void add_maze_keys(scene::Overlay& overlay, const Style& style, float y) {
  const std::array<std::pair<std::string, std::string_view>, 4> keys{{
      {"HOLD " + style.key(Action::use), "Ease a door ajar, and look in."},
      {style.key(Action::shove), "Shove it open, with a bang."},
      {"HOLD " + style.key(Action::creep), "Creep. Hurrying is heard."},
      {style.key(Action::flash), "Take the photograph."},
  }};
  const float size = 13 * style.menu_scale;
  const float divide = style.centre() - 50;
  for (const auto& [key, deed] : keys) {
    overlay.labels.push_back(
        {key, {divide - 10, y}, size, style.colours.amber, scene::Align::right});
    overlay.labels.push_back({std::string(deed), {divide + 10, y}, size, style.colours.copper});
    y += 19;
  }
}

}  // namespace nightshift::ui
