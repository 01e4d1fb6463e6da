#include "server/session/audience.hpp"

#include "server/sim/state_hash.hpp"
#include "server/sim/views.hpp"
#include "shared/wire/views.hpp"

namespace nightshift {

void Audience::tell_events(Events& events) {
  if (events.empty()) return;
  pb::ServerMessage message;
  for (const Event& event : events) to_proto(event, *message.mutable_events()->add_events());
  events.clear();
  tell(message, false);
}

void Audience::tell_result(const Game& game) {
  const State& state = game.state();
  pb::ServerMessage message;
  pb::Result& result = *message.mutable_result();
  result.set_phase(static_cast<pb::Phase>(state.phase));
  result.set_ticks(static_cast<std::uint32_t>(state.tick.count()));
  result.set_seed(game.seed());
  result.set_hash(state_hash(state));
  for (const Seat seat : roster.seats()) {
    pb::Result::Fate& fate = *result.add_fates();
    fate.set_entity(static_cast<std::uint32_t>(player_entity(seat)));
    fate.set_state(std::string(name_of(state.players[index_of(seat)].fate)));
  }
  tell(message, true);
  result_ = frame_;
}

void Audience::show_member(const Member& member, const Showing& showing, std::uint32_t request) {
  if (member.away()) return;
  showing.fill(member, view_);
  encode_view(request);
  if (request == 0) {
    member.peer->send_replaceable(frame_);
  } else {
    member.peer->send(frame_);
  }
  member.peer->flush();
}

void Audience::show_spectators(const Showing& showing) {
  if (!spectators.want_frames()) return;
  showing.fill_for_spectators(view_, scratch_);
  encode_view(0);
  spectators.show(frame_, {view_.tick, view_.phase});
}

void Audience::tell(const pb::ServerMessage& message, bool grinny_too) {
  frame_.clear();
  append_frame(message, frame_);
  for (const Member& member : roster.members) {
    if (!member.away() && (member.seat || grinny_too)) member.peer->send(frame_);
  }
  spectators.tell(frame_);
}

void Audience::encode_view(std::uint32_t request) {
  snapshot_.set_id(request);
  to_proto(view_, *snapshot_.mutable_snapshot());
  frame_.clear();
  append_frame(snapshot_, frame_);
}

}  // namespace nightshift
