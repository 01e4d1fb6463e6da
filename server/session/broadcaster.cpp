#include "server/session/broadcaster.hpp"

#include "server/sim/state_hash.hpp"
#include "server/sim/views.hpp"
#include "shared/net/wire/views.hpp"

namespace nightshift::session {
namespace {

bool all_are_limited(const Roster& roster) {
  return std::ranges::all_of(roster.members,
                             [](const Member& member) { return !member.seat || member.limited; });
}

}  // namespace

void Broadcaster::tell_events(sim::Events& events, const SessionView& session_view) {
  tell_noticed(session_view);
  if (events.empty()) return;
  const bool all_seeing = !session_view.options.spectating.players_view;
  if (all_seeing) spectators.tell(encode(events));
  session_view.muffle(events, buffers_->view, buffers_->scratch);
  // Most batches are the same for every player, and are encoded once.
  const bool confided = std::ranges::any_of(events, &Event::hearers);
  const std::string_view for_all = confided || events.empty() ? "" : encode(events);
  std::uint32_t players = 0;
  for (const Member& member : roster.members) {
    if (!member.seat) continue;
    const EntityId player = sim::player_entity(*member.seat);
    players |= hearers::player(player);
    if (member.away() || member.limited) continue;
    if (confided) {
      sim::Events heard = events;
      sim::keep_heard(player, heard);
      if (!heard.empty()) member.peer->send(encode(heard));
    } else if (!events.empty()) {
      member.peer->send(for_all);
    }
  }
  if (!all_seeing && !all_are_limited(roster)) {
    std::erase_if(events, [&](const Event& event) {
      return event.hearers != 0 && (event.hearers & players) == 0;
    });
    if (!events.empty()) spectators.tell(encode(events));
  }
  events.clear();
}

// A game that is over has no more ticks to wait for, so the rest is told at once. If spectators
// may know only what the players do, and every player has limits, they hear what the first one
// hears.
void Broadcaster::tell_noticed(const SessionView& session_view) {
  const Ticks now = session_view.over ? Ticks::max() : session_view.game.state().tick;
  bool shares = session_view.options.spectating.players_view && all_are_limited(roster);
  for (const Member& member : roster.members) {
    bots::HumanLimits* limits = member.limits();
    if (limits == nullptr) continue;
    sim::Events noticed;
    limits->take_events(now, noticed);
    const bool shared = std::exchange(shares, false);
    if (noticed.empty()) continue;
    const std::string_view frame = encode(noticed);
    if (!member.away()) member.peer->send(frame);
    if (shared) spectators.tell(frame);
  }
}

void Broadcaster::tell_result(const Game& game, Secrecy secrecy, bool stopped) {
  const sim::State& state = game.state();
  pb::ServerMessage message;
  pb::Result& result = *message.mutable_result();
  result.set_phase(static_cast<pb::Phase>(state.phase));
  result.set_ticks(static_cast<std::uint32_t>(state.tick.count()));
  result.set_stopped(stopped);
  result.set_script_errors(static_cast<std::uint32_t>(game.script_errors().size()));
  for (const sim::Seat seat : roster.seats()) {
    pb::Result::Fate& fate = *result.add_fates();
    fate.set_entity(static_cast<std::uint32_t>(sim::player_entity(seat)));
    fate.set_state(std::string(sim::name_of(state.players[sim::index_of(seat)].fate)));
  }
  const auto frame = [&](bool sealed) {
    result.set_sealed(sealed);
    result.set_seed(sealed ? 0 : game.seed());
    result.set_hash(sealed ? 0 : sim::state_hash(state));
    return std::string(encode(message));
  };
  result_ = frame(secrecy == Secrecy::from_all);
  const std::string for_onlookers = secrecy == Secrecy::from_onlookers ? frame(true) : result_;
  for (const Member& member : roster.members) {
    if (!member.away() && (!stopped || member.abilities.stops))
      member.peer->send(member.seat ? result_ : for_onlookers);
  }
  if (!stopped) spectators.tell(for_onlookers);
}

void Broadcaster::tell_players(const Event& event) {
  const std::string_view frame = encode(sim::Events{event});
  for (const Member& member : roster.members) {
    if (member.away() || !member.seat) continue;
    member.peer->send(frame);
    member.peer->flush();
  }
}

void Broadcaster::show_member(const Member& member, const SessionView& session_view,
                              std::uint32_t request) {
  if (member.away()) return;
  session_view.fill(member, buffers_->view);
  const std::string_view frame = encode(buffers_->view, request);
  if (request == 0) {
    member.peer->send_replaceable(frame);
  } else {
    member.peer->send(frame);
  }
  member.peer->flush();
}

void Broadcaster::show_spectators(const SessionView& session_view) {
  if (!spectators.want_frames()) return;
  View& view = buffers_->view;
  session_view.fill_for_spectators(view, buffers_->scratch);
  spectators.show(encode(view, 0), {view.tick, view.phase});
}

std::string_view Broadcaster::encode(const pb::ServerMessage& message) {
  buffers_->frame.clear();
  net::append_frame(message, buffers_->frame);
  return buffers_->frame;
}

std::string_view Broadcaster::encode(const sim::Events& events) {
  pb::ServerMessage message;
  for (const Event& event : events) net::to_proto(event, *message.mutable_events()->add_events());
  return encode(message);
}

std::string_view Broadcaster::encode(const View& view, std::uint32_t request) {
  buffers_->snapshot.set_id(request);
  net::to_proto(view, *buffers_->snapshot.mutable_snapshot());
  return encode(buffers_->snapshot);
}

}  // namespace nightshift::session
