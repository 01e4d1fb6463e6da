#include "client/stage/stage.hpp"

namespace nightshift {

struct Stage::Parts {
  Scene scene;
};

Stage::Stage() : parts_(std::make_unique<Parts>()) {}
Stage::~Stage() = default;

const Scene& Stage::title(double dt, const Comfort& /*comfort*/) {
  Scene& scene = parts_->scene;
  scene = {.clock = scene.clock + dt, .wear = {.snow = 1, .fade = 0.85F}};
  return scene;
}

const Scene& Stage::play(double dt, const Briefing& briefing, const Moment& moment,
                         const Viewpoint& /*viewpoint*/, const Comfort& comfort) {
  Scene& scene = parts_->scene;
  scene = {.seconds = moment.seconds, .clock = scene.clock + dt, .cut = moment.cut, .room = true};
  scene.mood = moment.view.hunted ? Mood::hunted : Mood::calm;
  scene.lamps.assign(briefing.level.lamps.size(), 1);
  scene.entities = moment.view.entities;
  scene.open_doors = moment.view.open_doors;
  if (const Entity* player = find_kind(scene.entities, entity_kind::player)) {
    scene.subject = player->id;
    scene.camera = {.eye = player->position + glm::vec3(0, briefing.player.eye_height, 0),
                    .yaw = player->yaw,
                    .pitch = player->pitch,
                    .fov = from_degrees(comfort.fov_degrees)};
    scene.wear.threat = player->threat;
    if (player->beam) {
      scene.beams.push_back({scene.camera.eye, view_direction(player->yaw, player->pitch)});
    }
  }
  return scene;
}

}  // namespace nightshift
