// Funhouse's props: landmarks, floor marks, and the players' cameras and hands.
#pragma once

#include <span>

#include "client/modes/funhouse/scene/maze_scene.hpp"
#include "client/scene/body_animator.hpp"

namespace nightshift::scene {

// Landmarks and the spare bulb.
void furnish(const View& view, MazeScene& maze);

// Chalk, the pointer to the next door, and the doors' luminous paint.
void mark_the_way(const Frame& frame, MazeScene& maze);

// Adds a pool of shadow under each figure.
void ground(std::span<const figure::Figure> figures, MazeScene& maze);

// The camera of a player who is seen from outside.
void hand_camera_to(const Entity& player, const figure::Figure& figure, MazeScene& maze);

// The viewer's own hands: one holds the camera, and the other eases doors.
class MazeHands {
 public:
  void show(const Frame& frame, const Walker& walker, Scene& scene);

 private:
  void lay_on_door(const Frame& frame, Scene& scene);

  float reach_ = 0;     // 1 with the hand on the leaf
  glm::mat4 plate_{1};  // the hand's current or last place on the door
};

}  // namespace nightshift::scene
