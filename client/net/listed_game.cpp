#include "client/net/listed_game.hpp"

#include "shared/text/plain_text.hpp"

namespace nightshift::client {
namespace {

constexpr std::size_t max_word_bytes = 32;

Phase phase_of(pb::Phase phase) {
  if (phase == pb::PHASE_WON) return Phase::won;
  return phase == pb::PHASE_LOST ? Phase::lost : Phase::playing;
}

}  // namespace

ListedGame listed_game(const pb::Sessions::Session& session) {
  return {
      .session = plain_text(session.name(), max_word_bytes),
      .mode = plain_text(session.mode(), max_word_bytes),
      .site = plain_text(session.site(), max_word_bytes),
      .difficulty = plain_text(session.difficulty(), max_word_bytes),
      .host = plain_text(session.host(), max_word_bytes),
      .players = session.players(),
      .seats = session.seats(),
      .spectators = session.spectators(),
      .phase = phase_of(session.phase()),
      .gathering = session.gathering(),
      .locked = session.locked(),
      .lockstep = session.lockstep(),
      .limits = {session.spectating().players_view(), Ticks(session.spectating().delay_ticks())}};
}

}  // namespace nightshift::client
