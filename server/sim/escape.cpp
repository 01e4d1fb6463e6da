#include "server/sim/escape.hpp"

#include "server/sim/perception.hpp"

namespace nightshift {
namespace {

// Furniture is no bar to reaching a thing, but a wall is.
bool reaches(const Rules& rules, const Player& player, glm::vec3 point, float reach,
             const DoorSet& open) {
  const Physique& physique = rules.tuning.player;
  if (player.fate != Fate::alive || !within_reach(player.body, physique, point, reach))
    return false;
  const glm::vec3 eye = above(player.body.position, physique.eye_height);
  return !rules.solids.blocks_sight(eye, {point.x, eye.y, point.z}, open);
}

}  // namespace

void collect_tapes(const Rules& rules, Progress& progress, const Players& players,
                   const DoorSet& open, const Happenings& tick) {
  const std::vector<glm::vec3>& tapes = rules.places.tapes;
  for (const Seat seat : all_seats) {
    const Player& player = players[index_of(seat)];
    if (player.fate != Fate::alive) continue;
    for (std::size_t tape = 0; tape < tapes.size(); ++tape) {
      if (progress.collected[tape]) continue;
      if (!reaches(rules, player, tapes[tape], rules.tuning.reach.tape, open)) continue;
      const auto count = static_cast<std::uint32_t>(progress.collected.set(tape).count());
      tick.report(event_kind::tape_collected, player_entity(seat), tapes[tape], count);
      if (count == tapes.size()) {
        progress.exit_open = true;
        tick.report(event_kind::exit_opened, exit_entity, rules.places.exit);
      }
    }
  }
}

void escape(const Rules& rules, Players& players, const Progress& progress, const DoorSet& open,
            const Happenings& tick) {
  if (!progress.exit_open) return;
  for (const Seat seat : all_seats) {
    Player& player = players[index_of(seat)];
    if (!reaches(rules, player, rules.places.exit, rules.tuning.reach.exit, open)) continue;
    player.fate = Fate::escaped;
    player.since = tick.now;
    tick.report(event_kind::escaped, player_entity(seat), player.body.position);
  }
}

}  // namespace nightshift
