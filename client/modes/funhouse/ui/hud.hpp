// What the camcorder writes over the picture in Funhouse.
#pragma once

#include <optional>

#include "client/net/frame_state.hpp"
#include "client/scene/scene.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

class MazeHud {
 public:
  // Once a frame.
  void observe(const FrameState& moment, const Briefing& briefing, const Scene& scene);

  // Whether the player holds `use`. The view does not say whose hand is on a door.
  void hold(bool held) { holding_ = held; }

  // Whether the picture is what `player` sees.
  bool is_first_person(const Entity* player) const;

  // `covered` is the height at the bottom of the canvas that something else takes. Returns the room
  // that is left for subtitles.
  Rect add(Overlay& overlay, const FrameState& moment, const Entity* player, const Style& style,
           float covered) const;

 private:
  Camera camera_;
  bool holding_ = false;
  float frame_angle_ = 0;        // from the middle of the photograph to each edge
  std::optional<double> began_;  // when this viewer's first round did, in game time
};

}  // namespace nightshift::ui
