// The interface for a mode that draws its level and figures itself, in place of the room and figure
// passes.
#pragma once

#include "client/render/passes/figure_pass.hpp"
#include "client/render/passes/sprite.hpp"

namespace nightshift::render {

// What is left for the glow pass to draw.
struct Glows {
  std::vector<Ember> embers;
  std::vector<SpriteVertex> sprites;
};

class LevelPass {
 public:
  virtual ~LevelPass() = default;

  // The shot's scene has a `mode_part`.
  virtual Glows draw(const Shot& shot) = 0;

  // Scenes that together use every shader of this pass.
  virtual std::vector<scene::Scene> warm_up_scenes() const = 0;
};

}  // namespace nightshift::render
