#include "server/modes/funhouse/rules/view/bodies.hpp"

#include <cmath>

#include "server/sim/views.hpp"

namespace nightshift::funhouse {

float threat_to(const ConstContext& context, Party party) {
  constexpr float unease = 0.125F;
  constexpr float in_the_dark = 0.5F;
  constexpr float steps = 16;
  const Seeker& seeker = context.seeker(party);
  if (context.player(party).fate == sim::Fate::caught) return 1;
  if (context.mode_state.stage != Stage::seeking) return 0;
  const float least = context.state.tick >= seeker.lamp.dies ? in_the_dark : unease;
  return std::max(std::round(seeker.alarm * steps) / steps, least);
}

Entity& show_body(const ConstContext& context, Party party, bool privy, View& view) {
  if (party == Party::grinny) {
    Entity& grinny = sim::add_grinny(context.rules, context.state.grinny, view);
    grinny.radius = 0;  // bumping into it would give it away
    if (context.state.tick < context.round.grinny_held && !context.round.verdict)
      grinny.state = entity_state::startled;
    if (context.is_braced() && !context.round.verdict) grinny.pose = pose_kind::hiding_face;
    return grinny;
  }
  Entity& player = sim::add_player(context.rules, context.player(party), seat_of(party), view);
  player.light = player.beam = false;
  player.teleports = context.mode_state.rounds;
  player.carrying = context.seeker(party).bulb;
  if (privy) player.threat = threat_to(context, party);
  if (context.player(party).bot) player.name = context.mode_state.house_bot;
  return player;
}

void show_bodies(const ConstContext& context, Viewer viewer, View& view) {
  for (const Party party : parties) {
    if (!context.is_present(party)) continue;
    const bool privy = !viewer || party == viewer;
    const bool seen = privy || context.mode_state.stage == Stage::waiting ||
                      (context.mode_state.stage == Stage::seeking &&
                       context.seeker(*viewer).sees[index_of(party)]) ||
                      (party == Party::grinny && context.player(*viewer).fate == sim::Fate::caught);
    if (seen) show_body(context, party, privy, view);
  }
}

}  // namespace nightshift::funhouse
