#include "server/modes/funhouse/rules/rings.hpp"

namespace nightshift::funhouse {
namespace {

// The rings close at even intervals, and the second ring to close does so at `last_ring`.
std::optional<Ticks> ring_deadline(const ConstContext& context) {
  if (context.round.open_rings <= 1) return std::nullopt;
  const auto closures = static_cast<Ticks::rep>(context.mode_state.rings() - 1);
  const auto next =
      static_cast<Ticks::rep>(context.mode_state.rings() - context.round.open_rings + 1);
  return context.round.began + context.tuning.match.last_ring * next / closures;
}

Ticks closing_deadline(const ConstContext& context) {
  return context.round.began + context.tuning.match.closing_time;
}

std::optional<Ticks> countdown_to(const ConstContext& context, std::optional<Ticks> deadline) {
  if (!deadline || *deadline - context.state.tick > context.tuning.match.warning)
    return std::nullopt;
  return std::max(*deadline - context.state.tick, Ticks(0));
}

void shut_outer_ring(const Context& context) {
  Round& round = context.round;
  context.events.report(event_kind::ring_closed, EntityId::none, {},
                        static_cast<std::uint32_t>(round.open_rings));
  const std::size_t end = hex_grid::doors_within(round.open_rings--);
  for (std::size_t door = hex_grid::doors_within(round.open_rings); door < end; ++door)
    round.doors.reset(door);
}

}  // namespace

std::optional<Ticks> ring_countdown(const ConstContext& context) {
  return countdown_to(context, ring_deadline(context));
}

std::optional<Ticks> closing_countdown(const ConstContext& context) {
  return countdown_to(context, closing_deadline(context));
}

std::size_t lasting_rings(const ConstContext& context) {
  return context.round.open_rings - (ring_countdown(context) ? 1 : 0);
}

void close_rings(const Context& context) {
  Round& round = context.round;
  const Ticks warning = context.tuning.match.warning;
  const std::optional<Ticks> ring = ring_countdown(context);
  const std::optional<Ticks> closing = closing_countdown(context);
  if (ring == warning) {
    context.events.report(event_kind::ring_warning, EntityId::none, {},
                          static_cast<std::uint32_t>(round.open_rings));
  }
  if (closing == warning) context.events.report(event_kind::ring_warning, EntityId::none, {});
  if (ring == Ticks(0)) shut_outer_ring(context);
  for (const Party party : duellists) {
    if (!context.is_alive(party)) continue;
    // Only someone who is outside the hall can fall.
    const bool fell = context.feet(party).y <= context.rules.bottom;
    if (fell || ring_of(context.cell(party)) > round.open_rings) {
      round.claims.push_back({context.events.now, party, Cause::shut_in});
    } else if (closing == Ticks(0)) {
      round.claims.push_back({context.events.now, party, Cause::closing_time});
    }
  }
}

}  // namespace nightshift::funhouse
