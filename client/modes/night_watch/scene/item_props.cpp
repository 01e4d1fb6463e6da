#include "client/modes/night_watch/scene/item_props.hpp"

#include "client/figure/glove.hpp"
#include "client/figure/noise.hpp"

namespace nightshift::scene {
namespace {

struct Likeness {
  std::string_view word;
  PropKind prop;
  float held_scale = 1;  // makes all held items about the same size
};

constexpr std::array likenesses{
    Likeness{item_kind::feed, PropKind::feed, 0.9F},
    Likeness{item_kind::fuse, PropKind::fuse, 1.3F},
    Likeness{item_kind::winding_key, PropKind::winding_key, 1.2F},
    Likeness{item_kind::battery, PropKind::battery, 1.3F},
    Likeness{item_kind::uv_lamp, PropKind::uv_lamp, 1.2F},
    Likeness{item_kind::archive_key, PropKind::archive_key, 1.3F},
    Likeness{item_kind::tonic, PropKind::tonic, 1.2F},
    Likeness{item_kind::clue_tape, PropKind::clue_tape, 1.3F},
    Likeness{chore_kind::music_box, PropKind::music_box},
    Likeness{chore_kind::spill, PropKind::spill},
    Likeness{chore_kind::heater, PropKind::heater},
    Likeness{chore_kind::radio, PropKind::radio},
    Likeness{entity_kind::mark, PropKind::mark},
};

const Likeness* likeness_of(std::string_view word) {
  const auto* const found = std::ranges::find(likenesses, word, &Likeness::word);
  return found == likenesses.end() ? nullptr : found;
}

void fill_hands(const Frame& frame, const Walker& walker, Scene& scene) {
  const Panel* slots = find_kind(frame.view().panels, panel_kind::slots);
  if (slots == nullptr) return;
  for (std::size_t side = 0; side < std::min(slots->lines.size(), figure::both_sides.size());
       ++side) {
    const Likeness* likeness = likeness_of(slots->lines[side].kind);
    if (likeness == nullptr) continue;
    const glm::mat4 palm = walker.hand_in_view(side, 0.72F, frame, scene.camera) *
                           figure::bone_at(glm::vec3(0), figure::on_side({0.06F, 0, 0}, side),
                                           figure::rotation({.pitch = 0.35F}));
    scene.props.push_back(
        {likeness->prop, palm * glm::mat4(glm::mat3(likeness->held_scale)), true});
    scene.figures.push_back(figure::watchman::glove(side, palm));
  }
}

}  // namespace

void place_belongings(const Frame& frame, const BodyAnimator& bodies, Scene& scene) {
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
  const Entity* player = frame.subject;
  if (player != nullptr && frame.is_seen_through(*player) && player->state == entity_state::alive &&
      frame.view().screen.empty()) {
    fill_hands(frame, bodies.walker(*player), scene);
  }
}

}  // namespace nightshift::scene
