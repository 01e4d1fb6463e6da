// What a scenario's conditions are judged on: a spectator's view, and a little of what came before.
#pragma once

#include <map>
#include <variant>

#include "server/session/game.hpp"

namespace nightshift::scenarios {

// A body, wherever it goes; or a fixed point.
using Place = std::variant<EntityId, glm::vec3>;

glm::vec3 position_of(const Place& place, const View& view);

class Moment {
 public:
  struct Tally {
    int count = 0;
    Ticks latest{0};
  };

  explicit Moment(const Game& game);

  // Moves on to the game's next tick, on which `events` happened.
  void advance(const Game& game, const Events& events);

  const View& view() const { return view_; }
  const Mind& mind() const { return *view_.mind; }

  // Grinny, or a player who is in the game.
  const Entity& body(EntityId id) const { return *find_entity(view_, id); }
  // Over the last tick, in m/s. A jump is not a walk, so it counts as 0.
  float speed_of(EntityId id) const;
  float distance_from_start(EntityId id) const;

  Tally tally_of(const std::string& event) const;

 private:
  View first_;
  View previous_;
  View view_;
  std::map<std::string, Tally> tallies_;
};

}  // namespace nightshift::scenarios
