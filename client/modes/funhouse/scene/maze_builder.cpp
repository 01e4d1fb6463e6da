#include "client/modes/funhouse/scene/maze_builder.hpp"

#include "client/figure/noise.hpp"
#include "client/modes/funhouse/scene/cues.hpp"
#include "client/modes/funhouse/scene/hand_collision.hpp"
#include "client/modes/funhouse/scene/hiding_face.hpp"
#include "client/modes/funhouse/scene/photograph.hpp"
#include "client/scene/cameras.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::scene {
namespace {

constexpr float developing_seconds = 1.5F;

MazeScene maze_in(const View& view) {
  const auto rings = [&](std::string_view gauge, std::size_t most) {
    const auto limit = static_cast<std::int32_t>(most);
    return static_cast<std::size_t>(std::clamp(reading_of(view, gauge, limit), 0, limit));
  };
  MazeScene maze{.rings = rings(gauge_kind::rings, hex_grid::max_rings), .doors = view.maze_doors};
  maze.open_rings = rings(gauge_kind::open_rings, maze.rings);
  if (find_kind(view.gauges, gauge_kind::ring_closes) != nullptr && maze.open_rings > 0)
    maze.safe_cells = hex_grid::cells_within(maze.open_rings - 1);
  if (find_kind(view.gauges, gauge_kind::closing_time) != nullptr) maze.safe_cells = 0;

  for (const Entity& entity : view.entities) {
    const std::size_t door = door_number(entity.id);
    if (entity.kind != entity_kind::door || door >= hex_grid::door_count) continue;
    const bool onwards = glm::dot(heading(entity.yaw), hex_grid::doorways()[door].through) > 0;
    maze.swings.at(door) = figure::ramp(0, 1, entity.progress) * (onwards ? pi : -pi) / 2;
    maze.doors.set(door);
  }
  furnish(view, maze);
  return maze;
}

// An overhead camera that frames the rings in play, with north at the top.
Camera maze_camera(const View& view) {
  constexpr auto most = static_cast<std::int32_t>(hex_grid::max_rings);
  const auto rings =
      static_cast<float>(std::clamp(reading_of(view, gauge_kind::rings, most), 0, most));
  const float width = (2 * rings + 1) * 2 * hex_grid::apothem / shortest_picture;
  Camera camera{.pitch = -max_pitch, .fov = from_degrees(50), .cutaway = true};
  camera.eye =
      -view_direction(camera.yaw, camera.pitch) * (0.5F * width / std::tan(camera.fov / 2));
  return camera;
}

figure::grinny::Pose pose_in_maze(const figure::grinny::Pose& pose, const View& view) {
  const Entity* grinny = find_kind(view.entities, entity_kind::grinny);
  const bool hides = grinny != nullptr && grinny->pose == pose_kind::hiding_face;
  return groping(hides ? hiding_face(pose, to_seconds(view.tick)) : pose, swings_in(view));
}

}  // namespace

// Players take short, heavy steps here.
constexpr BodyStyle maze_bodies{.step_length = 1.3F,
                                .head_bob = 1.6F,
                                .holds_camera = true,
                                .grinny_lurks = true,
                                .clears_lens = true,
                                .restrain = pose_in_maze};

Mood MazeBuilder::mood(const Frame& frame, Mood usual) const {
  return usual != Mood::paused && has_verdict(frame.view()) ? Mood::verdict : usual;
}

Camera MazeBuilder::camera(const Frame& frame, const Camera& usual) {
  return frame.mode == CameraMode::overhead ? maze_camera(frame.view()) : usual;
}

std::optional<Cue> MazeBuilder::cue_for(const Event& event, const Frame& frame) const {
  return maze_cue_for(event, frame);
}

void MazeBuilder::dress(const Frame& frame, const BodyAnimator& bodies, Scene& scene) {
  hear_maze(frame, scene);
  scene.hides_names = true;
  MazeScene& maze = scene.mode_part.emplace<MazeScene>(maze_in(frame.view()));
  const bool judged = frame.view().stage == stage_kind::verdict && frame.mode == CameraMode::player;
  if (const Entity* photograph = judged ? photograph_for(frame) : nullptr) {
    developed_ = frame.cut ? 1 : std::min(developed_ + frame.dt / developing_seconds, 1.0F);
    scene.print = developed_;
    expose(frame, *photograph, scene);
    return;
  }
  developed_ = 0;
  scene.blank = judged;
  mark_the_way(frame, maze);
  ground(scene.figures, maze);
  for (const Entity& player : frame.view().entities) {
    if (!is_in_play(player)) continue;
    if (!frame.is_seen_through(player)) {
      hand_camera_to(player, bodies.watchman_figure(player, frame), maze);
    } else if (!is_caught(player)) {
      hands_.show(frame, bodies.walker(player), scene);
    }
  }
}

void MazeBuilder::light(const Frame& frame, FlashLimiter& limiter, Scene& scene) {
  if (!scene.print) lights_.shine(frame, scene.camera, limiter, maze_of(scene));
}

}  // namespace nightshift::scene
