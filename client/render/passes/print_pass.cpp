#include "client/render/passes/print_pass.hpp"

namespace nightshift::render {

void PrintPass::draw(const Texture& exposure, float developed) const {
  const glm::vec2 size = exposure.size();
  exposure.bind(Unit::surface);
  program_.use();
  program_.set("aspect", size.x / size.y);
  program_.set("developed", developed);
  screen_.draw();
}

}  // namespace nightshift::render
