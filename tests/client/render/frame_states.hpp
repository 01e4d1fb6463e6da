// Hand-built frame states of a game in the built-in level, for tests and benchmarks.
#pragma once

#include <string>

#include "client/scene/overlay.hpp"
#include "client/scene/scene_builder.hpp"
#include "server/modes/built_in.hpp"
#include "server/modes/rule_files.hpp"

namespace nightshift {

inline Briefing classic_briefing() {
  return {.mode = "classic",
          .level = modes::parse_level(modes::built_in_file("wee_worlds.toml")),
          .player = {.radius = 0.35F, .height = 1.8F, .eye_height = 1.6F, .speed = 4.5F}};
}

inline Entity entity_at(std::string_view kind, std::uint32_t id, glm::vec3 position,
                        std::string_view state = "") {
  return {.id = EntityId{id},
          .kind = std::string(kind),
          .state = std::string(state),
          .position = position};
}

// The viewer's player, with the light on, is the first entity. Grinny, who faces them, is the
// second.
inline client::FrameState encounter(glm::vec3 player_at, float yaw, float pitch,
                                    glm::vec3 grinny_at, float threat) {
  Entity player = entity_at(entity_kind::player, 1, player_at, entity_state::alive);
  player.yaw = yaw;
  player.pitch = pitch;
  player.light = true;
  player.beam = true;
  player.threat = threat;
  Entity grinny = entity_at(entity_kind::grinny, 2, grinny_at,
                            threat > 0 ? entity_state::stalking : entity_state::dormant);
  grinny.yaw = bearing(grinny_at, player_at);

  client::FrameState frame_state{.seconds = 20};
  frame_state.view.tick = std::chrono::seconds(20);
  frame_state.view.hunted = threat > 0;
  frame_state.view.self = Self{.entity = player.id};
  frame_state.view.entities = {player, grinny};
  return frame_state;
}

// The scene that the stage builds from a frame state, with every lamp lit.
inline scene::Scene staged(const Briefing& briefing, const client::FrameState& frame_state,
                           const scene::Viewpoint& from = {}) {
  scene::Scene scene = scene::SceneBuilder().play(0, briefing, frame_state, from, {});
  scene.lamps.assign(briefing.level.lamps.size(), 1);
  scene.wear = {.threat = frame_state.view.entities.front().threat};
  return scene;
}

// As much text as play ever has on the screen.
inline scene::Overlay busy_hud() {
  constexpr glm::vec4 red{0.85F, 0.12F, 0.1F, 1};
  constexpr glm::vec4 amber{0.9F, 0.6F, 0.25F, 1};
  return {.labels = {{"● REC 00:00:20", {24, 28}, 18, red, scene::Align::left, 1, 0.5F},
                     {"TAPES: 3 / 6", {24, 54}, 16, amber},
                     {"TRACKING", {616, 452}, 14, red, scene::Align::right},
                     {"[ F ] LIGHT ON", {320, 452}, 14, amber, scene::Align::centre},
                     {"...it’s moving...", {320, 400}, 20, amber, scene::Align::centre, 0, 0.5F}}};
}

}  // namespace nightshift
