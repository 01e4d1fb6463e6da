#include "server/modes/overtime/rules/furniture.hpp"

namespace nightshift::overtime {

void cross_wreckage(const Context& context, sim::Seat seat) {
  constexpr Ticks step_gap{20};
  const Body& body = context.player(seat).body;
  if (context.events.now % step_gap != Ticks(0) || flat(body.velocity) == glm::vec2(0)) return;
  const auto is_underfoot = [&](const Gate& piece) {
    return context.state.open_doors[piece.number] &&
           piece.is_within(context.rules.tuning.player.radius, body.position);
  };
  if (std::ranges::none_of(context.site.furniture, is_underfoot)) return;
  context.report(event_kind::wreckage_step, seat);
  context.make_noise(seat, sim::Sound::wreckage, context.tuning.furniture.wreckage_range);
}

void sense_furniture(const ConstContext& context, Senses& senses) {
  constexpr float range = 8;
  for (const Gate& piece : context.site.furniture) {
    if (!context.state.open_doors[piece.number] && piece.is_within(range, senses.position))
      senses.furniture.push_back(piece.block.at);
  }
}

}  // namespace nightshift::overtime
