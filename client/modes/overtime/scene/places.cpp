#include "client/modes/overtime/scene/places.hpp"

#include "client/scene/door_blocks.hpp"
#include "shared/modes/overtime/kinds.hpp"

namespace nightshift::scene {
namespace {

constexpr float eye_in_the_balls = 0.52F;

// These suit the models: behind a locker's louvres, and under the hem of a table's cloth.
glm::vec3 eye_in(const Block& block, const Hideout& hideout) {
  const auto place = [&](float out, float height_share) {
    return along(block.at, heading(hideout.yaw), out) +
           glm::vec3(0, height_share * block.size.y, 0);
  };
  if (hideout.kind == hideout_kind::locker) return place(block.size.z / 2 - 0.2F, 0.82F);
  return block.kind == "workbench" ? place(0, 0.42F) : place(0.07F * block.size.z, 0.24F);
}

}  // namespace

Places::Places(const Level& level) : doors_(door_blocks(level)) {
  for (const Hideout& hideout : hideouts_in(level, Solids(level))) {
    Nook& nook =
        nooks_.emplace_back(Nook{hideout, {}, hideout.middle + glm::vec3(0, eye_in_the_balls, 0)});
    const auto block = std::ranges::find(level.blocks, hideout.middle, &Block::at);
    if (hideout.kind == hideout_kind::ball_pit || block == level.blocks.end()) continue;
    nook.block = static_cast<std::size_t>(block - level.blocks.begin());
    nook.eye = eye_in(*block, hideout);
  }
}

const Nook* Places::nook(EntityId id) const {
  const std::size_t number = static_cast<std::size_t>(id) - first_hideout_id;
  return number < nooks_.size() ? &nooks_[number] : nullptr;
}

std::optional<std::size_t> Places::door_block(EntityId id) const {
  if (door_number(id) >= doors_.size()) return std::nullopt;
  return doors_[door_number(id)];
}

EntityId Places::nook_near(glm::vec3 feet) const {
  const auto found = std::ranges::min_element(
      nooks_, {}, [&](const Nook& nook) { return glm::distance(nook.hideout.front, feet); });
  return found == nooks_.end() ? EntityId::none
                               : hideout_entity(static_cast<std::size_t>(found - nooks_.begin()));
}

}  // namespace nightshift::scene
