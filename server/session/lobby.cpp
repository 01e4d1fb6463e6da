#include "server/session/lobby.hpp"

#include <fmt/core.h>

#include "shared/text/bad_input.hpp"
#include "shared/text/log.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {
namespace {

void require_allowed(bool asked, bool allowed, std::string_view what) {
  if (asked && !allowed) {
    throw Refused(pb::Refusal::NOT_ALLOWED, fmt::format("This server does not allow {}.", what));
  }
}

void tell_left(Peer& peer, const std::string& reason) {
  pb::ServerMessage message;
  message.mutable_left()->set_reason(reason);
  peer.send_message(message);
  peer.flush();
}

void require_same_terms(const std::string& name, const Terms& terms, const pb::Join& join) {
  const std::string_view mode = terms.setup->rules.mode.name;
  const auto refuse = [&](std::string_view fact) {
    throw Refused(pb::Refusal::WRONG_STATE, fmt::format("The session '{}' {}.", name, fact));
  };
  if (!join.mode().empty() && join.mode() != mode) refuse(fmt::format("is playing {}", mode));
  if (join.lockstep() != terms.lockstep)
    refuse(terms.lockstep ? "is in lockstep" : "runs in real time");
  if (join.has_seed() && join.seed() != terms.seed) refuse("has another seed");
  if (join.max_ticks() > 0 && Ticks(join.max_ticks()) != terms.max_ticks)
    refuse("has another length");
  const std::vector<TextFile>& tuning = terms.setup->files.tuning;
  const auto asked = static_cast<std::size_t>(join.tuning_size());
  if (asked >= tuning.size() || !std::ranges::equal(join.tuning(), std::span(tuning).last(asked),
                                                    {}, &pb::TextFile::text, &TextFile::text)) {
    refuse("has other tuning");
  }
}

}  // namespace

Lobby::Lobby(const Policy& policy, std::vector<std::shared_ptr<const Setup>> setups,
             Archive& archive, std::shared_ptr<Tally> tally)
    : policy_(policy), setups_(std::move(setups)), archive_(archive), tally_(std::move(tally)) {}

void Lobby::describe(pb::Welcome& welcome) const {
  welcome.set_version(protocol_version);
  if (policy_.lockstep) welcome.add_capabilities("lockstep");
  if (policy_.seeds) welcome.add_capabilities("seeds");
  if (policy_.tuning) welcome.add_capabilities("tuning");
  if (policy_.replays) welcome.add_capabilities("replays");
  if (policy_.grinny) welcome.add_capabilities("grinny");
  for (const auto& setup : setups_) welcome.add_modes(setup->files.mode);
}

void Lobby::list(pb::Sessions& list) const {
  for (const auto& [name, table] : tables_) {
    const Session& session = table.session;
    pb::Sessions::Session& entry = *list.add_sessions();
    entry.set_name(name);
    entry.set_mode(session.terms().setup->files.mode);
    entry.set_lockstep(session.terms().lockstep);
    entry.set_players(static_cast<std::uint32_t>(session.audience().seats().size()));
    entry.set_grinny(session.audience().has_grinny());
    entry.set_spectators(static_cast<std::uint32_t>(session.audience().spectators.size()));
    entry.set_phase(static_cast<pb::Phase>(session.state().phase));
    entry.set_tick(static_cast<std::uint32_t>(session.state().tick.count()));
  }
}

void Lobby::count(Census& census) const {
  census.sessions = tables_.size();
  for (const auto& [name, table] : tables_) {
    census.players += table.session.audience().seats().size();
    census.spectators += table.session.audience().spectators.size();
  }
}

void Lobby::join(Peer& peer, const pb::Join& join, bool predicts, std::uint32_t request,
                 Instant now) {
  if (seating_.contains(&peer)) {
    throw Refused(pb::Refusal::WRONG_STATE, "Leave this session before joining another.");
  }
  if (plain_text(join.session(), max_session_name_bytes) != join.session()) {
    throw Refused(pb::Refusal::BAD_VALUE,
                  fmt::format("A session's name is up to {} bytes of printable text.",
                              max_session_name_bytes));
  }
  if (join.spectate() && join.grinny())
    throw Refused(pb::Refusal::BAD_VALUE, "Ask to spectate or for Grinny's seat, but not both.");
  require_allowed(join.grinny(), policy_.grinny, "taking Grinny's seat");
  Table& table = join.spectate() ? table_to_watch(join.session()) : table_to_play(peer, join);
  if (join.spectate()) {
    table.session.add_spectator(peer, request);
  } else if (join.grinny()) {
    table.session.add_grinny(peer, request, now);
  } else {
    table.session.add_player(peer, predicts, request, now);
  }
  seating_.emplace(&peer, &table);
  reschedule(table);
}

