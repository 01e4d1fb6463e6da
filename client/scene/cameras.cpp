#include "client/scene/cameras.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include "client/scene/death.hpp"
#include "client/scene/vents.hpp"

namespace nightshift::scene {
namespace {

// Figures are enlarged for the overhead camera, where life size would be only a few pixels.
constexpr float overhead_scale = 1.8F;

Camera player_camera(const Frame& frame, const BodyAnimator& bodies) {
  const Entity& player = *frame.subject;
  const Camera camera = bodies.walker(player).camera(frame);
  return is_caught(player) ? death_camera(death_of(player, frame), camera, frame.comfort) : camera;
}

// Grinny's camera while it is in the ducts, looking down at the nearest player.
Camera duct_camera(const Entity& grinny, const Frame& frame) {
  Camera camera{.eye = grinny.position - glm::vec3(0, 0.3F, 0),
                .yaw = grinny.yaw,
                .pitch = -0.6F,
                .fov = from_degrees(frame.comfort.fov_degrees)};
  if (const Entity* prey = nearest(frame.view(), grinny.position, is_in_play)) {
    // Never look straight down, although Grinny is often right above the player.
    const glm::vec3 eyes = frame.eyes_of(*prey);
    camera.pitch = std::atan2(eyes.y - camera.eye.y, flat_distance(eyes, camera.eye) + 0.6F);
  }
  return camera;
}

Camera grinny_camera(const Frame& frame, const BodyAnimator& bodies) {
  const Entity& grinny = *find_kind(frame.view().entities, entity_kind::grinny);
  if (!is_grinny_in_the_room(grinny)) return duct_camera(grinny, frame);
  const std::optional<Climb> climb = climb_of(grinny, frame);
  const float eye_height = glm::mix(1.9F, 0.6F, climb ? crouch(*climb) : 0);
  const figure::grinny::Pose pose = bodies.grinny_pose(grinny, frame);
  const float lurch = frame.comfort.head_bob * 0.4F * (pose.hips.y - figure::grinny::hips.y);
  return {.eye = pose.position + glm::vec3(0, eye_height + lurch, 0),
          .yaw = pose.yaw + frame.comfort.shake * 0.5F * pose.head.yaw,
          .pitch = -0.14F,
          .roll = frame.comfort.shake * 0.3F * pose.head.roll,
          .fov = from_degrees(frame.comfort.fov_degrees)};
}

// A level as it is seen from above.
struct Outline {
  glm::vec3 middle;
  float top;    // the height of the highest block's underside
  float width;  // of a picture that holds it
  float yaw;    // that puts its longer side across the picture
};

Outline outline_of(const Level& level) {
  const glm::vec3 inside = level.blocks.empty() ? glm::vec3(0) : level.blocks.front().at;
  glm::vec3 low(inside.x - 1, 0, inside.z - 1);
  glm::vec3 high(inside.x + 1, 0, inside.z + 1);
  for (const Block& block : level.blocks) {
    const glm::vec2 front = glm::abs(heading(block.yaw));
    const glm::vec3 half{(front.y * block.size.x + front.x * block.size.z) / 2, 0,
                         (front.x * block.size.x + front.y * block.size.z) / 2};
    low = glm::min(low, block.at - half);
    high = glm::max(high, block.at + half);
  }
  const glm::vec2 extent = flat(high - low);
  const float width =
      std::max(std::max(extent.x, extent.y), std::min(extent.x, extent.y) / shortest_picture);
  return {.middle = {(low.x + high.x) / 2, 0, (low.z + high.z) / 2},
          .top = high.y,
          .width = width,
          .yaw = extent.y > extent.x ? pi / 2 : 0};
}

// How far away the picture is `width` wide, with a margin.
float distance_to_fit(float width) { return 0.53F * width / std::tan(Camera().fov / 2); }

Camera looking_down_on(glm::vec3 point, float yaw, float distance) {
  return {.eye = point - view_direction(yaw, -max_pitch) * distance,
          .yaw = yaw,
          .pitch = -max_pitch,
          .cutaway = true};
}

Camera overhead_camera(const Level& level) {
  const Outline outline = outline_of(level);
  return looking_down_on(outline.middle, outline.yaw,
                         std::max(distance_to_fit(outline.width), outline.top + 2));
}

// An overhead camera for the subject's floor, since a building's floors cannot all be shown at
// once. It follows the subject through a building that is too large to make out whole.
Camera storey_camera(const Level& level, const Entity& subject) {
  constexpr float widest_whole = 48;
  constexpr float following_distance = 19;
  constexpr float headroom = 2.5F;
  const float cut_height = subject.position.y + headroom;
  Camera camera = looking_down_on(subject.position, 0, following_distance);
  if (const Outline outline = outline_of(level); outline.width <= widest_whole) {
    // The tops of the walls are nearer than the floor, and must fit too.
    float top = cut_height;
    for (const Room& room : level.rooms) {
      if (room.low.y < cut_height) top = std::max(top, room.high.y);
    }
    // Zoom in on a small building. From close by, its walls would hide its floor.
    const float fitting = distance_to_fit(outline.width);
    const float distance = std::max(fitting, following_distance);
    camera = looking_down_on(outline.middle + glm::vec3(0, subject.position.y, 0), outline.yaw,
                             distance + top - subject.position.y);
    camera.fov = 2 * std::atan(std::tan(camera.fov / 2) * fitting / distance);
  }
  camera.cut_height = cut_height;
  return camera;
}

}  // namespace

void fit_to_cutaway(Scene& scene) {
  const float top = scene.camera.cut_height;
  std::erase_if(scene.figures,
                [&](const figure::Figure& figure) { return figure.position.y > top; });
  std::erase_if(scene.props, [&](const Prop& prop) { return prop.placement[3].y > top; });
  for (figure::Figure& figure : scene.figures) figure::enlarge(figure, overhead_scale);
}

const Entity* choose_subject(const View& view, const Viewpoint& viewpoint) {
  const Entity* own = view.self ? find_entity(view, view.self->entity) : nullptr;
  const Entity* followed = find_entity(view, viewpoint.follow);
  const Entity* wanted = followed != nullptr ? followed : own;
  if (wanted != nullptr && wanted->kind != entity_kind::player) wanted = nullptr;

  if (wanted != nullptr && (is_in_play(*wanted) || has_ended(view.phase))) return wanted;
  const auto survivor = std::ranges::find_if(view.entities, is_in_play);
  if (survivor != view.entities.end()) return &*survivor;
  return wanted != nullptr ? wanted : find_kind(view.entities, entity_kind::player);
}

CameraMode possible_mode(const View& view, CameraMode wanted) {
  const auto lacks = [&](std::string_view kind) {
    return find_kind(view.entities, kind) == nullptr;
  };
  const bool nobody = (wanted == CameraMode::player && lacks(entity_kind::player)) ||
                      (wanted == CameraMode::grinny && lacks(entity_kind::grinny));
  return nobody ? CameraMode::overhead : wanted;
}

Camera place_camera(const Frame& frame, const BodyAnimator& bodies, const Viewpoint& viewpoint) {
  switch (frame.mode) {
    case CameraMode::player:
      return player_camera(frame, bodies);
    case CameraMode::grinny:
      return grinny_camera(frame, bodies);
    case CameraMode::overhead:
      return frame.level().rooms.empty() || frame.subject == nullptr
                 ? overhead_camera(frame.level())
                 : storey_camera(frame.level(), *frame.subject);
    case CameraMode::free:
      break;
  }
  return {.eye = viewpoint.free.eye,
          .yaw = viewpoint.free.yaw,
          .pitch = viewpoint.free.pitch,
          .fov = from_degrees(frame.comfort.fov_degrees)};
}

glm::vec3 as_seen_by(const Camera& camera, glm::vec3 point) {
  return glm::transpose(figure::rotation({camera.yaw, camera.pitch, camera.roll})) *
         (point - camera.eye);
}

glm::vec2 in_picture(const Camera& camera, glm::vec3 seen) {
  return glm::vec2(seen.x, -seen.y) / (-2 * seen.z * std::tan(camera.fov / 2));
}

bool is_on_screen(const Camera& camera, glm::vec3 feet) {
  constexpr float radius = 1.3F;  // of a ball that holds Grinny
  const glm::vec3 seen = as_seen_by(camera, feet + glm::vec3(0, 1.2F, 0));
  const auto is_within = [&](float offset, float slope) {
    return std::abs(offset) + seen.z * slope < radius * std::hypot(1.0F, slope);
  };
  const float slope = std::tan(camera.fov / 2);
  return is_within(seen.x, slope) && is_within(seen.y, slope * tallest_picture);
}

}  // namespace nightshift::scene
