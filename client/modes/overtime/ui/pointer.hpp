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
  void survey(const Briefing& briefing, const View& view);
  const Entity* goal(const View& view, const Entity& player);
  std::optional<glm::vec3> corner_towards(glm::vec3 place, glm::vec3 feet) const;

  Level level_;  // with its furniture and its locked doors made solid
  scene::Places places_;
  std::optional<Ways> ways_;      // none in a level without rooms
  std::optional<Ticks> reached_;  // when the call began whose tape player the player has reached
};

}  // namespace nightshift::ui
