// One-off pictures that are laid over the room's surfaces: posters, signs, stains and labels.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/render/paint/canvas.hpp"
#include "client/render/paint/noise.hpp"

namespace nightshift::render {

struct Print {
  std::string kind;
  std::string text;   // '|' starts a new line
  glm::vec2 size{0};  // metres
  std::uint64_t seed = 0;

  bool operator==(const Print&) const = default;
};

bool is_print_kind(std::string_view kind);

// All of a level's prints, side by side in one picture.
struct Atlas {
  struct Place {
    glm::vec2 corner{0};  // in shares of the canvas
    glm::vec2 size{0};
  };

  Canvas canvas;
  std::vector<Place> places;  // one for each print
};

// Each print must be of a known kind. The more prints there are, the coarser each is painted.
Atlas paint_atlas(const std::vector<Print>& prints, const Noise& noise);

}  // namespace nightshift::render
