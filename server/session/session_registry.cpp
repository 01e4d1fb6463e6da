#include "server/session/session_registry.hpp"

#include <fmt/core.h>

#include "shared/text/log.hpp"
#include "shared/text/unicode.hpp"
#include "shared/world/lobby_kinds.hpp"

namespace nightshift::session {
namespace {

void tell_left(Peer& peer, std::string_view reason) {
  pb::ServerMessage message;
  message.mutable_left()->set_reason(std::string(reason));
  peer.send_message(message);
  peer.flush();
}

}  // namespace

SessionRegistry::SessionRegistry(const Policy& policy, ModeCache& mode_cache, Archive& archive,
                                 Profiles* profiles, std::shared_ptr<ops::ServerStats> stats)
    : policy_(policy),
      mode_cache_(mode_cache),
      archive_(archive),
      profiles_(profiles),
      stats_(std::move(stats)) {}

bool SessionRegistry::is_guest(const Peer& peer, const std::string& owner_key) const {
  if (policy_.guests == GuestAccess::everything) return false;
  const bool is_owner =
      policy_.owner_key.empty() ? peer.is_own_account() : is_secret(owner_key, policy_.owner_key);
  if (!is_owner && policy_.guests == GuestAccess::nothing)
    throw ops::Refused(pb::Refusal::NOT_ALLOWED,
                       "This server is private to the game that started it.");
  return !is_owner;
}

void SessionRegistry::describe(pb::Welcome& welcome, bool to_guest) const {
  welcome.set_version(net::protocol_version);
  if (policy_.lockstep) welcome.add_capabilities("lockstep");
  if (policy_.seeds) welcome.add_capabilities("seeds");
  if (policy_.tuning) welcome.add_capabilities("tuning");
  if (policy_.replays) welcome.add_capabilities("replays");
  if (policy_.voice) welcome.add_capabilities(std::string(net::capability::voice));
  if (policy_.grinny) welcome.add_capabilities("grinny");
  if (profiles_ != nullptr && !to_guest) welcome.add_capabilities("saves");
  if (policy_.sandbox) welcome.add_capabilities("sandbox");
  welcome.add_capabilities("human_limits");
  welcome.add_capabilities(std::string(net::capability::chat));
  for (const std::string& mode : mode_cache_.modes()) welcome.add_modes(mode);
}

void SessionRegistry::list(pb::Sessions& list) const {
  for (const auto& [name, hosted] : sessions_) {
    pb::Sessions::Session& entry = *list.add_sessions();
    hosted.session.describe(entry);
    entry.set_locked(hosted.lock.locked());
  }
}

void SessionRegistry::count(ops::SessionCounts& counts) const {
  counts.sessions = sessions_.size();
  for (const auto& [name, hosted] : sessions_) {
    counts.players += hosted.session.broadcaster().roster.seats().size();
    counts.spectators += hosted.session.broadcaster().spectators.peers().size();
  }
}

bool SessionRegistry::join(const Caller& caller, pb::Join join,
                           const std::shared_ptr<PendingLoad>& work, Instant now) {
  if (seats(caller.peer))
    throw ops::Refused(pb::Refusal::WRONG_STATE, "Leave this session before joining another.");
  const bool resumes = !join.resume_token().empty();
  join.set_session(composed(join.session()));
  if (!resumes && !start_loading(caller, join, work)) return false;
  HostedSession& hosted =
      resumes ? readmit(caller, join.resume_token(), now) : admit(caller, join, *work, now);
  seating_.emplace(&caller.peer, &hosted);
  reschedule(hosted);
  return true;
}

bool SessionRegistry::interact(const Caller& caller, const pb::Interaction& asked,
                               const std::shared_ptr<PendingLoad>& work, Instant now) {
  if (sets_up_a_game(asked.kind())) check_not_draining();
  HostedSession& hosted = session_of(caller.peer);
  Session& session = hosted.session;
  // Players come and go during a wait, so each call checks the offer afresh.
  if (const std::optional<SetupName> wanted = session.setup_wanted(caller.peer, asked)) {
    if (!work->setup && !work->refusal &&
        !mode_cache_.fetch(wanted->mode, wanted->variant, session.options().tuning, work, true))
      return false;
    if (work->refusal) throw ops::Refused(*work->refusal);
    session.change_setup(caller, work->setup, now);
  } else {
    session.interact(caller.peer, asked, caller.request, now);
  }
  settle(hosted);
  return true;
}

bool SessionRegistry::describe_save(const Caller& caller, const pb::DescribeSave& asked,
                                    const std::shared_ptr<PendingLoad>& work,
                                    pb::SaveSummary& summary) {
  if (work->refusal) throw ops::Refused(*work->refusal);
  if (work->profile) {
    summary = work->profile->summary;
    return true;
  }
  profiles(caller).open(asked.profile(), asked.password(), Profiles::Purpose::read, work);
  return false;
}

void SessionRegistry::check_not_draining() const {
  if (draining_)
    throw ops::Refused(pb::Refusal::UNAVAILABLE,
                       "The server is shutting down, and starts no new games.");
}

void SessionRegistry::stop() {
  drain();
  for (auto& [name, hosted] : sessions_) {
    hosted.session.stop();
    reschedule(hosted);
  }
}

bool SessionRegistry::has_played(const Peer& peer) const {
  const auto seated = seating_.find(&peer);
  return seated != seating_.end() && seated->second->session.has_played(peer);
}

bool SessionRegistry::must_wait_for_archive(const Peer& peer) const {
  if (!archive_.is_behind() || !seats(peer)) return false;
  const SessionOptions& options = seating_.at(&peer)->session.options();
  return options.lockstep && options.archive != nullptr;
}

bool SessionRegistry::may_rest(const Peer& peer) const {
  const auto seated = seating_.find(&peer);
  return seated != seating_.end() && seated->second->session.may_rest(peer);
}

std::shared_ptr<Archive::Recording> SessionRegistry::leave(const Peer& peer, Instant now) {
  const auto seated = seating_.extract(&peer);
  if (!seated) return nullptr;
  HostedSession& hosted = *seated.mapped();
  std::shared_ptr<Archive::Recording> recording = hosted.session.parting_recording(peer);
  hosted.session.remove(peer, now);
  settle(hosted);
  return recording;
}

void SessionRegistry::drop(const Peer& peer, Instant now) {
  if (!seats(peer)) return;
  HostedSession& hosted = session_of(peer);
  if (kept_seats_ < policy_.max_kept_seats &&
      hosted.session.keep_seat(peer, now + policy_.seat_patience, now)) {
    seating_.erase(&peer);
    reschedule(hosted);
  } else {
    archive_.release(leave(peer, now));
  }
}

std::optional<Instant> SessionRegistry::next_due() const {
  return agenda_.empty() ? std::nullopt : std::optional(agenda_.begin()->first);
}

void SessionRegistry::run_due(Instant now, const std::function<void(Instant)>& ticked) {
  while (!agenda_.empty() && agenda_.begin()->first <= now) {
    HostedSession& hosted = *agenda_.begin()->second;
    const std::vector<Peer*> stragglers = hosted.session.stragglers(now);
    if (stragglers.empty()) {
      if (hosted.session.run_due(now) && ticked) ticked(*hosted.due);
      settle(hosted);
    }
    // Removing the last straggler may close the session.
    for (Peer* straggler : stragglers) {
      archive_.release(leave(*straggler, now));
      tell_left(*straggler, "The others waited too long for your step.");
    }
  }
}

SessionRegistry::HostedSession& SessionRegistry::session_of(const Peer& peer) {
  const auto seated = seating_.find(&peer);
  if (seated == seating_.end())
    throw ops::Refused(pb::Refusal::WRONG_STATE, "Join a session first.");
  return *seated->second;
}

void SessionRegistry::check_guest(const pb::Join& join) const {
  if (policy_.guests != GuestAccess::owners_sessions) return;
  if (join.grinny())
    throw ops::Refused(pb::Refusal::NOT_ALLOWED, "A guest cannot take Grinny's seat.");
  if (sessions_.contains(join.session())) return;
  throw ops::Refused(pb::Refusal::NOT_ALLOWED,
                     sessions_.empty()
                         ? "The host has not opened a shift yet."
                         : fmt::format("A guest can join only the host's session, '{}'.",
                                       sessions_.begin()->first));
}

// The session may have opened or closed during a wait, so each call looks afresh.
bool SessionRegistry::start_loading(const Caller& caller, const pb::Join& join,
                                    const std::shared_ptr<PendingLoad>& work) {
  check_join(join, policy_);
  if (join.spectate()) return true;
  if (caller.is_guest) check_guest(join);
  const auto found = sessions_.find(join.session());
  const bool opens = found == sessions_.end();
  if (opens && !work->setup && !work->refusal &&
      !mode_cache_.fetch(join.mode(), {join.choices().site(), join.choices().difficulty()},
                         tuning_for(join, policy_), work, join.gather()))
    return false;
  if (work->refusal) throw ops::Refused(*work->refusal);

  const Setup& setup = opens ? *work->setup : *found->second.session.options().setup;
  if (work->profile || join.profile().empty() || join.grinny() || setup.mode().campaign == nullptr)
    return true;
  const auto purpose = policy_.sandbox ? Profiles::Purpose::read : Profiles::Purpose::write;
  profiles(caller).open(join.profile(), join.password(), purpose, work);
  return false;
}

Profiles& SessionRegistry::profiles(const Caller& caller) const {
  if (profiles_ == nullptr)
    throw ops::Refused(pb::Refusal::NOT_ALLOWED, "This server keeps no saves.");
  if (caller.is_guest)
    throw ops::Refused(pb::Refusal::NOT_ALLOWED, "This server keeps saves only for its owner.");
  return *profiles_;
}

SessionRegistry::HostedSession& SessionRegistry::admit(const Caller& caller, const pb::Join& join,
                                                       PendingLoad& work, Instant now) {
  if (join.spectate()) {
    HostedSession& hosted = session_to_watch(join.session());
    hosted.lock.try_password(join.password(), caller.peer.usage().origin_key(), now);
    hosted.session.check_ban(caller, join, now);
    hosted.session.add_spectator(caller);
    return hosted;
  }
  const auto found = sessions_.find(join.session());
  const bool opens = found == sessions_.end();
  HostedSession& hosted = opens ? open_session(caller.peer, join, work.setup) : found->second;
  if (!opens) {
    // The password is checked first, because a refusal over the session options reveals something
    // about them.
    hosted.lock.try_password(join.password(), caller.peer.usage().origin_key(), now);
    hosted.session.check_ban(caller, join, now);
    if (!join.grinny() && hosted.session.starts_anew_for_a_player()) check_not_draining();
    agree_options(hosted, join);
  }
  try {
    if (join.grinny()) {
      hosted.session.add_grinny(caller, now);
    } else {
      hosted.session.add_player(caller, join, std::exchange(work.profile, std::nullopt), now);
    }
  } catch (const ops::Refused&) {
    if (opens) sessions_.erase(std::string(hosted.session.name()));
    throw;
  }
  if (opens) ++stats_->sessions_opened;
  return hosted;
}

SessionRegistry::HostedSession& SessionRegistry::readmit(const Caller& caller,
                                                         const std::string& token, Instant now) {
  const auto found = sessions_.find(session_of_token(token));
  if (found == sessions_.end() || !found->second.session.knows_token(token))
    throw ops::Refused(pb::Refusal::NO_SUCH_SESSION, "That seat is no longer being kept.");
  if (Peer* displaced = found->second.session.resume(caller, token, now))
    dismiss(*displaced, "Your seat has been taken back from another connection.");
  return found->second;
}

SessionRegistry::HostedSession& SessionRegistry::session_to_watch(const std::string& name) {
  const auto is_open = [](const auto& entry) { return !entry.second.lock.locked(); };
  auto found = name.empty() ? std::ranges::find_if(sessions_, is_open) : sessions_.find(name);
  if (name.empty() && found == sessions_.end()) found = sessions_.begin();
  if (found == sessions_.end()) {
    throw ops::Refused(
        pb::Refusal::NO_SUCH_SESSION,
        name.empty() ? "Nobody is playing." : fmt::format("There is no session '{}'.", name));
  }
  if (std::ssize(found->second.session.broadcaster().spectators.peers()) >=
      policy_.max_spectators) {
    throw ops::Refused(pb::Refusal::FULL, fmt::format("The limit is {} spectators in a session.",
                                                      policy_.max_spectators));
  }
  return found->second;
}

SessionRegistry::HostedSession& SessionRegistry::open_session(Peer& peer, const pb::Join& join,
                                                              std::shared_ptr<const Setup> setup) {
  check_not_draining();
  if (std::ssize(sessions_) + std::ssize(closing_) >= policy_.max_sessions) {
    throw ops::Refused(pb::Refusal::FULL, fmt::format("The server is at its limit of {} sessions.",
                                                      policy_.max_sessions));
  }
  ops::Lease lease = peer.usage().take_session();
  SessionOptions options = options_for(join, policy_, std::move(setup), archive_);
  options.modes = mode_cache_.modes();
  options.stats = stats_;
  options.buffers = buffers_;
  options.bot_quota = bot_quota_;
  const std::string name = join.session().empty() ? unused_name() : join.session();
  log_info(fmt::format("session '{}' opened: {}, {}", name, options.setup->files.mode,
                       options.lockstep ? "lockstep" : "real time"),
           {{"session", name}});
  HostedSession& hosted =
      sessions_.try_emplace(name, name, std::move(options), join.password()).first->second;
  hosted.lease = std::move(lease);
  return hosted;
}

void SessionRegistry::agree_options(HostedSession& hosted, const pb::Join& join) const {
  Session& session = hosted.session;
  // Otherwise a player who meant to start a private session would end up in a public session.
  if (!join.password().empty() && !hosted.lock.locked()) {
    throw ops::Refused(
        pb::Refusal::WRONG_STATE,
        fmt::format("The session '{}' is already open, with no password.", session.name()));
  }
  // A client in Grinny's seat may have opened the session, and left the seed and the tick limit for
  // the first player to choose.
  SessionOptions options = session.options();
  if (!session.broadcaster().roster.has_players()) {
    if (!options.seed && join.has_seed() && policy_.seeds) options.seed = join.seed();
    if (!options.max_ticks && join.max_ticks() > 0) options.max_ticks = Ticks(join.max_ticks());
  }
  require_same_options(session.name(), options, join);
  if (!join.grinny()) session.settle_options(std::move(options));
}

std::string SessionRegistry::unused_name() {
  while (true) {
    std::string name = fmt::format("game-{}", ++names_made_);
    if (!sessions_.contains(name)) return name;
  }
}

void SessionRegistry::dismiss(Peer& peer, std::string_view reason) {
  seating_.erase(&peer);
  tell_left(peer, reason);
}

void SessionRegistry::settle(HostedSession& hosted) {
  reschedule(hosted);
  Session& session = hosted.session;
  for (const auto& [peer, reason] : session.take_dismissals()) dismiss(*peer, reason);
  if (!session.abandoned()) return;

  const std::string reason = "The last player has left.";
  if (!closing_.contains(&hosted)) {
    for (const Member& member : session.broadcaster().roster.members) dismiss(*member.peer, reason);
    session.close();
    closing_.emplace(&hosted, sessions_.extract(session.name()));
    reschedule(hosted);
    log_info(fmt::format("session '{}' closed", session.name()), {{"session", session.name()}});
  }
  const Spectators& spectators = session.broadcaster().spectators;
  if (spectators.peers().empty() || !spectators.behind()) {
    for (Peer* spectator : spectators.peers()) dismiss(*spectator, reason);
    if (hosted.due) agenda_.erase({*hosted.due, &hosted});
    closing_.erase(&hosted);
  }
}

void SessionRegistry::reschedule(HostedSession& hosted) {
  const int away = hosted.session.broadcaster().roster.away_count();
  kept_seats_ += away - std::exchange(hosted.kept_seats, away);
  const std::optional<Instant> due = hosted.session.due();
  if (due == hosted.due) return;
  // The entry's node is reused, so that a tick allocates nothing.
  auto entry =
      hosted.due ? agenda_.extract({*hosted.due, &hosted}) : decltype(agenda_)::node_type();
  hosted.due = due;
  if (due && entry) {
    entry.value().first = *due;
    agenda_.insert(std::move(entry));
  } else if (due) {
    agenda_.emplace(*due, &hosted);
  }
}

}  // namespace nightshift::session
