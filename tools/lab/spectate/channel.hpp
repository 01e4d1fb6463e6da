// Spectates one session of a server, game after game, and keeps the footage.
#pragma once

#include "shared/net/link.hpp"
#include "tools/lab/spectate/expiring_cache.hpp"
#include "tools/lab/spectate/source.hpp"

namespace nightshift::lab::spectate {

class LiveFootage;

class Channel {
 public:
  Channel(Address server, std::string session, std::string password);
  Channel(Channel&&) = default;
  Channel& operator=(Channel&&) = default;
  ~Channel();

  // Connects if need be. Throws LinkError or BadMessage.
  void update(Clock::time_point now);

  // Drops the connection, and keeps the footage, which goes on if the game is found again.
  void disconnect();

  // A channel that has been refused tries again only while this is being called.
  Reception receive(Clock::time_point now);

  // Whether the server has said that there is nothing to watch here.
  bool is_refused() const { return !briefing_ && !notice_.empty(); }

 private:
  void join();
  void take(const pb::ServerMessage& message, Clock::time_point now);
  void take_snapshot(const pb::ServerMessage& message);
  void close(const std::string& reason);

  Address server_;
  std::string session_;
  std::string password_;
  std::unique_ptr<net::Link> link_;
  std::optional<Clock::time_point> join_at_;  // none while in a session, or asking to be
  Clock::time_point received_at_;
  std::string notice_;

  std::optional<Briefing> briefing_;  // none outside a session
  std::uint64_t session_id_ = 0;
  std::optional<std::uint32_t> take_;  // of the footage; none if that is of another session
  bool cut_off_ = false;               // the footage stopped in mid-game
  bool decided_ = false;               // the result has come, so the next snapshot is the last
  std::deque<Event> unseen_;           // events whose snapshot has not come
  std::shared_ptr<LiveFootage> footage_;
};

}  // namespace nightshift::lab::spectate
