// The per-frame inputs that every part of the scene builder receives.
#pragma once

#include "client/scene/body_style.hpp"
#include "client/scene/scene_builder.hpp"
#include "shared/world/building_kinds.hpp"

namespace nightshift::scene {

struct Frame {
  const Briefing& briefing;
  const client::FrameState& frame_state;
  Comfort comfort;              // within its limits
  float dt = 0;                 // real seconds since the previous frame
  double previous_seconds = 0;  // the previous frame's game time; after a cut, this frame's
  bool cut = false;
  CameraMode mode = CameraMode::player;
  const Entity* subject = nullptr;  // the player whom the picture is about, if there is one
  const BodyStyle& style = plain_bodies;
  bool creeping = false;  // the viewer's own player is

  const View& view() const { return frame_state.view; }
  const Level& level() const { return briefing.level; }
  float elapsed() const { return static_cast<float>(frame_state.seconds - previous_seconds); }

  bool is_seen_through(const Entity& player) const {
    return mode == CameraMode::player && &player == subject;
  }

  // Where a sound that a player makes comes from: nowhere, if it is the viewer's own.
  std::optional<glm::vec3> sound_source(const Entity& player) const {
    return is_seen_through(player) ? std::nullopt : std::optional(player.position);
  }

  glm::vec3 eyes_of(const Entity& player) const {
    return player.position + glm::vec3(0, briefing.player.eye_height, 0);
  }

  // Game seconds since a tick.
  float age(Ticks tick) const { return static_cast<float>(frame_state.seconds - to_seconds(tick)); }

  // Game seconds since the last event of `kind` for the entity; none if there is no recent one.
  std::optional<float> age(std::string_view kind, const Entity& entity) const {
    std::optional<float> found;
    for (const Event& event : frame_state.recent) {
      if (event.kind == kind && event.entity == entity.id) found = age(event.tick);
    }
    return found;
  }
};

inline bool is_caught(const Entity& entity) {
  return entity.kind == entity_kind::player && entity.state == entity_state::caught;
}

// A player who has neither escaped nor finished dying.
inline bool is_in_play(const Entity& entity) {
  return entity.kind == entity_kind::player && entity.state != entity_state::lost &&
         entity.state != entity_state::escaped;
}

inline bool is_grinny_in_the_room(const Entity& entity) {
  return entity.kind == entity_kind::grinny && entity.state != entity_state::hiding;
}

inline bool is_on_one_floor(glm::vec3 feet, glm::vec3 other_feet) {
  return std::abs(feet.y - other_feet.y) < 2.5F;
}

// The nearest entity to a point that passes a test, or null.
template <typename Test>
const Entity* nearest(const View& view, glm::vec3 point, const Test& test) {
  const Entity* found = nullptr;
  for (const Entity& entity : view.entities) {
    if (test(entity) && (found == nullptr || flat_distance(entity.position, point) <
                                                 flat_distance(found->position, point))) {
      found = &entity;
    }
  }
  return found;
}

inline const Entity* nearest_grinny(const View& view, glm::vec3 point) {
  return nearest(view, point, is_grinny_in_the_room);
}

}  // namespace nightshift::scene
