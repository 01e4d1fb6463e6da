// How a watchman finds a thing when it is told only the room, or only the floor.
#pragma once

#include <map>

#include "tools/lab/modes/night_watch/bots/walk.hpp"

namespace nightshift::lab::patrol {

// A search with the flashlight, from waypoint to waypoint.
class Comb {
 public:
  // Continues the search of these rooms, or starts a new search if the rooms have changed.
  Wish search(const Glance& glance, const std::vector<std::size_t>& rooms, Walk& walk);

  void restart() { rooms_.clear(); }

 private:
  std::vector<std::size_t> rooms_;
  std::vector<Waypoint> unsearched_;
  std::optional<Waypoint> goal_;
  Ticks turns_until_{0};  // it looks all round before it starts again
};

class Finder {
 public:
  // Looks for a thing in a room, goes up to it and uses it.
  Wish reach_for(const Glance& glance, EntityId target, std::size_t room, Walk& walk);

  // Remembers where the bot has put a thing down.
  void note(EntityId thing, glm::vec3 place) { known_[thing] = {place, place}; }

 private:
  struct Whereabouts {
    glm::vec3 aim{0};
    glm::vec3 stand{0};
    Ticks realised{0};
  };

  const Whereabouts* look_for(const Glance& glance, EntityId target, std::size_t room);

  std::map<EntityId, Whereabouts> known_;
  EntityId sought_ = EntityId::none;
  Comb comb_;
  Ticks prompted_at_{0};  // or when it was last out of reach
};

}  // namespace nightshift::lab::patrol
