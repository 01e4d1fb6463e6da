// Client usage: what one connection has used, checked against the server's limits.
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

// The usage that all connections from one address share.
struct Origin {
  int connections = 0;
  int sessions = 0;
  Rate requests;
  std::size_t key = 0;  // a hash of the address, which outlives this record
};

// The take_ functions throw Refused if a limit would be exceeded.
class ClientUsage {
 public:
  using Instant = Rate::Instant;

  // Usage with no limits, and with server stats that nothing else shares.
  ClientUsage() = default;
  // `place` is this connection's share of the server's connection limit.
  ClientUsage(const Limits& limits, std::shared_ptr<ServerStats> stats,
              std::shared_ptr<Origin> origin, Lease place, Instant now);

  void take_connection(Instant now);
  // take_message() counts a frame or a datagram. The request inside is then counted separately.
  void take_message(std::size_t bytes, Instant now);
  void take_request(const pb::ClientMessage& request, Instant now);
  // Returns false if the packet is beyond the rate for speech, and must be dropped.
  bool admit_speech(Instant now);
  // The session keeps the lease, since a session may outlast the connection that opened it.
  Lease take_session();

  std::size_t origin_key() const { return origin_->key; }

  void note_sent(std::size_t bytes);
  void note_refusal(int code) { ++stats_->refusals[code]; }

  // Whether nothing has been sent or received for the idle limit. Call this often, because traffic
  // is timed by these calls.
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
  Rate speech_;
  bool stirred_ = false;  // there has been traffic since the last call to idle()
  Instant quiet_since_;
};

}  // namespace nightshift::ops
