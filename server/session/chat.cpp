// The part of a session that passes on what the players type and point at. Neither enters the
// rules, a replay or the log.
#include <fmt/core.h>

#include "server/session/hearing.hpp"
#include "server/session/pointing.hpp"
#include "server/session/session.hpp"
#include "shared/net/wire/vectors.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::session {
namespace {

void spend_one(ops::Rate& rate, std::string_view what, Instant now) {
  if (rate.spend(1, 1, now)) return;
  throw ops::Refused(pb::Refusal::TOO_OFTEN,
                     fmt::format("Not so fast: the limit is one {} a second.", what));
}

std::string_view checked_line(std::string_view typed) {
  if (typed.size() > net::max_chat_bytes || plain_text(typed) != typed || trimmed(typed).empty()) {
    throw ops::Refused(
        pb::Refusal::BAD_VALUE,
        fmt::format("A line of chat is 1 to {} bytes of printable text.", net::max_chat_bytes));
  }
  return trimmed(typed);
}

// The sender gets the message too, and so sees it in the same order as the others do.
void pass_on(const pb::ServerMessage& message, sim::Seat sender, const SessionView& session) {
  for (const Member& member : session.roster.members) {
    if (member.away() || !member.seat || !member.abilities.chat) continue;
    if (!may_address(session, sender, *member.seat)) continue;
    member.peer->send_message(message);
    member.peer->flush();
  }
}

}  // namespace

void Session::chat(const Peer& peer, const pb::Chat& typed, Instant now) {
  Member& member = player(peer);
  const std::string_view text = checked_line(typed.text());
  spend_one(member.chat_rate, "line", now);
  pb::ServerMessage message;
  pb::Chat& line = *message.mutable_chat();
  line.set_text(std::string(text));
  line.set_speaker(static_cast<std::uint32_t>(sim::player_entity(*member.seat)));
  line.set_name(member.name);
  line.set_dead(is_dead(session_view(), *member.seat));
  pass_on(message, *member.seat, session_view());
}

void Session::pin(const Peer& peer, Instant now) {
  Member& member = player(peer);
  const SessionView session = session_view();
  // A rival must not see a pin, and its owner could sound out a dark maze with it.
  if (options_.match) throw ops::Refused(pb::Refusal::WRONG_STATE, "A match has no pins.");
  if (!is_in_play(session) || is_dead(session, *member.seat))
    throw ops::Refused(pb::Refusal::WRONG_STATE, "Only a living player in a game can point.");
  spend_one(member.pin_rate, "pin", now);
  View view;
  session.fill(member, view);
  pb::ServerMessage message;
  pb::Pin& placed = *message.mutable_pin();
  placed.set_player(static_cast<std::uint32_t>(sim::player_entity(*member.seat)));
  net::to_proto(place_looked_at(game_->rules(), state(), *member.seat, view), *placed.mutable_at());
  pass_on(message, *member.seat, session);
}

}  // namespace nightshift::session
