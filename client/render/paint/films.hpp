// The cartoons on the tapes that are rewound. Each is a function of time, so it can run backwards.
#pragma once

#include "client/render/paint/easel.hpp"

namespace nightshift::render {

class FilmPainter {
 public:
  static constexpr glm::ivec2 pixels{256, 192};
  static constexpr std::uint32_t frames = 280;  // in each film

  // One frame of a tape's film, under the tape player's counter. Valid until the next call.
  Canvas& paint_frame(std::uint32_t tape, std::uint32_t frame, bool rewinding);

 private:
  Print print_{.size = {4, 3}};
  Canvas canvas_{pixels, print_.size};
  Noise noise_;
  Typeface playful_{"playful.otf"};
  Typeface typewriter_{"typewriter.otf"};
};

}  // namespace nightshift::render
