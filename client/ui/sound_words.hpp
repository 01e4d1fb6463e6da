// What captions call each sound.
#pragma once

#include <string_view>

#include "client/scene/scene.hpp"

namespace nightshift::ui {

struct Wording {
  std::string_view words;  // empty if the sound tells the player nothing
  int weight = 0;          // the lightest gives way when there are too many
};

// A sound that is not there has the words of the one that it passes for.
Wording wording(const Cue& cue);

}  // namespace nightshift::ui
