#include "server/modes/funhouse/rules/grinny.hpp"

#include <utility>

#include "server/modes/funhouse/rules/distances.hpp"
#include "server/modes/funhouse/rules/sounds.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/stalking.hpp"

namespace nightshift::funhouse {
namespace {

constexpr Ticks hearing_memory = std::chrono::seconds(1);

void appear_far_off(const Context& context) {
  const std::array players{context.cell(Party::first),
                           context.cell(context.is_duel() ? Party::second : Party::first)};
  const std::size_t cell = farthest_from(context.round.doors, context.round.open_rings, players);
  sim::Grinny& grinny = context.state.grinny;
  grinny.body = {.position = centre_of(cell), .yaw = grinny.body.yaw};
  ++grinny.teleports;
  context.round.cells[index_of(Party::grinny)] = cell;
}

bool has_line_to(const ConstContext& context, Party party, float range) {
  const glm::vec3 from = context.feet(Party::grinny);
  return context.is_alive(party) && flat_distance(from, context.feet(party)) <= range &&
         hex_grid::is_clear(context.round.swings, from, context.feet(party));
}

bool has_seized(const Round& round) {
  return std::ranges::count(round.claims, Cause::caught, &Claim::cause) > 0;
}

// A script's sound goes through the maze like any other, so it does not give away Grinny's place.
void call_out(const Context& context) {
  sim::Grinny& grinny = context.state.grinny;
  const Utterance call = sim::take_utterance(grinny, context.events.now);
  if (call == Utterance::none) return;
  const int sound = static_cast<int>(Sound::giggle) + static_cast<int>(call);
  make_sound(context, static_cast<Sound>(sound), Party::grinny, grinny.body.position);
}

}  // namespace

void admit_grinny(const Context& context) {
  Round& round = context.round;
  sim::Grinny& grinny = context.state.grinny;
  if (!round.grinny_in) {
    if (!round.claims.empty() || std::ranges::any_of(round.seekers, &Seeker::bulb)) return;
    round.grinny_in = true;
    appear_far_off(context);
    grinny.become(sim::GrinnyState::dormant, context.events.now);
    context.events.report(event_kind::grinny_came, EntityId::none, {});
  }
  if (ring_of(context.cell(Party::grinny)) > round.open_rings) appear_far_off(context);
  if (grinny.state == sim::GrinnyState::dormant &&
      context.events.now >= grinny.since + context.rules.tuning.grinny.grace)
    grinny.become(sim::GrinnyState::stalking, context.events.now);
}

void walk_grinny(const Context& context) {
  sim::Grinny& grinny = context.state.grinny;
  call_out(context);
  // Until Grinny may catch a player, it looms at arm's length and does not walk into the player.
  const float arms_length = 0.85F * context.rules.tuning.grinny.catch_distance;
  const bool looms = std::ranges::any_of(duellists, [&](Party party) {
    return context.cell(party) == context.cell(Party::grinny) &&
           has_line_to(context, party, arms_length);
  });
  if (context.events.now >= context.round.grinny_held && !has_seized(context.round) && !looms)
    return sim::move_grinny(context.rules, grinny, context.state.players, context.state.open_doors,
                            context.events);
  grinny.body.velocity = {};
  if (const sim::Player* nearest =
          sim::nearest_player(context.state.players, grinny.body.position)) {
    grinny.body.yaw =
        turn_towards(grinny.body.yaw, bearing(grinny.body.position, nearest->body.position),
                     context.rules.tuning.grinny.turn_rate * tick_seconds);
  }
}

void seize_players(const Context& context) {
  const Ticks now = context.events.now;
  Round& round = context.round;
  if (context.state.grinny.state != sim::GrinnyState::stalking || now < round.grinny_held ||
      has_seized(round))
    return;
  const float waist = context.rules.tuning.player.height / 2;
  for (const Party party : duellists) {
    const Seeker& seeker = context.seeker(party);
    const bool warned = now >= seeker.warned + context.tuning.grinny.warning &&
                        now <= seeker.last_warning + context.tuning.sound.presence_gap;
    const bool spared = seeker.bulb && now < seeker.lamp.catches;
    if (warned && !spared &&
        has_line_to(context, party, context.rules.tuning.grinny.catch_distance) &&
        !context.rules.solids.blocks_reach(sim::above(context.feet(Party::grinny), waist),
                                           sim::above(context.feet(party), waist),
                                           context.state.open_doors))
      round.claims.push_back({now, party, Cause::caught});
  }
}

void hint_grinny(const Context& context) {
  Round& round = context.round;
  const Ticks now = context.events.now;
  if (!round.grinny_in || (now - round.began) % context.tuning.grinny.hint_gap != Ticks(0)) return;
  Random& random = context.state.random;
  const Party party = duellists.at(context.is_duel() ? random.below(2) : 0);
  const std::vector<hex_grid::Side>& sides = hex_grid::cells()[context.cell(party)].sides;
  round.hint = {centre_of(sides[random.below(sides.size())].beyond),
                2 * hex_grid::apothem + hex_grid::wall_length, now};
}

void sense(const ConstContext& context, Senses& senses) {
  const Round& round = context.round;
  if (!round.grinny_in) return;
  const std::size_t cell = context.cell(Party::grinny);
  senses.cells.push_back(centre_of(cell));
  for (const auto& [door, beyond] : hex_grid::cells()[cell].sides) {
    if (round.doors[door]) senses.cells.push_back(centre_of(beyond));
  }
  senses.hint = round.hint;
  if (!context.is_duel()) senses.tapes = context.mode_state.scores[index_of(Party::first)];
  for (const Party party : duellists) {
    if (!context.is_alive(party)) continue;
    const Seeker& seeker = context.seeker(party);
    const bool doomed = context.mode_state.opponent == Opponent::lurker && !seeker.bulb;
    if (doomed || has_line_to(context, party, context.rules.tuning.sight.dark_range)) {
      senses.players.push_back({entity_of(party), context.feet(party), context.body(party).yaw,
                                seeker.lamp.brightness > 0});
    }
    if (const Trace& trace = seeker.trace; senses.tick <= trace.tick + hearing_memory)
      senses.noises.push_back(
          {std::string(name_of(trace.sound)), centre_of(trace.cell), trace.tick});
  }
}

void sense_brace(const ConstContext& context, Senses& senses) {
  if (!context.is_braced()) return;
  senses.pressure = seconds_in(context.round.brace.until - context.state.tick) /
                    seconds_in(context.tuning.grinny.longest_brace);
}

}  // namespace nightshift::funhouse
