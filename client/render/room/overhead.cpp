#include "client/render/room/overhead.hpp"

#include "client/render/paint/palette.hpp"

namespace nightshift::render {

using glm::vec3;

void build_lamp(const Builder& builder, const Lamp& lamp) {
  const Finish glass{.colour = vec3(0.45F), .glow = 9};
  if (lamp.kind != "fluorescent") return builder.ball({0, 0, 0}, 0.08F, glass);

  constexpr float length = 1.7F;
  const Finish enamel{Surface::metal, vec3(0.3F), 0.2F, 0.25F};
  builder.box({0, 0.04F, 0}, {0.42F, 0.07F, length + 0.1F}, enamel);
  for (const float side : {-1.0F, 1.0F}) {
    builder.box({side * 0.1F, -0.02F, 0}, {0.07F, 0.06F, length}, glass);
    builder.cord({0, 0.1F, side * 0.6F}, {0, 0.3F, side * 0.6F}, 0.03F, painted(palette::ink));
  }
}

void build_duct(const Builder& builder, const Block& block, Random& random) {
  constexpr float section = 3.2F;
  const Finish sheet{Surface::metal, linear(paint(0x54545a)), 0.25F};
  const Finish flange{Surface::metal, linear(paint(0x38363a)), 0.2F};
  const vec3 size = block.size;
  builder.box({0, 0, 0}, size, sheet);
  Builder fittings = builder;
  fittings.tags.casts_shadow = false;
  for (int joint = 0; joint < static_cast<int>(size.z / section); ++joint) {
    const float z = section * (static_cast<float>(joint) + 0.25F) - size.z / 2;
    fittings.box({0, -0.035F, z}, {size.x + 0.07F, size.y + 0.25F, 0.07F}, flange);
    if (random.below(3) != 0) continue;
    fittings.at({0, -0.005F, z + section / 2}, 0, pi / 2)
        .print({0, 0, 0}, {"grille", "", {size.x * 0.7F, 0.7F}});
  }
}

}  // namespace nightshift::render
