// Works out which way the HUD's arrow points: to a hideout in the lesson, and otherwise through a
// building to the next step of the errand.
#pragma once

#include <optional>
#include <string>

#include "client/modes/overtime/scene/places.hpp"
#include "shared/world/ways.hpp"

namespace nightshift::ui {

struct Pointing {
  float turn = 0;     // from the player's heading; left is positive
  std::string words;  // such as "WORKSHOP, UPSTAIRS"
};

class Pointer {
 public:
  // Once a frame. Gives nothing where the player can see or hear the way.
  std::optional<Pointing> observe(const Briefing& briefing, const View& view, const Entity* player,
                                  bool cut);

 private:
  // The corner that the arrow points to. It is kept until the player reaches it or strays, because
  // two routes of nearly one length would otherwise take turns.
  struct Leg {
    std::size_t room = 0;  // where the route ends
    glm::vec3 corner{0};
    float closest = 0;  // that the player has been to the corner
  };

  void survey(const Briefing& briefing, const View& view);
  std::optional<std::size_t> goal(const View& view, const Entity& player) const;
  std::optional<glm::vec3> corner_towards(std::size_t room, glm::vec3 feet);

  Level level_;  // with its furniture and its locked doors made solid
  scene::Places places_;
  std::optional<Ways> ways_;  // none in a level without rooms
  std::optional<Leg> leg_;
};

}  // namespace nightshift::ui
