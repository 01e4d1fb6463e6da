// The easel: the canvas, lettering and ageing effects with which a print is painted.
#pragma once

#include <string_view>

#include "client/render/paint/palette.hpp"
#include "client/render/paint/prints.hpp"
#include "client/render/paint/typeface.hpp"

namespace nightshift::render {

struct Lettering {
  Paint colour = palette::ink;
  float weight = 0.02F;  // ems added round each stroke
  Paint edge{0};
  float jumble = 0;     // how far each letter strays and leans, from 0 to 1
  bool motley = false;  // each letter takes the next toy colour
  bool typed = false;
};

// The canvas is measured in metres.
struct Easel {
  Canvas& canvas;
  const Print& print;
  const Noise& noise;
  const Typeface& playful;
  const Typeface& typewriter;
  Random random;

  // The point at these shares of the canvas's width and height.
  glm::vec2 at(float across, float down) const { return print.size * glm::vec2(across, down); }
  glm::vec2 anywhere(float margin = 0);

  // Centres the lines of `text` in a box, as large as fits.
  void write(std::string_view text, glm::vec2 middle, glm::vec2 box, const Lettering& lettering);

  // Paints a drip that has run down from `from`.
  void drip(glm::vec2 from, float length, float width, Paint colour);

  // Tears a corner away, and leaves the rest of it curling.
  void tear();

  // Fades and stains all that has been painted. `flaking`, from 0 to 1, wears holes in it.
  void age(float flaking);
};

// The first line of a text, and the rest.
std::pair<std::string_view, std::string_view> split_heading(std::string_view text);

}  // namespace nightshift::render
