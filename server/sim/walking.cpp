#include "server/sim/walking.hpp"

#include "server/sim/perception.hpp"
#include "shared/world/movement.hpp"

namespace nightshift::sim {
namespace {

void move_among(const Rules& rules, Players& players, const Surroundings& around) {
  for (Player& player : players) {
    if (player.fate != Fate::alive || player.waiting) continue;
    if (player.hidden) {
      player.body.yaw = player.input.yaw;
      player.body.pitch = player.input.pitch;
    } else {
      move_player(player.body, player.input, rules.tuning.player, around);
    }
  }
}

}  // namespace

void move_players(const Rules& rules, Players& players, const Grinny& grinny, const DoorSet& open) {
  const Bystander in_the_way{grinny.body.position, rules.tuning.grinny.physique.radius};
  move_among(rules, players, {rules.solids, open, {&in_the_way, 1}});
}

void move_players(const Rules& rules, Players& players, const DoorSet& open) {
  move_among(rules, players, {rules.solids, open, {}});
}

void swing_doors(const Rules& rules, DoorSet& open, const Players& players, const Grinny& grinny) {
  const std::vector<glm::vec3>& doorways = rules.solids.doorways();
  for (std::size_t door = 0; door < doorways.size(); ++door) {
    // A body in the doorway holds a wide door open, however far the body is from the door's middle.
    DoorSet shut = open;
    shut.reset(door);
    const auto holds = [&](const Body& body, const Physique& physique) {
      return within_reach(body, physique, doorways[door], rules.tuning.reach.door) ||
             (open[door] && rules.solids.overlaps(body.position, physique, shut));
    };
    open[door] = holds(grinny.body, rules.tuning.grinny.physique) ||
                 std::ranges::any_of(players, [&](const Player& player) {
                   return player.fate == Fate::alive && holds(player.body, rules.tuning.player);
                 });
  }
}

}  // namespace nightshift::sim
