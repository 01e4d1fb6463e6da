#include "server/modes/funhouse/rules/rings.hpp"

namespace nightshift::maze {
namespace {

// The rings close at even intervals, and the second of them at `last_ring`.
std::optional<Ticks> ring_deadline(const Facts& facts) {
  if (facts.round.open_rings <= 1) return std::nullopt;
  const auto closures = static_cast<Ticks::rep>(facts.own.rings() - 1);
  const auto next = static_cast<Ticks::rep>(facts.own.rings() - facts.round.open_rings + 1);
  return facts.round.began + facts.tuning.match.last_ring * next / closures;
}

Ticks closing_deadline(const Facts& facts) {
  return facts.round.began + facts.tuning.match.closing_time;
}

std::optional<Ticks> countdown_to(const Facts& facts, std::optional<Ticks> deadline) {
  if (!deadline || *deadline - facts.state.tick > facts.tuning.match.warning) return std::nullopt;
  return std::max(*deadline - facts.state.tick, Ticks(0));
}

void shut_outer_ring(const Play& play) {
  Round& round = play.round;
  play.tick.report(event_kind::ring_closed, EntityId::none, {},
                   static_cast<std::uint32_t>(round.open_rings));
  const std::size_t end = honeycomb::doors_within(round.open_rings--);
  for (std::size_t door = honeycomb::doors_within(round.open_rings); door < end; ++door)
    round.doors.reset(door);
}

}  // namespace

std::optional<Ticks> ring_countdown(const Facts& facts) {
  return countdown_to(facts, ring_deadline(facts));
}

std::optional<Ticks> closing_countdown(const Facts& facts) {
  return countdown_to(facts, closing_deadline(facts));
}

std::size_t lasting_rings(const Facts& facts) {
  return facts.round.open_rings - (ring_countdown(facts) ? 1 : 0);
}

void close_rings(const Play& play) {
  Round& round = play.round;
  const Ticks warning = play.tuning.match.warning;
  const std::optional<Ticks> ring = ring_countdown(play);
  const std::optional<Ticks> closing = closing_countdown(play);
  if (ring == warning) {
    play.tick.report(event_kind::ring_warning, EntityId::none, {},
                     static_cast<std::uint32_t>(round.open_rings));
  }
  if (closing == warning) play.tick.report(event_kind::ring_warning, EntityId::none, {});
  if (ring == Ticks(0)) shut_outer_ring(play);
  for (const Party party : duellists) {
    if (!play.is_alive(party)) continue;
    if (ring_of(play.cell(party)) > round.open_rings) {
      round.claims.push_back({play.tick.now, party, Cause::shut_in});
    } else if (closing == Ticks(0)) {
      round.claims.push_back({play.tick.now, party, Cause::closing_time});
    }
  }
}

}  // namespace nightshift::maze
