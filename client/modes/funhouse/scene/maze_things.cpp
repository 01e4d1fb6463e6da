#include "client/modes/funhouse/scene/maze_things.hpp"

#include <glm/common.hpp>

#include "client/figure/glove.hpp"
#include "client/figure/noise.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::scene {
namespace {

constexpr float landmark_distance = 2.02F;  // from the centre of its cell
constexpr glm::vec3 phosphor{0.018F, 0.06F, 0.028F};
constexpr glm::vec3 alarmed_phosphor{0.2F, 0.025F, 0.02F};
constexpr glm::vec3 chalk_glow{0.028F, 0.034F, 0.04F};
constexpr glm::vec3 pointer_glow{0.1F, 0.5F, 0.2F};
constexpr glm::vec3 ready_glow{1.2F, 0.4F, 0.03F};
constexpr glm::vec3 bulb_glow{0.25F, 0.45F, 0.8F};

constexpr float arm_length = 1.6F;  // as far as a hand follows a leaf, on the floor plan

glm::mat4 standing_at(glm::vec3 place, float yaw) {
  return figure::bone_at(glm::vec3(0), place, figure::rotation({.yaw = yaw}));
}

void add_camera(const Entity& player, const glm::mat4& placement, bool in_hand, MazeScene& maze) {
  const glm::vec3 ready = player.carrying ? ready_glow : glm::vec3(0);
  maze.things.push_back({MazeThingKind::camera, placement, ready, 1, in_hand});
  if (player.carrying)
    maze.things.push_back({MazeThingKind::flash_bulb, placement, 0.035F * bulb_glow, 1, in_hand});
}

// Adds arrows on the floor in front of the door, and on the wall too, because the floor is out of
// view from close up.
void point_to(const hex_grid::Doorway& doorway, std::size_t from, const Frame& frame,
              MazeScene& maze) {
  const glm::mat4 wall =
      wall_placement(doorway.sill, doorway.yaw + (doorway.cells[0] == from ? 0 : pi));
  const auto phase = static_cast<float>(glm::fract(frame.frame_state.seconds / 1.6));
  const glm::vec3 glow = pointer_glow * (0.8F + 0.2F * std::sin(2 * pi * phase));
  maze.things.push_back({MazeThingKind::pointer, wall * standing_at({0, 0, 0.75F}, 0), glow});
  const glm::mat3 upright =
      figure::rotation({.pitch = pi / 2}) * figure::rotation({.yaw = pi}) * 0.42F;
  for (const std::size_t side : figure::both_sides) {
    const glm::vec3 place = figure::on_side({0.99F, 1.6F, 0.085F}, side);
    const glm::mat3 inwards =
        figure::rotation({.roll = -figure::outwards(side) * pi / 2}) * upright;
    maze.things.push_back(
        {MazeThingKind::pointer, wall * figure::bone_at(glm::vec3(0), place, inwards), glow});
  }
}

}  // namespace

void furnish(const View& view, MazeScene& maze) {
  for (const Entity& entity : view.entities) {
    if (entity.kind == entity_kind::bulb) {
      maze.things.push_back(
          {MazeThingKind::spare_bulb, standing_at(entity.position, entity.yaw), bulb_glow});
    } else if (entity.kind == entity_kind::landmark) {
      const auto* const name = std::ranges::find(landmark_names, entity.state);
      if (name == landmark_names.end()) continue;
      const glm::vec3 corner = entity.position + view_direction(entity.yaw, 0) * landmark_distance;
      maze.things.push_back({static_cast<MazeThingKind>(name - landmark_names.begin()),
                             standing_at(corner, entity.yaw)});
      maze.things.push_back({MazeThingKind::shadow, standing_at(corner, entity.yaw)});
    }
  }
}

