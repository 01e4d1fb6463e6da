#include "server/modes/funhouse/rules/verdict.hpp"

#include <utility>

namespace nightshift::maze {
namespace {

void start_death(const Play& play, Party party) {
  Player& player = play.player(party);
  player.fate = Fate::caught;
  player.since = play.tick.now;
  player.body.velocity = {};
  play.state.grinny.become(GrinnyState::attacking, play.tick.now);
  play.tell(party, event_kind::caught, player.body.position);
}

std::optional<Party> winner_given(const Facts& facts, std::span<const Claim> claims) {
  const auto lost = [&](Party party) {
    return std::ranges::count(claims, party, &Claim::loser) > 0;
  };
  if (!facts.is_duel()) return lost(Party::grinny) ? Party::first : Party::grinny;
  if (lost(Party::first) == lost(Party::second)) return std::nullopt;
  return lost(Party::first) ? Party::second : Party::first;
}

bool is_last_round(const Facts& facts) {
  const MatchTuning& tuning = facts.tuning.match;
  return !facts.is_duel() || facts.round.verdict->cause == Cause::walked_out ||
         std::cmp_greater_equal(std::ranges::max(facts.own.scores), tuning.rounds_to_win) ||
         std::cmp_greater_equal(facts.own.rounds, tuning.most_rounds);
}

bool has_won(const Facts& facts, Party party) {
  const Verdict& verdict = *facts.round.verdict;
  if (!facts.is_duel() || verdict.cause == Cause::walked_out) return verdict.winner == party;
  return facts.own.scores.at(index_of(party)) > facts.own.scores.at(index_of(rival_of(party)));
}

}  // namespace

void weigh_claims(const Play& play) {
  std::vector<Claim>& claims = play.round.claims;
  if (claims.empty()) return;
  const Ticks earliest = std::ranges::min(claims, {}, &Claim::tick).tick;
  if (play.tick.now < earliest + play.tuning.camera.rewind) return;
  std::erase_if(claims, [&](const Claim& claim) { return claim.tick > earliest; });
  if (std::ranges::count(claims, Cause::photographed, &Claim::cause) > 0)
    std::erase_if(claims, [](const Claim& claim) { return claim.cause != Cause::photographed; });
  Verdict& verdict = play.round.verdict.emplace(
      Verdict{winner_given(play, claims), std::ranges::min(claims, {}, &Claim::cause).cause,
              play.tick.now});
  if (verdict.cause != Cause::caught) return;
  verdict.announced += play.rules.tuning.grinny.death_time;
  for (const Claim& claim : claims) {
    if (claim.cause == Cause::caught) start_death(play, claim.loser);
  }
  if (!play.is_duel()) play.state.phase = Phase::caught;
}

void announce_verdict(const Play& play) {
  const std::optional<Verdict>& verdict = play.round.verdict;
  const Ticks now = play.tick.now;
  if (!verdict || now < verdict->announced) return;
  const std::optional<Party> winner = verdict->winner;
  play.own.stage = Stage::verdict;
  if (winner && winner != Party::grinny && verdict->cause != Cause::walked_out)
    ++play.own.scores.at(index_of(*winner));
  play.tick.say(event_kind::verdict, winner ? entity_of(*winner) : EntityId::none, {},
                std::string(name_of(verdict->cause)));
  play.state.grinny.become(GrinnyState::dormant, now);

  const bool over = is_last_round(play);
  if (over) play.state.phase = has_won(play, Party::first) ? Phase::won : Phase::lost;
  for (const Party party : duellists) {
    if (!play.is_present(party)) continue;
    Player& player = play.player(party);
    const Fate ending = has_won(play, party) ? Fate::escaped : Fate::lost;
    player.fate = over ? ending : Fate::alive;
    player.since = now;
    player.body.velocity = {};
  }
}

Phase phase_for(const Facts& facts, Party party) {
  const Fate fate = facts.player(party).fate;
  if (has_ended(facts.state.phase)) return fate == Fate::escaped ? Phase::won : Phase::lost;
  return fate == Fate::caught ? Phase::caught : Phase::playing;
}

}  // namespace nightshift::maze
