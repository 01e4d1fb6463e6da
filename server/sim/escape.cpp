#include "server/sim/escape.hpp"

#include "server/sim/death.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::sim {

std::uint32_t count_tape(Progress& progress, std::size_t tape) {
  return static_cast<std::uint32_t>(progress.collected.set(tape).count());
}

void open_exit(const Rules& rules, Progress& progress, const EventSink& events) {
  if (progress.collected.count() < rules.places.tapes_needed) return;
  progress.exit_open = true;
  events.report(event_kind::exit_opened, exit_entity, rules.places.exit);
}

void collect_tapes(const Rules& rules, std::span<const glm::vec3> tapes, Progress& progress,
                   const Players& players, const DoorSet& open, const EventSink& events) {
  for (const Seat seat : all_seats) {
    const Player& player = players[index_of(seat)];
    if (player.fate != Fate::alive) continue;
    for (std::size_t tape = 0; tape < tapes.size(); ++tape) {
      if (progress.collected[tape]) continue;
      if (!reaches(rules, player, tapes[tape], rules.tuning.reach.tape, open)) continue;
      events.report(event_kind::tape_collected, player_entity(seat), tapes[tape],
                    count_tape(progress, tape));
      open_exit(rules, progress, events);
    }
  }
}

void escape(const Rules& rules, Players& players, const Progress& progress, const DoorSet& open,
            const EventSink& events) {
  if (!progress.exit_open) return;
  for (const Seat seat : all_seats) {
    Player& player = players[index_of(seat)];
    if (player.bot && !is_left_to_bots(players)) continue;
    if (!reaches(rules, player, rules.places.exit, rules.tuning.reach.exit, open)) continue;
    player.fate = Fate::escaped;
    player.since = events.now;
    events.report(event_kind::escaped, player_entity(seat), player.body.position);
  }
}

}  // namespace nightshift::sim
