#include "client/render/warm_up.hpp"

#include <string>

namespace nightshift::render {

Level warm_up_level() {
  return {.sight = 20,
          .blocks = {{.kind = "tape_player", .at = {0, -1, -4}, .size = {1, 1, 1}, .yaw = pi},
                     {.kind = "crate", .at = {0, 0, -14}, .size = {4, 4, 1}}},
          .zones = {{"ball_pit", {0, -1, -3}, 0.6F}}};
}

scene::Scene warm_up_scene(std::size_t beams) {
  scene::Scene scene{.room = true, .beams = std::vector<scene::Beam>(beams)};
  scene.entities.push_back({.kind = std::string(entity_kind::exit), .position = {0, 0, -5}});
  scene.displays.push_back({.machine = {0, -1, -3.5F}, .yaw = pi, .text = "8888"});
  scene.monitor.emplace().placement[3].z = -3;
  return scene;
}

}  // namespace nightshift::render
