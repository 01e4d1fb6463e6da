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

  // Drops the connection, and keeps the footage.
  void disconnect();

  Reception reception() const;

 private:
  void join();
  void take(const pb::ServerMessage& message, Clock::time_point now);
  void take_snapshot(const pb::ServerMessage& message);
  void close(const std::string& reason);

  Address server_;
  std::string session_;  // as it was asked for
  std::string password_;
  std::unique_ptr<net::Link> link_;
  std::optional<Clock::time_point> join_at_;  // none while in a session, or asking to be
  std::string notice_;

  std::string title_;
  std::optional<Briefing> briefing_;  // none outside a session
  std::optional<std::uint32_t> take_;
  bool decided_ = false;      // the result has come, so the next snapshot is the last
  std::deque<Event> unseen_;  // events whose snapshot has not come
  std::shared_ptr<LiveFootage> footage_;
};

}  // namespace nightshift::lab::spectate
