#include "server/session/session_registry.hpp"

#include <fmt/core.h>

#include "shared/text/log.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift {
namespace {

void tell_left(Peer& peer, const std::string& reason) {
  pb::ServerMessage message;
  message.mutable_left()->set_reason(reason);
  peer.send_message(message);
  peer.flush();
}

}  // namespace

Lobby::Lobby(const Policy& policy, Repertoire& repertoire, Archive& archive, Profiles* profiles,
             std::shared_ptr<Tally> tally)
    : policy_(policy),
      repertoire_(repertoire),
      archive_(archive),
      profiles_(profiles),
      tally_(std::move(tally)) {}

bool Lobby::is_guest(const Peer& peer, const std::string& owner_key) const {
  if (policy_.guests == GuestAccess::everything) return false;
  const bool is_owner =
      policy_.owner_key.empty() ? peer.is_own_account() : is_secret(owner_key, policy_.owner_key);
  if (!is_owner && policy_.guests == GuestAccess::nothing)
    throw Refused(pb::Refusal::NOT_ALLOWED, "This server is private to the game that started it.");
  return !is_owner;
}

void Lobby::describe(pb::Welcome& welcome, bool to_guest) const {
  welcome.set_version(protocol_version);
  if (policy_.lockstep) welcome.add_capabilities("lockstep");
  if (policy_.seeds) welcome.add_capabilities("seeds");
  if (policy_.tuning) welcome.add_capabilities("tuning");
  if (policy_.replays) welcome.add_capabilities("replays");
  if (policy_.grinny) welcome.add_capabilities("grinny");
  if (profiles_ != nullptr && !to_guest) welcome.add_capabilities("saves");
  if (policy_.sandbox) welcome.add_capabilities("sandbox");
  for (const std::string& mode : repertoire_.modes()) welcome.add_modes(mode);
}

void Lobby::list(pb::Sessions& list) const {
  for (const auto& [name, table] : tables_) {
    pb::Sessions::Session& entry = *list.add_sessions();
    table.session.describe(entry);
    entry.set_locked(table.lock.locked());
  }
}

void Lobby::count(Census& census) const {
  census.sessions = tables_.size();
  for (const auto& [name, table] : tables_) {
    census.players += table.session.audience().roster.seats().size();
    census.spectators += table.session.audience().spectators.peers().size();
  }
}

bool Lobby::join(const Caller& caller, pb::Join join, const std::shared_ptr<Groundwork>& work,
                 Instant now) {
  if (seats(caller.peer))
    throw Refused(pb::Refusal::WRONG_STATE, "Leave this session before joining another.");
  const bool resumes = !join.resume_token().empty();
  join.set_session(composed(join.session()));
  if (!resumes && !lay_groundwork(caller, join, work)) return false;
  Table& table =
      resumes ? readmit(caller, join.resume_token(), now) : admit(caller, join, *work, now);
  seating_.emplace(&caller.peer, &table);
  reschedule(table);
  return true;
}

bool Lobby::describe_save(const Caller& caller, const pb::DescribeSave& asked,
                          const std::shared_ptr<Groundwork>& work, pb::SaveSummary& summary) {
  if (work->refusal) throw Refused(*work->refusal);
  if (work->profile) {
    summary = work->profile->summary;
    return true;
  }
  profiles(caller).open(asked.profile(), asked.password(), Profiles::Purpose::read, work);
  return false;
}

void Lobby::check_not_draining() const {
  if (draining_)
    throw Refused(pb::Refusal::UNAVAILABLE,
                  "The server is shutting down, and starts no new games.");
}

void Lobby::stop() {
  drain();
  for (auto& [name, table] : tables_) {
    table.session.stop();
    reschedule(table);
  }
}

bool Lobby::has_played(const Peer& peer) const {
  const auto seated = seating_.find(&peer);
  return seated != seating_.end() && seated->second->session.has_played(peer);
}

bool Lobby::must_wait_for_archive(const Peer& peer) const {
  if (!archive_.is_behind() || !seats(peer)) return false;
  const Terms& terms = seating_.at(&peer)->session.terms();
  return terms.lockstep && terms.archive != nullptr;
}

