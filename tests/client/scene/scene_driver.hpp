// A scene driver: a stage and a fake game in the built-in level, which a test arranges directly.
#pragma once

#include <algorithm>
#include <cmath>

#include "client/scene/scene_builder.hpp"
#include "server/modes/built_in.hpp"
#include "server/modes/rule_files.hpp"

namespace nightshift {

struct SceneDriver {
  static constexpr EntityId player_id{1};
  static constexpr EntityId grinny_id{2};
  static constexpr EntityId partner_id{3};

  Briefing briefing{.level = modes::parse_level(modes::built_in_file("wee_worlds.toml")),
                    .player = {.radius = 0.35F, .eye_height = 1.6F, .speed = 4.5F}};
  // The player faces north, where Grinny stands far off.
  client::FrameState frame_state{.seconds = 20,
                                 .view = {.self = Self{.entity = player_id},
                                          .entities = {{.id = player_id,
                                                        .kind = "player",
                                                        .state = "alive",
                                                        .position = {2.5F, 0, 0},
                                                        .light = true,
                                                        .beam = true},
                                                       {.id = grinny_id,
                                                        .kind = "grinny",
                                                        .state = "stalking",
                                                        .position = {2.5F, 0, -14},
                                                        .yaw = pi}}}};
  scene::Viewpoint viewpoint;
  scene::Comfort comfort;
  double dt = 1.0 / 60;
  glm::vec3 velocity{0};  // the player's
  scene::SceneBuilder stage;
  scene::Scene scene;            // the latest
  std::vector<scene::Cue> cues;  // of every frame so far

  Entity& player() { return frame_state.view.entities[0]; }
  Entity& grinny() { return frame_state.view.entities[1]; }

  Entity& add_partner() {
    Entity partner = player();
    partner.id = partner_id;
    partner.position = {-8, 0, -8};
    return frame_state.view.entities.emplace_back(partner);
  }

  void happen(std::string_view kind, EntityId entity, glm::vec3 position = {0, 0, 0}) {
    frame_state.fresh.push_back(
        {to_ticks(frame_state.seconds), std::string(kind), entity, position});
    frame_state.recent.push_back(frame_state.fresh.back());
  }

  // Grinny stands at `offset` from the player.
  void catch_player(glm::vec3 offset) {
    grinny().position = player().position + offset;
    grinny().state = entity_state::attacking;
    player().state = entity_state::caught;
    player().since = to_ticks(frame_state.seconds);
    player().until = player().since + to_ticks(3.5);
    happen(event_kind::caught, player_id, player().position);
  }

  void teleport_grinny(glm::vec3 to) {
    grinny().position = to;
    ++grinny().teleports;
  }

  const scene::Scene& frame() {
    if (frame_state.view.screen != screen_kind::paused && !has_ended(frame_state.view.phase))
      frame_state.seconds += dt;
    if (velocity != glm::vec3(0)) player().position += velocity * static_cast<float>(dt);
    scene = stage.play(dt, briefing, frame_state, viewpoint, comfort);
    cues.insert(cues.end(), scene.cues.begin(), scene.cues.end());
    frame_state.cut = false;
    frame_state.fresh.clear();
    return scene;
  }

  // Calls `look` after each frame.
  template <typename Look>
  const scene::Scene& run(double seconds, const Look& look) {
    for (long i = 0; i < std::lround(seconds / dt); ++i) look(frame());
    return scene;
  }

  const scene::Scene& run(double seconds) {
    return run(seconds, [](const scene::Scene& /*scene*/) {});
  }

  long count(audio::SoundId kind) const {
    return std::ranges::count(cues, kind, &scene::Cue::kind);
  }

  // Null if there has been none.
  const scene::Cue* first(audio::SoundId kind) const {
    const auto found = std::ranges::find(cues, kind, &scene::Cue::kind);
    return found == cues.end() ? nullptr : &*found;
  }
};

inline long count_figures(const scene::Scene& scene, figure::FigureKind kind) {
  return std::ranges::count(scene.figures, kind, &figure::Figure::kind);
}

}  // namespace nightshift
