// The check that a screen can be read: all of it is on the canvas, large enough, and clear.
#pragma once

#include <gtest/gtest.h>

#include "tests/client/ui/ui_driver.hpp"

namespace nightshift::ui {

inline void expect_readable(const UiDriver& driver) {
  constexpr float slack = 0.01F;
  const glm::vec2 canvas = scene::canvas_size(driver.settings.picture.wide);
  const auto inside = [&](Rect area) {
    return area.at.x >= 0 && area.at.y >= 0 && area.end().x <= canvas.x + slack &&
           area.end().y <= canvas.y + slack;
  };
  const scene::Overlay overlay = driver.overlay();
  for (const scene::Plate& plate : overlay.plates) EXPECT_TRUE(inside({plate.at, plate.size}));
  for (const scene::Portrait& photo : overlay.portraits)
    EXPECT_TRUE(inside({photo.at, photo.size}));
  for (const scene::Label& label : overlay.labels) {
    // The recording dot lies on the spaces that its line keeps for it.
    if (label.text.empty() || label.text == "●" || label.turn != 0) continue;
    const Rect a = bounds(label);
    EXPECT_TRUE(inside(a)) << label.text;
    EXPECT_GE(label.size + slack, smallest_text) << label.text;
    for (const scene::Label& other : overlay.labels) {
      if (&other == &label || other.text.empty() || other.text == "●" || other.turn != 0) continue;
      const Rect b = bounds(other);
      EXPECT_FALSE(a.at.x + slack < b.end().x && b.at.x + slack < a.end().x &&
                   a.at.y + slack < b.end().y && b.at.y + slack < a.end().y)
          << label.text << " lies on " << other.text;
    }
  }
}

}  // namespace nightshift::ui
