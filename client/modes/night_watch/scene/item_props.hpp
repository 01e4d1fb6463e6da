// Items, chores and marks as props.
#pragma once

#include "client/scene/frame.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::scene {

struct Likeness {
  std::string_view word;
  PropKind prop;
  // How it is held: the point of it that is in the fist, its size there, and its roll.
  glm::vec3 handle{0};
  float held_scale = 1;
  float held_roll = 0;
};

// Null for an unknown kind.
const Likeness* likeness_of(std::string_view word);

// Adds the things that lie in the building to the scene's props.
void place_belongings(const Frame& frame, Scene& scene);

}  // namespace nightshift::scene
