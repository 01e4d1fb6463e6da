#include "client/ui/calibration.hpp"

#include <array>
#include <cmath>
#include <string_view>

namespace nightshift::ui {
namespace {

// In sRGB: the deepest shadow in which something can hide, a dim wall, and a lit one.
constexpr std::array greys{0.04F, 0.11F, 0.26F};

constexpr std::array<std::string_view, 12> face{
    " ##         ## ",  //
    "#### ##### ####",  //
    " ############# ",  //
    "  ###########  ",  //
    " ##   ###   ## ",  //
    " ##   ###   ## ",  //
    "###############",  //
    "# ########### #",  //
    "#  # # # # #  #",  //
    " #           # ",  //
    "  ## # # # ##  ",  //
    "    #######    ",  //
};

void add_face(scene::Overlay& overlay, glm::vec2 middle, float cell, float grey) {
  const glm::vec2 corner = middle - glm::vec2(face[0].size(), face.size()) * cell / 2.0F;
  for (std::size_t row = 0; row < face.size(); ++row) {
    const std::string_view cells = face[row];
    for (std::size_t start = cells.find('#'); start != std::string_view::npos;) {
      const std::size_t end = std::min(cells.find(' ', start), cells.size());
      overlay.plates.push_back({corner + glm::vec2(start, row) * cell,
                                glm::vec2(end - start, 1) * cell,
                                {grey, grey, grey, 1}});
      start = cells.find('#', end);
    }
  }
}

}  // namespace

void add_calibration(scene::Overlay& overlay, Rect area, float brightness) {
  overlay.plates.push_back({area.at, area.size, black(1)});
  const float cell = std::floor(area.size.y / static_cast<float>(face.size() + 2));
  for (std::size_t i = 0; i < greys.size(); ++i) {
    const float across = (static_cast<float>(i) + 0.5F) / static_cast<float>(greys.size());
    // The renderer brightens the picture and not the overlay, so its curve is applied here.
    add_face(overlay, {std::round(area.at.x + area.size.x * across), area.middle().y}, cell,
             std::pow(greys[i], 1 / brightness));
  }
}

}  // namespace nightshift::ui
