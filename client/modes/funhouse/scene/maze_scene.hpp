// Funhouse's scene data: the maze's doors, lights, props and ambience.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "client/figure/skeleton.hpp"
#include "client/scene/scene.hpp"
#include "shared/modes/funhouse/hex_grid.hpp"

namespace nightshift::scene {

// A light that reaches any point with a clear line to it on the floor plan.
struct MazeLight {
  glm::vec3 at{0};
  glm::vec3 aim{0, -1, 0};  // the direction in which it is brightest
  glm::vec3 colour{0};      // multiplied by the light's power
  float reach = 0;
  bool hangs = false;  // it is the bulb of its cell
};

// Each model has x to its right and z out of its front, with its origin at the middle of its
// underside.
enum class MazeThingKind : std::uint8_t {
  // In the order of landmark_names.
  balloons,
  horse,
  teddy,
  clown,
  ticket,
  chair,
  camera,      // its back is towards z
  flash_bulb,  // in the camera's axes
  spare_bulb,
  // Marks that lie flat, and point along -z.
  shadow,  // under a body or a landmark
  chalk,
  pointer,
};

struct MazeThing {
  MazeThingKind kind{};
  glm::mat4 placement{1};
  glm::vec3 glow{0};  // of its luminous parts
  float opacity = 1;  // of a mark
  bool in_hand = false;
};

struct MazeScene {
  std::size_t rings = hex_grid::max_rings;  // round the middle cell
  std::size_t open_rings = hex_grid::max_rings;
  std::size_t safe_cells = hex_grid::cell_count;     // cells from this index on are about to close
  DoorSet doors;                                     // the other walls hold mirrors
  std::array<float, hex_grid::door_count> swings{};  // in radians; signed as hex_grid::Swings
  std::vector<MazeLight> lights;
  std::vector<MazeThing> things;
  glm::vec3 door_glow{0};  // of the luminous paint on the doors of the camera's cell
};

// The sources of the maze's continuous sounds.
struct MazeAmbience {
  EntityId lamp = EntityId::none;  // the listener's
  std::vector<EntityId> doors;     // those that the listener can see or touch
};

// The scene must be one of Funhouse's.
inline MazeScene& maze_of(Scene& scene) { return std::any_cast<MazeScene&>(scene.mode_part); }
inline const MazeScene& maze_of(const Scene& scene) {
  return std::any_cast<const MazeScene&>(scene.mode_part);
}
inline const MazeAmbience& maze_ambience(const Scene& scene) {
  return std::any_cast<const MazeAmbience&>(scene.ambience.mode_part);
}

// The transform from a wall's local space to the world. The origin is on the sill, and `yaw` is the
// heading of -z.
inline glm::mat4 wall_placement(glm::vec3 sill, float yaw) {
  return figure::bone_at(glm::vec3(0), sill, figure::rotation({.yaw = yaw}));
}

// The transform, in the wall's local space, of a door leaf that has swung towards -z.
inline glm::mat4 swung_leaf(std::size_t side, float swing) {
  const glm::vec3 hinge = figure::on_side({hex_grid::leaf_width, 0, 0}, side);
  return figure::bone_at(hinge, hinge, figure::rotation({.yaw = -figure::outwards(side) * swing}));
}

}  // namespace nightshift::scene
