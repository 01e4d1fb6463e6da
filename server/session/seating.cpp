// The part of Session that handles joining and leaving, and keeps the seats of players who drop.
#include <fmt/core.h>

#include "server/session/secret.hpp"
#include "server/session/session.hpp"

namespace nightshift::session {

bool Session::starts_anew_for_a_player() const {
  if (!roster().has_players()) return !gathering_;
  return options_.match && !options_.lockstep && over();
}

void Session::add_player(const Caller& caller, const pb::Join& join,
                         std::optional<OpenedProfile> profile, Instant now) {
  const modes::Mode& mode = options_.setup->mode();
  const std::optional<sim::Seat> seat = seat_for_a_person();
  if (!seat) {
    throw ops::Refused(pb::Refusal::FULL,
                       options_.seats == 1
                           ? fmt::format("'{}' is a game for one. You can watch it.", name_)
                           : fmt::format("All {} seats in '{}' are taken.", options_.seats, name_));
  }
  if (join.replay() != pb::Join::REPLAY_NOT_NEEDED && options_.archive == nullptr)
    throw ops::Refused(pb::Refusal::NOT_ALLOWED, "This game would not be recorded.");
  if (profile && profile->writer && std::ranges::any_of(roster().members, &Member::is_guest)) {
    throw ops::Refused(
        pb::Refusal::NOT_ALLOWED,
        fmt::format("A guest has Grinny's seat in '{}', so a saved campaign needs another session.",
                    name_));
  }
  // In lockstep a kept seat would hold everyone up.
  const bool resumes = caller.abilities.resumes && !options_.lockstep;
  const std::string token = resumes ? new_resume_token(name_) : "";
  if (mode.campaign != nullptr) {
    campaign_.emplace(*mode.campaign, join, options_, std::move(profile),
                      std::bind_front(&Session::tell_of_save, this));
  } else if (join.from_save() || join.restore() > 0) {
    throw ops::Refused(pb::Refusal::BAD_VALUE,
                       fmt::format("There are no saves in {}.", mode.rules.name));
  }
  const bool first = !roster().has_players();
  const bool anew = starts_anew_for_a_player();
  const bool was_running = running();
  remove_bot(sim::player_entity(*seat));
  Member& member =
      roster().add({.peer = &caller.peer,
                    .seat = seat,
                    .inputs = InputQueue(options_.lockstep ? max_step.count() : max_queued_inputs),
                    .abilities = caller.abilities,
                    .name = join.name(),
                    .asked_name = join.name(),
                    .token = token,
                    .is_owner = is_owner(caller),
                    .limited = join.human_limits() ? std::make_unique<Limited>() : nullptr});
  if (!anew) {
    join_game(member);
  } else if (first) {
    start_game(now);
  } else {
    // A newcomer to a duel must not be shown the previous rival's result as theirs.
    start_afresh(now);
  }
  greet(member, caller.request, now);
  if (first) {
    if (roster().has_grinny()) broadcaster_.show_member(roster().members.front(), session_view());
    broadcaster_.show_spectators(session_view());
  } else {
    seats_changed(was_running, now, &member);
  }
}

// For a player who comes to a game that is already there.
void Session::join_game(Member& member) {
  if (state().paused && !pause_owed_to_) {
    const auto is_other = [&](const Member& other) { return other.seat && &other != &member; };
    const auto other = std::ranges::find_if(roster().members, is_other);
    if (other != roster().members.end()) pause_owed_to_ = other->seat;
  }
  game_->apply(sim::command::Join{*member.seat});
  renew_limits(member);
  member.played = !over() && state().players[sim::index_of(*member.seat)].fate == sim::Fate::alive;
  if (member.played) tally_.clock_in(*member.seat, member.name);
}

void Session::add_grinny(const Caller& caller, Instant now) {
  if (roster().has_grinny())
    throw ops::Refused(pb::Refusal::FULL, fmt::format("Grinny's seat in '{}' is taken.", name_));
  if (roster().has_players() && options_.spectating.restricted()) {
    throw ops::Refused(
        pb::Refusal::NOT_ALLOWED,
        fmt::format("The host of '{}' does not let others see where Grinny is.", name_));
  }
  if (caller.is_guest && campaign_ && campaign_->is_saved())
    throw ops::Refused(pb::Refusal::NOT_ALLOWED,
                       "A guest cannot take Grinny's seat in a saved campaign.");
  const Member& member = roster().add({.peer = &caller.peer,
                                       .inputs = InputQueue(0),
                                       .abilities = {.follows = caller.abilities.follows},
                                       .is_guest = caller.is_guest,
                                       .played = !game_ || !over()});
  if (!game_) set_stage();
  game_->brain().obey({});
  greet(member, caller.request, now);
  if (!roster().has_players()) broadcaster_.show_spectators(session_view());
}

void Session::add_spectator(const Caller& caller) {
  // The newcomer must not be sent events from before their arrival.
  broadcaster_.tell_events(pending_events_, session_view());
  broadcaster_.spectators.add(caller.peer, caller.abilities.follows, caller.request);
  broadcaster_.show_spectators(session_view());
}

void Session::remove(const Peer& peer, Instant now) {
  broadcaster_.spectators.remove(peer);
  if (const Member* member = roster().find(peer)) give_up(*member, now);
}

bool Session::keep_seat(const Peer& peer, Instant until, Instant now) {
  Member* member = roster().find(peer);
  if (member == nullptr || member->token.empty()) return false;
  // The seat is not kept, or the game would run on without the player who had paused it.
  if (pause_owed_to_ && member->seat != pause_owed_to_) return false;
  const bool was_running = running();
  member->peer = nullptr;
  member->kept_until = until;
  member->inputs.clear();
  seats_changed(was_running, now);
  return true;
}

Peer* Session::resume(const Caller& caller, std::string_view token, Instant now) {
  Member& member = *roster().holder_of(token);
  const bool was_running = running();
  Peer* const displaced = std::exchange(member.peer, &caller.peer);
  member.abilities = caller.abilities;
  member.inputs.clear();
  welcome(caller.peer, caller.request, member.token);
  if (over()) broadcaster_.repeat_result(caller.peer);
  broadcaster_.show_member(member, session_view());
  seats_changed(was_running, now, &member);
  return displaced;
}

bool Session::may_rest(const Peer& peer) {
  const Member* member = roster().find(peer);
  return campaign_ && !options_.lockstep && member != nullptr && member->seat;
}

void Session::close() {
  roster().members.clear();
  roster().seated_bots.clear();
  waiting_since_.reset();
  release_recordings();
  if (campaign_) campaign_->release_profile();
}

void Session::describe(pb::Sessions::Session& entry) const {
  const Spectators::DelayedFrame moment = broadcaster_.spectators.moment().value_or(
      Spectators::DelayedFrame{state().tick, state().phase});
  entry.set_name(name_);
  entry.set_mode(options_.setup->files.mode);
  entry.set_site(options_.setup->files.variant.site);
  entry.set_difficulty(options_.setup->files.variant.difficulty);
  entry.set_lockstep(options_.lockstep);
  entry.set_players(static_cast<std::uint32_t>(roster().seats().size()));
  entry.set_grinny(roster().has_grinny());
  entry.set_spectators(static_cast<std::uint32_t>(broadcaster_.spectators.peers().size()));
  entry.set_phase(static_cast<pb::Phase>(moment.phase));
  entry.set_tick(static_cast<std::uint32_t>(moment.tick.count()));
  if (const Member* host = roster().host()) entry.set_host(host->name);
  entry.set_seats(static_cast<std::uint32_t>(options_.seats));
  entry.set_gathering(gathering_);
  describe_spectating(options_.spectating, *entry.mutable_spectating());
}

// Creates a placeholder game to show until the real game starts. The placeholder never runs and is
// not recorded.
void Session::set_stage() {
  game_.emplace(options_.setup, 0, std::span<const sim::Seat>(), ReplaySink(), opening());
  for (const sim::Seat seat : roster().seats()) game_->apply(sim::command::Join{seat});
  for (Member& member : roster().members) renew_limits(member);
}

void Session::renew_limits(Member& member) {
  if (!member.limited) return;
  *member.limited = {game_->human_limits(*member.seat)};
  member.limits()->notice(state(), {});
}

// Begins another take, in the lobby if the session has one.
void Session::start_afresh(Instant now) {
  ++take_;
  if (!options_.gather) return start_game(now);
  stop_recording();
  gathering_ = true;
  pause_owed_to_.reset();
  set_stage();
  for (Member& member : roster().members) member.inputs.clear();
}

void Session::give_up(const Member& member, Instant now) {
  const bool was_running = running();
  if (member.seat) {
    game_->apply(sim::command::Leave{*member.seat});
    if (!over()) tally_.clock_out(*member.seat, state().tick);
  } else {
    game_->brain().resume_script();
  }
  if (member.seat == pause_owed_to_) pause_owed_to_.reset();
  roster().remove(member);
  abandoned_ = !roster().has_players();
  if (abandoned_) return;
  if (pause_owed_to_ && roster().seats().size() == 1) {
    pause_owed_to_.reset();
    if (!over()) game_->apply(sim::command::Pause{true});
  }
  if (options_.lockstep) run_steps(now);
  seats_changed(was_running, now);
}

void Session::greet(const Member& member, std::uint32_t request, Instant now) {
  // A newcomer gets the full time to ask for a step.
  if (waiting_since_) waiting_since_ = now;
  welcome(*member.peer, request, member.token);
  if (roster().has_players()) broadcaster_.show_member(member, session_view());
}

void Session::welcome(Peer& peer, std::uint32_t request, const std::string& token) const {
  pb::ServerMessage message = greeting().answer_to(request);
  message.mutable_joined()->set_resume_token(token);
  if (campaign_) message.mutable_joined()->set_notice(campaign_->notice());
  peer.send_message(message);
}

void Session::seats_changed(bool was_running, Instant now, const Member* newcomer) {
  // So that a solo player does not come back to a game that is already moving.
  if (roster().deserted() && !gathering_ && !over()) game_->apply(sim::command::Pause{true});
  if (running() && !was_running) clock_.restart(now);
  // In a running game the next snapshot reports the change. A lockstep bot would mistake an extra
  // snapshot for the answer to a step.
  if (running() || (options_.lockstep && !gathering_)) return;
  broadcaster_.tell_events(pending_events_, session_view());
  for (const Member& member : roster().members) {
    if (&member != newcomer) broadcaster_.show_member(member, session_view());
  }
  // Spectators keep the last tick as it was played, though the players then leave.
  if (gathering_ || !over()) broadcaster_.show_spectators(session_view());
}

}  // namespace nightshift::session
