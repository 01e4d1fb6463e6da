#include "server/session/audience.hpp"

#include "server/sim/state_hash.hpp"
#include "server/sim/views.hpp"
#include "shared/wire/views.hpp"

namespace nightshift {

void Showing::fill(std::optional<Seat> seat, View& view) const {
  if (seat) {
    fill_view(game.rules(), game.state(), seat, view);
  } else {
    game.spectate(view);
  }
  view.take = take;
  if (seat && over) view.interactions = {{std::string(interaction_kind::retry)}};
}

Member* Audience::member(const Peer& peer) {
  const auto found = std::ranges::find(players, &peer, &Member::peer);
  return found == players.end() ? nullptr : &*found;
}

std::vector<Seat> Audience::seats() const {
  std::vector<Seat> taken(players.size());
  std::ranges::transform(players, taken.begin(), &Member::seat);
  return taken;
}

void Audience::tell_events(Events& events) {
  if (events.empty()) return;
  pb::ServerMessage message;
  for (const Event& event : events) to_proto(event, *message.mutable_events()->add_events());
  events.clear();
  tell_all(message);
}

void Audience::tell_result(const Game& game) {
  const State& state = game.state();
  pb::ServerMessage message;
  pb::Result& result = *message.mutable_result();
  result.set_phase(static_cast<pb::Phase>(state.phase));
  result.set_ticks(static_cast<std::uint32_t>(state.tick.count()));
  result.set_seed(game.seed());
  result.set_hash(state_hash(state));
  for (const Member& player : players) {
    pb::Result::Fate& fate = *result.add_fates();
    fate.set_entity(static_cast<std::uint32_t>(player_entity(player.seat)));
    fate.set_state(std::string(name_of(state.players[index_of(player.seat)].fate)));
  }
  tell_all(message);
}

void Audience::show_player(const Member& player, const Showing& showing, std::uint32_t request) {
  showing.fill(player.seat, view_);
  view_.self->last_input = player.inputs.last_used();
  view_.self->queued_inputs = player.inputs.size();
  encode_view(request);
  if (request == 0) {
    player.peer->send_replaceable(frame_);
  } else {
    player.peer->send(frame_);
  }
  player.peer->flush();
}

void Audience::show_spectators(const Showing& showing) {
  if (spectators.empty()) return;
  showing.fill(std::nullopt, view_);
  encode_view(0);
  for (Peer* spectator : spectators) {
    spectator->send_replaceable(frame_);
    spectator->flush();
  }
}

void Audience::tell_all(const pb::ServerMessage& message) {
  frame_.clear();
  append_frame(message, frame_);
  for (const Member& player : players) player.peer->send(frame_);
  for (Peer* spectator : spectators) spectator->send(frame_);
}

void Audience::encode_view(std::uint32_t request) {
  snapshot_.set_id(request);
  to_proto(view_, *snapshot_.mutable_snapshot());
  frame_.clear();
  append_frame(snapshot_, frame_);
}

}  // namespace nightshift
