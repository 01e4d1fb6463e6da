// Notes when each part of the HUD last changed. Most parts are shown only for a moment after that.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "client/net/frame_state.hpp"

namespace nightshift::ui {

enum class HudPart : std::uint8_t { tasks, sanity, standing, slots, light, count };

class Changes {
 public:
  // Once a frame. `player` may be null.
  void observe(const client::FrameState& frame_state, const Entity* player);

  bool is_fresh(HudPart part, double seconds) const;

 private:
  struct Part {
    std::string reading;
    std::optional<double> changed_at;
  };

  std::array<Part, static_cast<std::size_t>(HudPart::count)> parts_;
};

}  // namespace nightshift::ui