bool Lobby::may_rest(const Peer& peer) const {
  const auto seated = seating_.find(&peer);
  return seated != seating_.end() && seated->second->session.may_rest(peer);
}

std::shared_ptr<Archive::Recording> Lobby::leave(const Peer& peer, Instant now) {
  const auto seated = seating_.extract(&peer);
  if (!seated) return nullptr;
  Table& table = *seated.mapped();
  std::shared_ptr<Archive::Recording> recording = table.session.parting_recording(peer);
  table.session.remove(peer, now);
  settle(table);
  return recording;
}

void Lobby::drop(const Peer& peer, Instant now) {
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

std::optional<Instant> Lobby::next_due() const {
  return agenda_.empty() ? std::nullopt : std::optional(agenda_.begin()->first);
}

void Lobby::run_due(Instant now, const std::function<void(Instant)>& ticked) {
  while (!agenda_.empty() && agenda_.begin()->first <= now) {
    Table& table = *agenda_.begin()->second;
    const std::vector<Peer*> stragglers = table.session.stragglers(now);
    if (stragglers.empty()) {
      if (table.session.run_due(now) && ticked) ticked(*table.due);
      settle(table);
    }
    // The last of them may take the table with them.
    for (Peer* straggler : stragglers) {
      archive_.release(leave(*straggler, now));
      tell_left(*straggler, "The others waited too long for your step.");
    }
  }
}

Lobby::Table& Lobby::table_of(const Peer& peer) {
  const auto seated = seating_.find(&peer);
  if (seated == seating_.end()) throw Refused(pb::Refusal::WRONG_STATE, "Join a session first.");
  return *seated->second;
}

void Lobby::check_guest(const pb::Join& join) const {
  if (policy_.guests != GuestAccess::owners_sessions) return;
  if (join.grinny()) throw Refused(pb::Refusal::NOT_ALLOWED, "A guest cannot take Grinny's seat.");
  if (tables_.contains(join.session())) return;
  throw Refused(pb::Refusal::NOT_ALLOWED,
                tables_.empty() ? "The host has not opened a shift yet."
                                : fmt::format("A guest can join only the host's session, '{}'.",
                                              tables_.begin()->first));
}

// The session may have opened or closed during a wait, so each call looks afresh.
bool Lobby::lay_groundwork(const Caller& caller, const pb::Join& join,
                           const std::shared_ptr<Groundwork>& work) {
  check_join(join, policy_);
  if (join.spectate()) return true;
  if (caller.is_guest) check_guest(join);
  const auto found = tables_.find(join.session());
  const bool opens = found == tables_.end();
  if (opens && !work->setup && !work->refusal &&
      !repertoire_.fetch(join.mode(), tuning_for(join, policy_), work))
    return false;
  if (work->refusal) throw Refused(*work->refusal);

  const Setup& setup = opens ? *work->setup : *found->second.session.terms().setup;
  if (work->profile || join.profile().empty() || join.grinny() || !setup.rules.mode.campaign)
    return true;
  const auto purpose = policy_.sandbox ? Profiles::Purpose::read : Profiles::Purpose::write;
  profiles(caller).open(join.profile(), join.password(), purpose, work);
  return false;
}

Profiles& Lobby::profiles(const Caller& caller) const {
  if (profiles_ == nullptr) throw Refused(pb::Refusal::NOT_ALLOWED, "This server keeps no saves.");
  if (caller.is_guest)
    throw Refused(pb::Refusal::NOT_ALLOWED, "This server keeps saves only for its owner.");
  return *profiles_;
}

Lobby::Table& Lobby::admit(const Caller& caller, const pb::Join& join, Groundwork& work,
                           Instant now) {
  if (join.spectate()) {
    Table& table = table_to_watch(join.session());
    table.lock.try_password(join.password(), caller.peer.account().origin_key(), now);
    table.session.add_spectator(caller);
    return table;
  }
  const auto found = tables_.find(join.session());
  const bool opens = found == tables_.end();
  Table& table = opens ? open_table(caller.peer, join, work.setup) : found->second;
  if (!opens) {
    // This comes first, because a refusal of the terms says something of them.
    table.lock.try_password(join.password(), caller.peer.account().origin_key(), now);
    if (!join.grinny() && table.session.starts_anew_for_a_player()) check_not_draining();
    agree_terms(table, join);
  }
  try {
    if (join.grinny()) {
      table.session.add_grinny(caller, now);
    } else {
      table.session.add_player(caller, join, std::exchange(work.profile, std::nullopt), now);
    }
  } catch (const Refused&) {
    if (opens) tables_.erase(std::string(table.session.name()));
    throw;
  }
  if (opens) ++tally_->sessions_opened;
  return table;
}

Lobby::Table& Lobby::readmit(const Caller& caller, const std::string& token, Instant now) {
  const auto found = tables_.find(session_of_token(token));
  if (found == tables_.end() || !found->second.session.knows_token(token))
    throw Refused(pb::Refusal::NO_SUCH_SESSION, "That seat is no longer being kept.");
  if (Peer* displaced = found->second.session.resume(caller, token, now))
    dismiss(*displaced, "Your seat has been taken back from another connection.");
  return found->second;
}

Lobby::Table& Lobby::table_to_watch(const std::string& name) {
  const auto is_open = [](const auto& entry) { return !entry.second.lock.locked(); };
  auto found = name.empty() ? std::ranges::find_if(tables_, is_open) : tables_.find(name);
  if (name.empty() && found == tables_.end()) found = tables_.begin();
  if (found == tables_.end()) {
    throw Refused(
        pb::Refusal::NO_SUCH_SESSION,
        name.empty() ? "Nobody is playing." : fmt::format("There is no session '{}'.", name));
  }
  if (std::ssize(found->second.session.audience().spectators.peers()) >= policy_.max_spectators) {
    throw Refused(pb::Refusal::FULL,
                  fmt::format("The limit is {} spectators in a session.", policy_.max_spectators));
  }
  return found->second;
}

Lobby::Table& Lobby::open_table(Peer& peer, const pb::Join& join,
                                std::shared_ptr<const Setup> setup) {
  check_not_draining();
  if (std::ssize(tables_) + std::ssize(closing_) >= policy_.max_sessions) {
    throw Refused(pb::Refusal::FULL,
                  fmt::format("The server is at its limit of {} sessions.", policy_.max_sessions));
  }
  Lease lease = peer.account().take_session();
  Terms terms = terms_for(join, policy_, std::move(setup), archive_);
  terms.tally = tally_;
  terms.buffers = buffers_;
  const std::string name = join.session().empty() ? unused_name() : join.session();
  log_info(fmt::format("session '{}' opened: {}, {}", name, terms.setup->files.mode,
                       terms.lockstep ? "lockstep" : "real time"),
           {{"session", name}});
  Table& table = tables_.try_emplace(name, name, std::move(terms), join.password()).first->second;
  table.lease = std::move(lease);
  return table;
}

void Lobby::agree_terms(Table& table, const pb::Join& join) const {
  Session& session = table.session;
  // Otherwise one who meant to start a private session would play on in a public one.
  if (!join.password().empty() && !table.lock.locked()) {
    throw Refused(
        pb::Refusal::WRONG_STATE,
        fmt::format("The session '{}' is already open, with no password.", session.name()));
  }
  // Grinny's seat may have opened it, and left these for the first player to choose.
  Terms terms = session.terms();
  if (!session.audience().roster.has_players()) {
    if (!terms.seed && join.has_seed() && policy_.seeds) terms.seed = join.seed();
    if (!terms.max_ticks && join.max_ticks() > 0) terms.max_ticks = Ticks(join.max_ticks());
  }
  require_same_terms(session.name(), terms, join);
  if (!join.grinny()) session.settle_terms(std::move(terms));
}

std::string Lobby::unused_name() {
  while (true) {
    std::string name = fmt::format("game-{}", ++names_made_);
    if (!tables_.contains(name)) return name;
  }
}

void Lobby::dismiss(Peer& peer, const std::string& reason) {
  seating_.erase(&peer);
  tell_left(peer, reason);
}

void Lobby::settle(Table& table) {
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

void Lobby::reschedule(Table& table) {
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

}  // namespace nightshift
