// The players whom this player has muted. A mute goes with a player's name, since a seat can change
// hands, and a player can change seats.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "shared/world/view.hpp"

namespace nightshift::ui {

class Mutes {
 public:
  // Call once a frame. `toggled` is the player to mute or to hear again, if any.
  void update(const View& view, EntityId toggled);

  const std::vector<EntityId>& players() const { return players_; }
  bool has(EntityId player) const { return std::ranges::count(players_, player) > 0; }

 private:
  std::set<std::string> names_;
  std::vector<EntityId> players_;
};

}  // namespace nightshift::ui
