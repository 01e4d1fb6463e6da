// What one connection has used, held against the server's limits.
#pragma once

#include <memory>

#include "server/ops/lease.hpp"
#include "server/ops/limits.hpp"
#include "server/ops/rate.hpp"
#include "server/ops/server_stats.hpp"

namespace nightshift::pb {
class ClientMessage;
}

namespace nightshift::ops {

// What the connections from one address have between them.
struct Origin {
  int connections = 0;
  int sessions = 0;
  Rate requests;
  std::size_t key = 0;  // a hash of the address, which outlives this record
};

// The functions that take something throw Refused if it is past a limit.
class ClientUsage {
 public:
  using Instant = Rate::Instant;

  // With no limits, and a tally of its own.
  ClientUsage() = default;
  // `place` is the connection's among all of the server's.
  ClientUsage(const Limits& limits, std::shared_ptr<ServerStats> stats,
              std::shared_ptr<Origin> origin, Lease place, Instant now);

  void take_connection(Instant now);
  // A frame or a datagram; and then the request that it turns out to hold.
  void take_message(std::size_t bytes, Instant now);
  void take_request(const pb::ClientMessage& request, Instant now);
  // The session keeps this, since it may outlast the connection that opened it.
  Lease take_session();

  std::size_t origin_key() const { return origin_->key; }

  void note_sent(std::size_t bytes);
  void note_refusal(int code) { ++stats_->refusals[code]; }

  // Whether nothing has passed either way for the limit. Ask often: that is how it tells the time.
  bool idle(Instant now);

 private:
  void take_costly(Instant now);

  Limits limits_;
  std::shared_ptr<ServerStats> stats_ = std::make_shared<ServerStats>();
  std::shared_ptr<Origin> origin_ = std::make_shared<Origin>();
  Lease place_;
  Lease place_of_origin_;
  Rate messages_;
  Rate bytes_;
  bool stirred_ = false;  // since idle() was last asked
  Instant quiet_since_;
};

}  // namespace nightshift::ops