std::shared_ptr<Archive::Recording> Lobby::leave(const Peer& peer, Instant now) {
  const auto seated = seating_.find(&peer);
  if (seated == seating_.end()) return nullptr;
  Table& table = *seated->second;
  seating_.erase(seated);
  if (table.session.remove(peer, now)) {
    reschedule(table);
    return nullptr;
  }

  const std::string name = table.session.name();
  std::vector<Peer*> others = table.session.audience().spectators;
  for (const Member& member : table.session.audience().members) others.push_back(member.peer);
  for (Peer* other : others) {
    seating_.erase(other);
    tell_left(*other, "The last player has left.");
  }
  std::shared_ptr<Archive::Recording> recording = table.session.recording();
  if (table.due) agenda_.erase({*table.due, &table});
  tables_.erase(name);
  log_info(fmt::format("session '{}' closed", name), {{"session", name}});
  return recording;
}

std::optional<Instant> Lobby::next_due() const {
  return agenda_.empty() ? std::nullopt : std::optional(agenda_.begin()->first);
}

void Lobby::run_due(Instant now, const std::function<void(Instant)>& ticked) {
  while (!agenda_.empty() && agenda_.begin()->first <= now) {
    Table& table = *agenda_.begin()->second;
    if (!table.session.terms().lockstep) {
      table.session.tick(now);
      if (ticked) ticked(agenda_.begin()->first);
      reschedule(table);
      continue;
    }
    // The last of them may take the table with them.
    for (Peer* straggler : table.session.stragglers()) {
      leave(*straggler, now);
      tell_left(*straggler, "The others waited too long for your step.");
    }
  }
}

Lobby::Table& Lobby::table_of(const Peer& peer) {
  const auto seated = seating_.find(&peer);
  if (seated == seating_.end()) throw Refused(pb::Refusal::WRONG_STATE, "Join a session first.");
  return *seated->second;
}

Lobby::Table& Lobby::table_to_watch(const std::string& name) {
  const auto found = name.empty() ? tables_.begin() : tables_.find(name);
  if (found == tables_.end()) {
    throw Refused(
        pb::Refusal::NO_SUCH_SESSION,
        name.empty() ? "Nobody is playing." : fmt::format("There is no session '{}'.", name));
  }
  if (std::ssize(found->second.session.audience().spectators) >= policy_.max_spectators) {
    throw Refused(pb::Refusal::FULL,
                  fmt::format("The limit is {} spectators in a session.", policy_.max_spectators));
  }
  return found->second;
}

Lobby::Table& Lobby::table_to_play(Peer& peer, const pb::Join& join) {
  if (const auto found = tables_.find(join.session()); found != tables_.end()) {
    Session& session = found->second.session;
    // Grinny's seat may have opened it, and left these for the first player to choose.
    Terms terms = session.terms();
    if (!session.audience().has_players()) {
      if (!terms.seed && join.has_seed() && policy_.seeds) terms.seed = join.seed();
      if (!terms.max_ticks && join.max_ticks() > 0) terms.max_ticks = Ticks(join.max_ticks());
    }
    require_same_terms(session.name(), terms, join);
    if (!join.grinny()) session.settle_terms(std::move(terms));
    return found->second;
  }
  if (std::ssize(tables_) >= policy_.max_sessions) {
    throw Refused(pb::Refusal::FULL,
                  fmt::format("The server is at its limit of {} sessions.", policy_.max_sessions));
  }
  Lease lease = peer.account().take_session();
  Terms terms = terms_for(join);
  const std::string name = join.session().empty() ? unused_name() : join.session();
  log_info(fmt::format("session '{}' opened: {}, {}", name, terms.setup->files.mode,
                       terms.lockstep ? "lockstep" : "real time"),
           {{"session", name}});
  Table& table = tables_.try_emplace(name, name, std::move(terms)).first->second;
  table.lease = std::move(lease);
  return table;
}

Terms Lobby::terms_for(const pb::Join& join) const {
  require_allowed(join.lockstep(), policy_.lockstep, "lockstep");
  require_allowed(join.has_seed(), policy_.seeds, "choosing the seed");
  require_allowed(join.tuning_size() > 0, policy_.tuning, "a client's tuning");
  const auto setup = std::ranges::find_if(setups_, [&](const auto& offered) {
    return join.mode().empty() || offered->files.mode == join.mode();
  });
  if (setup == setups_.end()) {
    throw Refused(pb::Refusal::BAD_VALUE,
                  fmt::format("This server has no mode '{}'.", plain_text(join.mode(), 64)));
  }

  Terms terms{.setup = *setup, .lockstep = join.lockstep(), .patience = policy_.lockstep_patience};
  terms.tally = tally_;
  if (join.has_seed()) terms.seed = join.seed();
  if (join.max_ticks() > 0) terms.max_ticks = Ticks(join.max_ticks());
  if (policy_.replays && !join.unrecorded()) terms.archive = &archive_;

  std::vector<TextFile> tuning;
  for (const pb::TextFile& file : join.tuning())
    tuning.push_back({plain_text(file.name()), file.text()});
  try {
    if (!tuning.empty()) terms.setup = retuned(**setup, tuning);
  } catch (const BadInput& error) {
    throw Refused(pb::Refusal::BAD_VALUE, error.what());
  }
  return terms;
}

std::string Lobby::unused_name() {
  while (true) {
    std::string name = fmt::format("game-{}", ++names_made_);
    if (!tables_.contains(name)) return name;
  }
}

void Lobby::reschedule(Table& table) {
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
