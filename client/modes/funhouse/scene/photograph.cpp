#include "client/modes/funhouse/scene/photograph.hpp"

#include "client/figure/grinny/manners.hpp"
#include "client/modes/funhouse/scene/hiding_face.hpp"
#include "client/modes/funhouse/scene/maze_lights.hpp"
#include "client/modes/funhouse/scene/maze_things.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::scene {
namespace {

// A miss shows exactly what the frame held. A hit may have caught no more than an elbow, so it is
// printed wide enough to take in this many metres to each side of its subject.
constexpr float portrait_margin = 0.75F;
constexpr float widest_print = from_degrees(85);
constexpr float least_portrait_distance = 1.25F;  // any nearer, the lens is inside Grinny's head

figure::Figure caught_in_the_flash(const Entity& body, const Entity& photograph) {
  if (body.kind == entity_kind::player) {
    return figure::watchman::posed({.position = body.position,
                                    .yaw = body.yaw,
                                    .pitch = body.pitch,
                                    .cower = 0.2F,
                                    .photographing = true});
  }
  const double seconds = to_seconds(photograph.since);
  const figure::grinny::Motion motion({.seconds = seconds,
                                       .position = body.position,
                                       .yaw = body.yaw,
                                       .awake_for = 10,
                                       .prey = photograph.position},
                                      [](glm::vec3 feet) { return feet.y; });
  figure::grinny::Pose pose = figure::grinny::startled(motion.pose(), seconds);
  if (body.pose == pose_kind::hiding_face) return figure::grinny::posed(hiding_face(pose, seconds));
  pose.jaw = 0.55F;
  pose.pupil_size = 2.2F;
  return figure::grinny::posed(pose);
}

// An approximate test, made on the floor plan.
bool is_in_frame(const Entity& body, const Entity& photograph, const Frame& frame) {
  const glm::vec2 offset = flat(body.position - photograph.position);
  const float ahead = std::max(glm::dot(offset, heading(photograph.yaw)), 0.0F);
  return glm::distance(offset, heading(photograph.yaw) * ahead) <
         portrait_margin + ahead * std::tan(frame.briefing.player_gaze.angle);
}

// Separates the camera and its subject after a hit at point-blank range. The camera moves back as
// far as its cell allows, and the subject moves the rest of the way.
void make_room(Entity& photograph, Entity& sitter) {
  constexpr float step = 0.05F;
  const glm::vec3 ahead = view_direction(photograph.yaw, 0);
  const glm::vec3 centre = hex_grid::cells()[hex_grid::cell_at(photograph.position)].centre;
  float gap = flat_distance(sitter.position, photograph.position);
  if (gap >= least_portrait_distance) return;
  while (gap < least_portrait_distance &&
         flat_distance(photograph.position - ahead * step, centre) < hex_grid::apothem - 0.2F) {
    photograph.position -= ahead * step;
    gap += step;
  }
  sitter.position = glm::vec3(1, 0, 1) * (photograph.position + ahead * least_portrait_distance);
  sitter.yaw = bearing(sitter.position, photograph.position);
}

}  // namespace

const Entity* photograph_for(const Frame& frame) {
  const auto hit = std::ranges::find_if(frame.view().entities, [](const Entity& entity) {
    return entity.kind == entity_kind::photograph && entity.state == entity_state::hit;
  });
  const Entity* own = find_owned(frame.view(), entity_kind::photograph, frame.subject->id);
  return hit == frame.view().entities.end() || (own != nullptr && own->state == hit->state) ? own
                                                                                            : &*hit;
}

void expose(const Frame& frame, Entity photograph, Scene& scene) {
  MazeScene& maze = maze_of(scene);
  float fov = std::min(2 * frame.briefing.player_gaze.angle, widest_print);
  scene.figures.clear();
  for (Entity body : frame.view().entities) {
    const bool player = body.kind == entity_kind::player;
    if ((!player && !is_grinny_in_the_room(body)) || body.id == EntityId(photograph.look)) continue;
    const bool taken = photograph.state == entity_state::hit || body.pose == pose_kind::hiding_face;
    if (taken && is_in_frame(body, photograph, frame)) {
      make_room(photograph, body);
      const float aside = wrap_angle(bearing(photograph.position, body.position) - photograph.yaw);
      const float distance = flat_distance(body.position, photograph.position);
      fov = std::clamp(std::abs(aside) + 2 * std::atan2(portrait_margin, distance), fov,
                       widest_print);
    }
    scene.figures.push_back(caught_in_the_flash(body, photograph));
    if (player) hand_camera_to(body, scene.figures.back(), maze);
  }
  scene.camera = {
      .eye = photograph.position, .yaw = photograph.yaw, .pitch = photograph.pitch, .fov = fov};
  maze.lights = {flash_from(frame.briefing, photograph.position, photograph.yaw, photograph.pitch)};
  // Dim the flash, since film is less sensitive than the eye.
  maze.lights.front().colour *= 0.55F;
}

}  // namespace nightshift::scene
