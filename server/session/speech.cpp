// The part of Session that forwards a player's speech to those who hear it. Speech is never
// decoded, kept, logged or recorded: the game learns only that the player is talking.
#include "shared/world/speech.hpp"

#include <fmt/core.h>

#include "server/session/hearing.hpp"
#include "server/session/session.hpp"
#include "server/sim/perception.hpp"
#include "shared/net/wire/vectors.hpp"

namespace nightshift::session {
namespace {

static_assert(max_speakers == sim::max_players);

// Where one living player's voice seems to another to come from; none if it does not reach.
std::optional<glm::vec3> source_of_voice(const Game& game, sim::Seat speaker, sim::Seat listener) {
  const sim::Rules& rules = game.rules();
  if (rules.mode.carry_voice != nullptr)
    return rules.mode.carry_voice(rules, game.state(), speaker, listener);
  const auto head_of = [&](sim::Seat seat) {
    return sim::above(game.state().players[sim::index_of(seat)].body.position,
                      rules.tuning.player.eye_height);
  };
  if (speech_distance(head_of(speaker), head_of(listener)) > speech_earshot) return std::nullopt;
  return head_of(speaker);
}

void forward_speech(const SessionView& session, const pb::Speech& speech, sim::Seat speaker,
                    const Member& listener) {
  if (!may_address(session, speaker, *listener.seat)) return;
  std::optional<glm::vec3> source;
  if (is_in_play(session) && !is_dead(session, *listener.seat)) {
    source = source_of_voice(session.game, speaker, *listener.seat);
    if (!source) return;
  }
  ViewBuffers& buffers = *session.options.buffers;
  pb::ServerMessage& message = source ? buffers.placed_speech : buffers.placeless_speech;
  pb::Speech& heard = *message.mutable_speech();
  heard.set_number(speech.number());
  heard.set_opus(speech.opus());
  heard.set_speaker(static_cast<std::uint32_t>(sim::player_entity(speaker)));
  if (source) net::to_proto(*source, *heard.mutable_at());
  buffers.frame.clear();
  net::append_frame(message, buffers.frame);
  listener.peer->send_speech(buffers.frame);
}

}  // namespace

void Session::speak(const Peer& peer, const pb::Speech& speech) {
  const sim::Seat speaker = *player(peer).seat;
  if (!options_.voice_allowed)
    throw ops::Refused(pb::Refusal::NOT_ALLOWED, "This server does not allow voice.");
  if (!options_.voice)
    throw ops::Refused(pb::Refusal::NOT_ALLOWED, "The host has turned voice off.");
  if (speech.opus().empty() || speech.opus().size() > max_opus_bytes) {
    throw ops::Refused(pb::Refusal::BAD_VALUE,
                       fmt::format("Speech is 1 to {} bytes of Opus.", max_opus_bytes));
  }
  const SessionView session = session_view();
  // One command a tick is enough, however many packets come, and a recording has no room for more.
  const bool is_noted =
      state().players[sim::index_of(speaker)].talks_until == state().tick + sim::talk_time;
  if (is_in_play(session) && !is_dead(session, speaker) && !is_noted)
    game_->apply(sim::command::Talk{speaker});
  for (const Member& listener : roster().members) {
    if (listener.seat && listener.seat != speaker && !listener.away() && listener.abilities.voice)
      forward_speech(session, speech, speaker, listener);
  }
}

}  // namespace nightshift::session
