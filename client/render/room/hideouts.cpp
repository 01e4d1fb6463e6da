#include "client/render/room/hideouts.hpp"

#include "shared/world/random.hpp"

namespace nightshift::render {

void build_louvred_door(const Builder& builder, glm::vec2 size, const Finish& finish) {
  constexpr float stile = 0.035F;
  constexpr float pitch = 0.034F;
  constexpr float sheet = 0.008F;
  const float low = 0.68F * size.y;
  const float high = 0.96F * size.y;
  const Builder door = builder.at({size.x / 2, 0, 0});
  door.box({0, 0, 0}, {size.x, low, 0.02F}, finish);
  door.box({0, high, 0}, {size.x, size.y - high, 0.02F}, finish);
  for (const float side : {-0.5F, 0.5F})
    door.box({side * (size.x - stile), low, 0}, {stile, high - low, 0.02F}, finish);
  Random random{7};
  each_along(high - low, pitch, [&](float y) {
    door.at({0, (low + high) / 2 + y, 0}, 0, -0.3F, random.between(-0.02F, 0.02F))
        .box({0, -0.0055F, 0}, {size.x - stile, 0.011F, sheet / 2}, finish);
  });
}

void build_drape(const Builder& builder, glm::vec2 size, const Finish& finish) {
  constexpr float fold = 0.07F;
  const Builder cloth = builder.for_leaf({.role = Leaf::Role::hideout, .rolled = 0.9F});
  const int folds = static_cast<int>(size.x / fold);
  const auto top = [&](int at) {
    return glm::vec3(size.x * (static_cast<float>(at) / static_cast<float>(folds) - 0.5F), 0, 0);
  };
  const auto hem = [&](int at) {
    const float x = top(at).x;
    const float scallop = 0.022F * std::abs(std::sin(11 * x)) + 0.012F * std::sin(3.1F * x + 1);
    return glm::vec3(x, -size.y - scallop, 0.02F + 0.02F * std::sin(29 * x));
  };
  for (int at = 0; at < folds; ++at)
    cloth.two_sided({hem(at), hem(at + 1), top(at + 1), top(at)}, finish);
}

}  // namespace nightshift::render
