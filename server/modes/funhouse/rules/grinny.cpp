#include "server/modes/funhouse/rules/grinny.hpp"

#include "server/modes/funhouse/rules/distances.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/stalking.hpp"

namespace nightshift::maze {
namespace {

constexpr Ticks hearing_memory = std::chrono::seconds(1);

void appear_far_off(const Play& play) {
  const std::array players{play.cell(Party::first),
                           play.cell(play.is_duel() ? Party::second : Party::first)};
  const std::size_t cell = farthest_from(play.round.doors, play.round.open_rings, players);
  Grinny& grinny = play.state.grinny;
  grinny.body = {.position = centre_of(cell), .yaw = grinny.body.yaw};
  ++grinny.teleports;
  play.round.cells[index_of(Party::grinny)] = cell;
}

bool has_line_to(const Facts& facts, Party party, float range) {
  const glm::vec3 from = facts.feet(Party::grinny);
  return facts.is_alive(party) && flat_distance(from, facts.feet(party)) <= range &&
         honeycomb::is_clear(facts.round.swings, from, facts.feet(party));
}

bool has_seized(const Round& round) {
  return std::ranges::count(round.claims, Cause::caught, &Claim::cause) > 0;
}

}  // namespace

void admit_grinny(const Play& play) {
  Round& round = play.round;
  Grinny& grinny = play.state.grinny;
  if (!round.grinny_in) {
    if (!round.claims.empty() || std::ranges::any_of(round.seekers, &Seeker::bulb)) return;
    round.grinny_in = true;
    appear_far_off(play);
    grinny.become(GrinnyState::dormant, play.tick.now);
    play.tick.report(event_kind::grinny_came, EntityId::none, {});
  }
  if (ring_of(play.cell(Party::grinny)) > round.open_rings) appear_far_off(play);
  if (grinny.state == GrinnyState::dormant &&
      play.tick.now >= grinny.since + play.rules.tuning.grinny.grace)
    grinny.become(GrinnyState::stalking, play.tick.now);
}

void move_mascot(const Play& play) {
  Grinny& grinny = play.state.grinny;
  // Until it may catch a player, it looms at arm's length and does not walk into them.
  const float arms_length = 0.85F * play.rules.tuning.grinny.catch_distance;
  const bool looms = std::ranges::any_of(duellists, [&](Party party) {
    return play.cell(party) == play.cell(Party::grinny) && has_line_to(play, party, arms_length);
  });
  if (play.tick.now >= play.round.grinny_held && !has_seized(play.round) && !looms)
    return move_grinny(play.rules, grinny, play.state.players, play.state.open_doors, play.tick);
  grinny.body.velocity = {};
  if (const Player* nearest = nearest_player(play.state.players, grinny.body.position)) {
    grinny.body.yaw =
        turn_towards(grinny.body.yaw, bearing(grinny.body.position, nearest->body.position),
                     play.rules.tuning.grinny.turn_rate * tick_seconds);
  }
}

void seize_players(const Play& play) {
  const Ticks now = play.tick.now;
  Round& round = play.round;
  if (play.state.grinny.state != GrinnyState::stalking || now < round.grinny_held ||
      has_seized(round))
    return;
  const float waist = play.rules.tuning.player.height / 2;
  for (const Party party : duellists) {
    const Seeker& seeker = play.seeker(party);
    const bool warned = now >= seeker.warned + play.tuning.grinny.warning &&
                        now <= seeker.last_warning + play.tuning.sound.presence_gap;
    const bool spared = seeker.bulb && now < seeker.lamp.catches;
    if (warned && !spared && has_line_to(play, party, play.rules.tuning.grinny.catch_distance) &&
        !play.rules.solids.blocks_reach(above(play.feet(Party::grinny), waist),
                                        above(play.feet(party), waist), play.state.open_doors))
      round.claims.push_back({now, party, Cause::caught});
  }
}

void hint_grinny(const Play& play) {
  Round& round = play.round;
  const Ticks now = play.tick.now;
  if (!round.grinny_in || (now - round.began) % play.tuning.grinny.hint_gap != Ticks(0)) return;
  Random& random = play.state.random;
  const Party party = duellists.at(play.is_duel() ? random.below(2) : 0);
  const std::vector<honeycomb::Side>& sides = honeycomb::cells()[play.cell(party)].sides;
  round.hint = {centre_of(sides[random.below(sides.size())].beyond),
                2 * honeycomb::apothem + honeycomb::wall_length, now};
}

void sense(const Facts& facts, Senses& senses) {
  const Round& round = facts.round;
  if (!round.grinny_in) return;
  const std::size_t cell = facts.cell(Party::grinny);
  senses.cells.push_back(centre_of(cell));
  for (const auto& [door, beyond] : honeycomb::cells()[cell].sides) {
    if (round.doors[door]) senses.cells.push_back(centre_of(beyond));
  }
  senses.hint = round.hint;
  for (const Party party : duellists) {
    if (!facts.is_alive(party)) continue;
    const Seeker& seeker = facts.seeker(party);
    const bool doomed = facts.own.opponent == Opponent::lurker && !seeker.bulb;
    if (doomed || has_line_to(facts, party, facts.rules.tuning.sight.dark_range)) {
      senses.players.push_back(
          {entity_of(party), facts.feet(party), facts.body(party).yaw, seeker.lamp.brightness > 0});
    }
    if (const Trace& trace = seeker.trace; senses.tick <= trace.tick + hearing_memory)
      senses.noises.push_back(
          {std::string(name_of(trace.sound)), centre_of(trace.cell), trace.tick});
  }
}

}  // namespace nightshift::maze
