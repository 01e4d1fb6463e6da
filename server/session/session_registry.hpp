// The session registry: all of a server's sessions, which client is in which, and which session is
// due to run next.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "server/session/mode_cache.hpp"
#include "server/session/secret.hpp"
#include "server/session/session.hpp"

namespace nightshift::session {

// The functions that take a request throw Refused.
class SessionRegistry {
 public:
  // With no `profiles`, nothing is saved.
  SessionRegistry(const Policy& policy, ModeCache& mode_cache, Archive& archive,
                  Profiles* profiles = nullptr,
                  std::shared_ptr<ops::ServerStats> stats = std::make_shared<ops::ServerStats>());

  // Whether a client that shows this key is only a guest. Throws Refused if the client is not
  // allowed even as a guest.
  bool is_guest(const Peer& peer, const std::string& owner_key) const;

  void describe(pb::Welcome& welcome, bool to_guest) const;
  void list(pb::Sessions& list) const;
  void count(ops::SessionCounts& counts) const;

  // These return false if they must first wait for another thread. Once that thread has woken
  // `work`, call them again with the same arguments.
  bool join(const Caller& caller, pb::Join join, const std::shared_ptr<PendingLoad>& work,
            Instant now);
  bool interact(const Caller& caller, const pb::Interaction& asked,
                const std::shared_ptr<PendingLoad>& work, Instant now);
  bool describe_save(const Caller& caller, const pb::DescribeSave& asked,
                     const std::shared_ptr<PendingLoad>& work, pb::SaveSummary& summary);

  // From now on, games start only in sessions that are already gathering players.
  void drain() { draining_ = true; }
  bool draining() const { return draining_; }
  // Drains, and ends every running game as it stands.
  void stop();

  bool seats(const Peer& peer) const { return seating_.contains(&peer); }
  // Whether the peer is playing a game that lasts for hours, and so may leave it paused for a long
  // time.
  bool may_rest(const Peer& peer) const;
  bool has_played(const Peer& peer) const;
  // Whether the peer is playing a recorded lockstep game and must wait for the archive to catch up.
  bool must_wait_for_archive(const Peer& peer) const;

  // Does nothing if the peer is in no session. A session closes when its last player leaves.
  // Returns the recording that the peer may still download, if any.
  std::shared_ptr<Archive::Recording> leave(const Peer& peer, Instant now);

  // Call this when a connection has ended. The peer leaves its session, unless its seat can be kept
  // for a while.
  void drop(const Peer& peer, Instant now);

  // Passes the peer's session to `action`, and then reschedules the session.
  template <typename Action>
  void in_session(const Peer& peer, Action action) {
    HostedSession& hosted = session_of(peer);
    action(hosted.session);
    settle(hosted);
  }

  std::optional<Instant> next_due() const;
  // After each real-time tick, `ticked` is called with the time at which the tick was due.
  void run_due(Instant now, const std::function<void(Instant)>& ticked = {});

  Archive& archive() const { return archive_; }

 private:
  struct HostedSession {
    HostedSession(const std::string& name, SessionOptions options, const std::string& password)
        : session(name, std::move(options)), lock(password) {}
    Session session;
    Lock lock;
    std::optional<Instant> due;  // its key in the agenda
    ops::Lease lease;            // against the limit for the address that opened it
    int kept_seats = 0;          // this session's share of the registry's count
  };
  using Tables = std::map<std::string, HostedSession>;

  void check_not_draining() const;
  void check_guest(const pb::Join& join) const;
  bool start_loading(const Caller& caller, const pb::Join& join,
                     const std::shared_ptr<PendingLoad>& work);
  Profiles& profiles(const Caller& caller) const;
  HostedSession& admit(const Caller& caller, const pb::Join& join, PendingLoad& work, Instant now);
  HostedSession& readmit(const Caller& caller, const std::string& token, Instant now);
  HostedSession& session_of(const Peer& peer);
  HostedSession& session_to_watch(const std::string& name);
  HostedSession& open_session(Peer& peer, const pb::Join& join, std::shared_ptr<const Setup> setup);
  void agree_options(HostedSession& hosted, const pb::Join& join) const;
  std::string unused_name();
  void dismiss(Peer& peer, std::string_view reason);
  // Reschedules or closes a session that someone may have left.
  void settle(HostedSession& hosted);
  void reschedule(HostedSession& hosted);

  Policy policy_;
  ModeCache& mode_cache_;
  Archive& archive_;
  Profiles* profiles_;
  std::shared_ptr<ops::ServerStats> stats_;
  std::shared_ptr<ViewBuffers> buffers_ = std::make_shared<ViewBuffers>();
  BotQuota bot_quota_{policy_.max_bots};
  Tables sessions_;
  // Closed sessions that are still showing the end to delayed spectators. Their names are free for
  // reuse.
  std::map<const HostedSession*, Tables::node_type> closing_;
  std::unordered_map<const Peer*, HostedSession*> seating_;
  std::set<std::pair<Instant, HostedSession*>> agenda_;
  std::uint64_t names_made_ = 0;
  int kept_seats_ = 0;
  bool draining_ = false;
};

}  // namespace nightshift::session
