#include "client/ui/mutes.hpp"

#include "client/ui/player_list.hpp"

namespace nightshift::ui {

void Mutes::update(const View& view, EntityId toggled) {
  players_.clear();
  for (const Entity* seat : seats_of(view)) {
    if (is_own(*seat, view)) continue;
    const EntityId player = player_in(*seat);
    // A player with no name goes by the seat. No name holds a tab.
    const std::string name =
        seat->name.empty() ? "\t" + std::to_string(static_cast<unsigned>(player)) : seat->name;
    if (player == toggled && names_.erase(name) == 0) names_.insert(name);
    if (names_.contains(name)) players_.push_back(player);
  }
}

}  // namespace nightshift::ui
