#include "server/modes/funhouse/rules/verdict.hpp"

#include <utility>

namespace nightshift::funhouse {
namespace {

void start_death(const Context& context, Party party) {
  sim::Player& player = context.player(party);
  player.fate = sim::Fate::caught;
  player.since = context.events.now;
  player.body.velocity = {};
  context.state.grinny.become(sim::GrinnyState::attacking, context.events.now);
  context.tell(party, event_kind::caught, player.body.position);
}

std::optional<Party> winner_given(const ConstContext& context, std::span<const Claim> claims) {
  const auto lost = [&](Party party) {
    return std::ranges::count(claims, party, &Claim::loser) > 0;
  };
  if (!context.is_duel()) return lost(Party::grinny) ? Party::first : Party::grinny;
  if (lost(Party::first) == lost(Party::second)) return std::nullopt;
  return lost(Party::first) ? Party::second : Party::first;
}

bool is_last_round(const ConstContext& context) {
  return context.round.verdict->cause == Cause::walked_out ||
         std::cmp_greater_equal(std::ranges::max(context.mode_state.scores),
                                context.rounds_to_win()) ||
         std::cmp_greater_equal(context.mode_state.rounds, context.tuning.match.most_rounds);
}

bool has_won(const ConstContext& context, Party party) {
  const Verdict& verdict = *context.round.verdict;
  if (verdict.cause == Cause::walked_out) return verdict.winner == party;
  return context.mode_state.scores.at(index_of(party)) >
         context.mode_state.scores.at(index_of(context.opponent_of(party)));
}

// The noise that cost the player the round: it spoiled their photograph, or left them none to take.
std::optional<Sound> costly_noise(const ConstContext& context, Ticks caught) {
  const Seeker& seeker = context.seeker(Party::first);
  if (seeker.bulb) return context.round.brace.cause_at(caught);
  const std::optional<Photograph>& photograph = seeker.photograph;
  return photograph && photograph->spoiled ? photograph->scene.braced_by : std::nullopt;
}

}  // namespace

void weigh_claims(const Context& context) {
  std::vector<Claim>& claims = context.round.claims;
  if (claims.empty()) return;
  const Ticks earliest = std::ranges::min(claims, {}, &Claim::tick).tick;
  if (context.events.now < earliest + context.tuning.camera.rewind) return;
  std::erase_if(claims, [&](const Claim& claim) { return claim.tick > earliest; });
  if (std::ranges::count(claims, Cause::photographed, &Claim::cause) > 0)
    std::erase_if(claims, [](const Claim& claim) { return claim.cause != Cause::photographed; });
  Verdict& verdict = context.round.verdict.emplace(
      Verdict{winner_given(context, claims), std::ranges::min(claims, {}, &Claim::cause).cause,
              context.events.now});
  if (verdict.cause != Cause::caught) return;
  verdict.braced_by = costly_noise(context, earliest);
  verdict.announced += context.rules.tuning.grinny.death_time;
  for (const Claim& claim : claims) {
    if (claim.cause == Cause::caught) start_death(context, claim.loser);
  }
  if (!context.is_duel()) context.state.phase = Phase::caught;
}

void announce_verdict(const Context& context) {
  const std::optional<Verdict>& verdict = context.round.verdict;
  const Ticks now = context.events.now;
  if (!verdict || now < verdict->announced) return;
  const std::optional<Party> winner = verdict->winner;
  context.mode_state.stage = Stage::verdict;
  if (winner && verdict->cause != Cause::walked_out)
    ++context.mode_state.scores.at(index_of(*winner));
  context.events.name(event_kind::verdict, winner ? entity_of(*winner) : EntityId::none, {},
                      {.topic = std::string(name_of(verdict->cause))});
  context.state.grinny.become(sim::GrinnyState::dormant, now);

  const bool over = is_last_round(context);
  context.state.phase = Phase::playing;
  if (over) context.state.phase = has_won(context, Party::first) ? Phase::won : Phase::lost;
  for (const Party party : duellists) {
    if (!context.is_present(party)) continue;
    sim::Player& player = context.player(party);
    const sim::Fate ending = has_won(context, party) ? sim::Fate::escaped : sim::Fate::lost;
    player.fate = over ? ending : sim::Fate::alive;
    player.since = now;
    player.body.velocity = {};
  }
}

Phase phase_for(const ConstContext& context, Party party) {
  const sim::Fate fate = context.player(party).fate;
  if (has_ended(context.state.phase)) return fate == sim::Fate::escaped ? Phase::won : Phase::lost;
  return fate == sim::Fate::caught ? Phase::caught : Phase::playing;
}

}  // namespace nightshift::funhouse
