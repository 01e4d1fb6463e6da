// A reel: a replay or a piece of footage, played a tick at a time with no window.
#pragma once

#include <memory>

#include "client/app/launch.hpp"
#include "client/render/renderer.hpp"
#include "client/ui/settings.hpp"

namespace nightshift::client {

inline constexpr double tick_step = 1.0 / ticks_per_second;

class Reel {
 public:
  virtual ~Reel() = default;

  // The ticks that it has from --tick on. A replay has a moment more, for its ending.
  virtual Ticks length() const = 0;
  // Call one of these first. The second also draws whatever depends on earlier frames.
  virtual std::vector<float> record_sound(Ticks ticks) = 0;  // stereo, at Loopback::rate
  virtual void load(render::Renderer& renderer, glm::ivec2 size) = 0;

  // The first call gives the scene of --tick, and each later call that of the next tick.
  virtual const scene::Scene& next() = 0;
  virtual scene::Overlay overlay() const = 0;
};

// Opens what --replay or --footage names. For a screenshot, an ending is shown once it has settled,
// and with its buttons. Throws BadInput.
std::unique_ptr<Reel> open_reel(const Launch& launch, const ui::Settings& settings);

}  // namespace nightshift::client
