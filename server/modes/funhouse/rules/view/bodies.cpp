#include "server/modes/funhouse/rules/view/bodies.hpp"

#include <cmath>

#include "server/sim/views.hpp"

namespace nightshift::maze {

float threat_to(const Facts& facts, Party party) {
  constexpr float unease = 0.125F;
  constexpr float in_the_dark = 0.5F;
  constexpr float steps = 16;
  const Seeker& seeker = facts.seeker(party);
  if (facts.player(party).fate == Fate::caught) return 1;
  if (facts.own.stage != Stage::seeking) return 0;
  const float least = facts.state.tick >= seeker.lamp.dies ? in_the_dark : unease;
  return std::max(std::round(seeker.alarm * steps) / steps, least);
}

Entity& show_body(const Facts& facts, Party party, bool privy, View& view) {
  if (party == Party::grinny) {
    Entity& grinny = add_grinny(facts.rules, facts.state.grinny, view);
    grinny.radius = 0;  // bumping into it would give it away
    if (facts.state.tick < facts.round.grinny_held && !facts.round.verdict)
      grinny.state = entity_state::startled;
    return grinny;
  }
  Entity& player = add_player(facts.rules, facts.player(party), seat_of(party), view);
  player.light = player.beam = false;
  player.teleports = facts.own.rounds;
  player.carrying = facts.seeker(party).bulb;
  if (privy) player.threat = threat_to(facts, party);
  if (facts.player(party).house) player.name = facts.own.house_bot;
  return player;
}

void show_bodies(const Facts& facts, Viewer viewer, View& view) {
  for (const Party party : parties) {
    if (!facts.is_present(party)) continue;
    const bool privy = !viewer || party == viewer;
    const bool seen =
        privy || facts.own.stage == Stage::waiting ||
        (facts.own.stage == Stage::seeking && facts.seeker(*viewer).sees[index_of(party)]) ||
        (party == Party::grinny && facts.player(*viewer).fate == Fate::caught);
    if (seen) show_body(facts, party, privy, view);
  }
}

}  // namespace nightshift::maze