void mark_the_way(const Frame& frame, MazeScene& maze) {
  if (frame.subject == nullptr) return;
  const std::size_t here = hex_grid::cell_at(frame.subject->position);
  maze.door_glow = here < maze.safe_cells ? phosphor : alarmed_phosphor;

  for (const Entity& mark : frame.view().entities) {
    if (mark.kind != entity_kind::chalk || EntityId(mark.look) != frame.subject->id) continue;
    const float left = mark.until > mark.since
                           ? figure::ramp(static_cast<float>(to_seconds(mark.until - mark.since)),
                                          0, frame.age(mark.since))
                           : 1;
    maze.things.push_back(
        {MazeThingKind::chalk, standing_at(mark.position, mark.yaw), chalk_glow, std::sqrt(left)});
  }

  for (const Objective& objective : frame.view().objectives) {
    for (const hex_grid::Side& side : hex_grid::cells()[here].sides) {
      if (objective.target != door_entity(side.door)) continue;
      point_to(hex_grid::doorways()[side.door], here, frame, maze);
      return;
    }
  }
}

void ground(std::span<const figure::Figure> figures, MazeScene& maze) {
  for (const figure::Figure& figure : figures)
    maze.things.push_back({MazeThingKind::shadow, standing_at(figure.position, 0)});
}

void hand_camera_to(const Entity& player, const figure::Figure& figure, MazeScene& maze) {
  add_camera(player, figure::watchman::camera_grip(figure) * glm::mat4(glm::mat3(1.3F)), false,
             maze);
}

void MazeHands::lay_on_door(const Frame& frame, Scene& scene) {
  const Entity& player = *frame.subject;
  const Entity* door = nearest(frame.view(), player.position, [&](const Entity& entity) {
    return entity.kind == entity_kind::door && entity.state == entity_state::eased &&
           glm::dot(flat(entity.position - player.position), heading(entity.yaw)) > 0 &&
           glm::dot(heading(player.yaw), heading(entity.yaw)) > 0.3F;
  });
  bool touching = false;
  if (door != nullptr) {
    const glm::mat4 plate =
        wall_placement(door->position, door->yaw) * swung_leaf(0, door->progress * pi / 2) *
        figure::bone_at(glm::vec3(0), {-0.15F, 1.33F, 0.045F}, figure::rotation({.roll = -0.2F}));
    touching = flat_distance(plate[3], player.position) < arm_length + 0.3F * reach_;
    if (touching) plate_ = plate;
  }
  const float wanted = touching ? 1 : 0;
  reach_ = frame.cut ? wanted : reach_ + (wanted - reach_) * figure::catch_up(frame.dt, 0.07F);
  if (reach_ < 0.05F) return;

  const glm::mat3 facing = figure::rotation({.yaw = player.yaw});
  const glm::vec3 shoulder = scene.camera.eye + facing * glm::vec3(-0.24F, -0.36F, 0.02F);
  const glm::vec3 at_rest = shoulder + facing * glm::vec3(0, -0.35F, -0.3F);
  glm::mat4 palm = plate_;
  palm[3] = glm::vec4(glm::mix(at_rest, glm::vec3(plate_[3]), reach_), 1);
  scene.figures.push_back(figure::watchman::pressing_hand(palm, shoulder));
}

void MazeHands::show(const Frame& frame, const Walker& walker, Scene& scene) {
  constexpr std::size_t right = 1;
  const Entity& player = *frame.subject;
  // The camera recoils when it fires.
  const std::optional<float> fired = frame.age(event_kind::flash, player);
  const float jolt = fired ? figure::ease(0.5F, 0.1F, *fired) : 0;
  const glm::mat4 palm =
      walker.hand_in_view(right, 0.55F + 0.12F * jolt, frame, scene.camera) *
      figure::bone_at(
          glm::vec3(0), {0.03F, 0, 0},
          figure::rotation({.yaw = 0.62F, .pitch = 0.22F + 0.15F * jolt, .roll = 0.16F}) * 1.25F);
  scene.figures.push_back(figure::watchman::glove(right, palm));
  add_camera(player, palm * glm::mat4(glm::mat3(1.15F)), true, maze_of(scene));
  lay_on_door(frame, scene);
}

}  // namespace nightshift::scene
