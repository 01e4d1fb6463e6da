// All of a server's sessions: who is in which, and which is due to run next.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "server/session/policy.hpp"
#include "server/session/session.hpp"

namespace nightshift {

// The functions that take a request throw Refused.
class Lobby {
 public:
  // There is a setup for each mode on offer; the first is the default.
  Lobby(const Policy& policy, std::vector<std::shared_ptr<const Setup>> setups, Archive& archive,
        std::shared_ptr<Tally> tally = std::make_shared<Tally>());

  void describe(pb::Welcome& welcome) const;
  void list(pb::Sessions& list) const;
  void count(Census& census) const;

  void join(Peer& peer, const pb::Join& join, bool predicts, std::uint32_t request, Instant now);

  // Does nothing if the peer is in no session. A session closes when its last player leaves, and
  // then this returns the recording of its last game, if it has one.
  std::shared_ptr<Archive::Recording> leave(const Peer& peer, Instant now);

  // Hands the peer's session to `action`, and then notes when that is next due.
  template <typename Action>
  void in_session(const Peer& peer, Action action) {
    Table& table = table_of(peer);
    action(table.session);
    reschedule(table);
  }

  std::optional<Instant> next_due() const;
  // `ticked` is told, after each real-time tick, when that was due.
  void run_due(Instant now, const std::function<void(Instant)>& ticked = {});

  Archive& archive() const { return archive_; }

 private:
  struct Table {
    Table(const std::string& name, Terms terms) : session(name, std::move(terms)) {}
    Session session;
    std::optional<Instant> due;  // its key in the agenda
    Lease lease;                 // against the limit for the address that opened it
  };

  Table& table_of(const Peer& peer);
  Table& table_to_watch(const std::string& name);
  Table& table_to_play(Peer& peer, const pb::Join& join);
  Terms terms_for(const pb::Join& join) const;
  std::string unused_name();
  void reschedule(Table& table);

  Policy policy_;
  std::vector<std::shared_ptr<const Setup>> setups_;
  Archive& archive_;
  std::shared_ptr<Tally> tally_;
  std::map<std::string, Table> tables_;
  std::unordered_map<const Peer*, Table*> seating_;
  std::set<std::pair<Instant, Table*>> agenda_;
  std::uint64_t names_made_ = 0;
};

}  // namespace nightshift
