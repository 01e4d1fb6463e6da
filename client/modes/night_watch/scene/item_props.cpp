#include "client/modes/night_watch/scene/item_props.hpp"

#include "client/figure/noise.hpp"
#include "client/figure/skeleton.hpp"

namespace nightshift::scene {
namespace {

constexpr std::array likenesses{
    Likeness{item_kind::feed, PropKind::feed, {0, 0.34F, 0}, 0.9F, pi / 2},
    Likeness{item_kind::fuse, PropKind::fuse, {0, 0.06F, 0}, 0.95F},
    Likeness{item_kind::winding_key, PropKind::winding_key, {0, 0.09F, 0}, 1.3F},
    Likeness{item_kind::battery, PropKind::battery, {0.03F, 0.03F, 0.015F}, 0.9F},
    Likeness{item_kind::uv_lamp, PropKind::uv_lamp, {0, 0.05F, 0}, 1.1F},
    Likeness{item_kind::archive_key, PropKind::archive_key, {0, 0.08F, 0}, 1.4F},
    Likeness{item_kind::tonic, PropKind::tonic, {0, 0.02F, 0}, 0.8F},
    Likeness{item_kind::clue_tape, PropKind::clue_tape, {0.07F, 0.02F, 0}, 1.1F},
    Likeness{chore_kind::music_box, PropKind::music_box},
    Likeness{chore_kind::spill, PropKind::spill},
    Likeness{chore_kind::heater, PropKind::heater},
    Likeness{chore_kind::radio, PropKind::radio},
    Likeness{entity_kind::mark, PropKind::mark},
};

}  // namespace

const Likeness* likeness_of(std::string_view word) {
  const auto* const found = std::ranges::find(likenesses, word, &Likeness::word);
  return found == likenesses.end() ? nullptr : found;
}

void place_belongings(const Frame& frame, Scene& scene) {
  for (const Entity& entity : frame.view().entities) {
    const bool by_state = entity.kind == entity_kind::item || entity.kind == entity_kind::chore;
    if (!by_state && entity.kind != entity_kind::mark) continue;
    if (const Likeness* likeness = likeness_of(by_state ? entity.state : entity.kind)) {
      const float askew = entity.kind == entity_kind::item
                              ? 2 * pi * figure::chance(static_cast<std::int64_t>(entity.id), 330)
                              : 0;
      scene.props.push_back(
          {likeness->prop, figure::bone_at(glm::vec3(0), entity.position,
                                           figure::rotation({.yaw = entity.yaw + pi + askew}))});
    }
  }
}

}  // namespace nightshift::scene
