#include "server/session/session_registry.hpp"

#include <fmt/core.h>

#include "shared/text/log.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::session {
namespace {

void tell_left(Peer& peer, const std::string& reason) {
  pb::ServerMessage message;
  message.mutable_left()->set_reason(reason);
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
  if (policy_.grinny) welcome.add_capabilities("grinny");
  if (profiles_ != nullptr && !to_guest) welcome.add_capabilities("saves");
  if (policy_.sandbox) welcome.add_capabilities("sandbox");
  for (const std::string& mode : mode_cache_.modes()) welcome.add_modes(mode);
}

void SessionRegistry::list(pb::Sessions& list) const {
  for (const auto& [name, table] : tables_) {
    pb::Sessions::Session& entry = *list.add_sessions();
    table.session.describe(entry);
    entry.set_locked(table.lock.locked());
  }
}

void SessionRegistry::count(ops::SessionCounts& counts) const {
  counts.sessions = tables_.size();
  for (const auto& [name, table] : tables_) {
    counts.players += table.session.audience().roster.seats().size();
    counts.spectators += table.session.audience().spectators.peers().size();
  }
}

bool SessionRegistry::join(const Caller& caller, pb::Join join,
                           const std::shared_ptr<PendingLoad>& work, Instant now) {
  if (seats(caller.peer))
    throw ops::Refused(pb::Refusal::WRONG_STATE, "Leave this session before joining another.");
  const bool resumes = !join.resume_token().empty();
  join.set_session(composed(join.session()));
  if (!resumes && !start_loading(caller, join, work)) return false;
  Table& table =
      resumes ? readmit(caller, join.resume_token(), now) : admit(caller, join, *work, now);
  seating_.emplace(&caller.peer, &table);
  reschedule(table);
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
  for (auto& [name, table] : tables_) {
    table.session.stop();
    reschedule(table);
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
  Table& table = *seated.mapped();
  std::shared_ptr<Archive::Recording> recording = table.session.parting_recording(peer);
  table.session.remove(peer, now);
  settle(table);
  return recording;
}

void SessionRegistry::drop(const Peer& peer, Instant now) {
  if (!seats(peer)) return;
  Table& table = table_of(peer);
  if (kept_seats_ < policy_.max_kept_seats &&
      table.session.keep_seat(peer, now + policy_.seat_patience, now)) {
    seating_.erase(&peer);
    reschedule(table);
  } else {
    archive_.release(leave(peer, now));
  }
}

std::optional<Instant> SessionRegistry::next_due() const {
  return agenda_.empty() ? std::nullopt : std::optional(agenda_.begin()->first);
}

void SessionRegistry::run_due(Instant now, const std::function<void(Instant)>& ticked) {
  while (!agenda_.empty() && agenda_.begin()->first <= now) {
    Table& table = *agenda_.begin()->second;
    const std::vector<Peer*> stragglers = table.session.stragglers(now);
    if (stragglers.empty()) {
      if (table.session.run_due(now) && ticked) ticked(*table.due);
      settle(table);
    }
    // Removing the last straggler may close the session.
    for (Peer* straggler : stragglers) {
      archive_.release(leave(*straggler, now));
      tell_left(*straggler, "The others waited too long for your step.");
    }
  }
}

SessionRegistry::Table& SessionRegistry::table_of(const Peer& peer) {
  const auto seated = seating_.find(&peer);
  if (seated == seating_.end())
    throw ops::Refused(pb::Refusal::WRONG_STATE, "Join a session first.");
  return *seated->second;
}

void SessionRegistry::check_guest(const pb::Join& join) const {
  if (policy_.guests != GuestAccess::owners_sessions) return;
  if (join.grinny())
    throw ops::Refused(pb::Refusal::NOT_ALLOWED, "A guest cannot take Grinny's seat.");
  if (tables_.contains(join.session())) return;
  throw ops::Refused(
      pb::Refusal::NOT_ALLOWED,
      tables_.empty()
          ? "The host has not opened a shift yet."
          : fmt::format("A guest can join only the host's session, '{}'.", tables_.begin()->first));
}

// The session may have opened or closed during a wait, so each call looks afresh.
bool SessionRegistry::start_loading(const Caller& caller, const pb::Join& join,
                                    const std::shared_ptr<PendingLoad>& work) {
  check_join(join, policy_);
  if (join.spectate()) return true;
  if (caller.is_guest) check_guest(join);
  const auto found = tables_.find(join.session());
  const bool opens = found == tables_.end();
  if (opens && !work->setup && !work->refusal &&
      !mode_cache_.fetch(join.mode(), tuning_for(join, policy_), work))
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

SessionRegistry::Table& SessionRegistry::admit(const Caller& caller, const pb::Join& join,
                                               PendingLoad& work, Instant now) {
  if (join.spectate()) {
    Table& table = table_to_watch(join.session());
    table.lock.try_password(join.password(), caller.peer.usage().origin_key(), now);
    table.session.add_spectator(caller);
    return table;
  }
  const auto found = tables_.find(join.session());
  const bool opens = found == tables_.end();
  Table& table = opens ? open_table(caller.peer, join, work.setup) : found->second;
  if (!opens) {
    // The password is checked first, because a refusal over the session options reveals something
    // about them.
    table.lock.try_password(join.password(), caller.peer.usage().origin_key(), now);
    if (!join.grinny() && table.session.starts_anew_for_a_player()) check_not_draining();
    agree_options(table, join);
  }
  try {
    if (join.grinny()) {
      table.session.add_grinny(caller, now);
    } else {
      table.session.add_player(caller, join, std::exchange(work.profile, std::nullopt), now);
    }
  } catch (const ops::Refused&) {
    if (opens) tables_.erase(std::string(table.session.name()));
    throw;
  }
  if (opens) ++stats_->sessions_opened;
  return table;
}

SessionRegistry::Table& SessionRegistry::readmit(const Caller& caller, const std::string& token,
                                                 Instant now) {
  const auto found = tables_.find(session_of_token(token));
  if (found == tables_.end() || !found->second.session.knows_token(token))
    throw ops::Refused(pb::Refusal::NO_SUCH_SESSION, "That seat is no longer being kept.");
  if (Peer* displaced = found->second.session.resume(caller, token, now))
    dismiss(*displaced, "Your seat has been taken back from another connection.");
  return found->second;
}

SessionRegistry::Table& SessionRegistry::table_to_watch(const std::string& name) {
  const auto is_open = [](const auto& entry) { return !entry.second.lock.locked(); };
  auto found = name.empty() ? std::ranges::find_if(tables_, is_open) : tables_.find(name);
  if (name.empty() && found == tables_.end()) found = tables_.begin();
  if (found == tables_.end()) {
    throw ops::Refused(
        pb::Refusal::NO_SUCH_SESSION,
        name.empty() ? "Nobody is playing." : fmt::format("There is no session '{}'.", name));
  }
  if (std::ssize(found->second.session.audience().spectators.peers()) >= policy_.max_spectators) {
    throw ops::Refused(pb::Refusal::FULL, fmt::format("The limit is {} spectators in a session.",
                                                      policy_.max_spectators));
  }
  return found->second;
}

SessionRegistry::Table& SessionRegistry::open_table(Peer& peer, const pb::Join& join,
                                                    std::shared_ptr<const Setup> setup) {
  check_not_draining();
  if (std::ssize(tables_) + std::ssize(closing_) >= policy_.max_sessions) {
    throw ops::Refused(pb::Refusal::FULL, fmt::format("The server is at its limit of {} sessions.",
                                                      policy_.max_sessions));
  }
  ops::Lease lease = peer.usage().take_session();
  SessionOptions options = options_for(join, policy_, std::move(setup), archive_);
  options.stats = stats_;
  options.buffers = buffers_;
  const std::string name = join.session().empty() ? unused_name() : join.session();
  log_info(fmt::format("session '{}' opened: {}, {}", name, options.setup->files.mode,
                       options.lockstep ? "lockstep" : "real time"),
           {{"session", name}});
  Table& table = tables_.try_emplace(name, name, std::move(options), join.password()).first->second;
  table.lease = std::move(lease);
  return table;
}

void SessionRegistry::agree_options(Table& table, const pb::Join& join) const {
  Session& session = table.session;
  // Otherwise a player who meant to start a private session would end up in a public session.
  if (!join.password().empty() && !table.lock.locked()) {
    throw ops::Refused(
        pb::Refusal::WRONG_STATE,
        fmt::format("The session '{}' is already open, with no password.", session.name()));
  }
  // A client in Grinny's seat may have opened the session, and left the seed and the tick limit for
  // the first player to choose.
  SessionOptions options = session.options();
  if (!session.audience().roster.has_players()) {
    if (!options.seed && join.has_seed() && policy_.seeds) options.seed = join.seed();
    if (!options.max_ticks && join.max_ticks() > 0) options.max_ticks = Ticks(join.max_ticks());
  }
  require_same_options(session.name(), options, join);
  if (!join.grinny()) session.settle_options(std::move(options));
}

std::string SessionRegistry::unused_name() {
  while (true) {
    std::string name = fmt::format("game-{}", ++names_made_);
    if (!tables_.contains(name)) return name;
  }
}

void SessionRegistry::dismiss(Peer& peer, const std::string& reason) {
  seating_.erase(&peer);
  tell_left(peer, reason);
}

void SessionRegistry::settle(Table& table) {
  reschedule(table);
  Session& session = table.session;
  if (!session.abandoned()) return;

  const std::string reason = "The last player has left.";
  if (!closing_.contains(&table)) {
    for (const Member& member : session.audience().roster.members) dismiss(*member.peer, reason);
    session.close();
    closing_.emplace(&table, tables_.extract(session.name()));
    reschedule(table);
    log_info(fmt::format("session '{}' closed", session.name()), {{"session", session.name()}});
  }
  const Spectators& spectators = session.audience().spectators;
  if (spectators.peers().empty() || !spectators.behind()) {
    for (Peer* spectator : spectators.peers()) dismiss(*spectator, reason);
    if (table.due) agenda_.erase({*table.due, &table});
    closing_.erase(&table);
  }
}

void SessionRegistry::reschedule(Table& table) {
  const int away = table.session.audience().roster.away_count();
  kept_seats_ += away - std::exchange(table.kept_seats, away);
  const std::optional<Instant> due = table.session.due();
  if (due == table.due) return;
  // The entry's node is reused, so that a tick allocates nothing.
  auto entry = table.due ? agenda_.extract({*table.due, &table}) : decltype(agenda_)::node_type();
  table.due = due;
  if (due && entry) {
    entry.value().first = *due;
    agenda_.insert(std::move(entry));
  } else if (due) {
    agenda_.emplace(*due, &table);
  }
}

}  // namespace nightshift::session
