// Admission: decides who may connect, and creates a ClientUsage for each new connection. It uses no
// sockets.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "server/ops/client_usage.hpp"
#include "server/ops/refused.hpp"

namespace nightshift::ops {

// An IPv6 address, or an IPv4 one mapped into that form.
using IpAddress = std::array<unsigned char, 16>;

class Admission {
 public:
  // Telling a client why it is refused costs a socket and perhaps a handshake, so only this many
  // clients are told at once.
  static constexpr int max_being_refused = 256;

  struct Verdict {
    ClientUsage usage;
    std::optional<Refused> refusal;
  };

  Admission(const Limits& limits, std::shared_ptr<ServerStats> stats)
      : limits_(limits), stats_(std::move(stats)) {}

  // Returns none if the connection is to be closed without a reply.
  std::optional<Verdict> admit(const IpAddress& address, Rate::Instant now);

  std::size_t addresses_known() const { return origins_.size(); }

 private:
  std::shared_ptr<Origin> origin_of(const IpAddress& address, Rate::Instant now);

  Limits limits_;
  std::shared_ptr<ServerStats> stats_;
  std::shared_ptr<int> admitted_ = std::make_shared<int>();
  std::shared_ptr<int> being_refused_ = std::make_shared<int>();
  std::map<IpAddress, std::shared_ptr<Origin>> origins_;
  std::size_t tidy_at_ = 0;  // stale origins are next removed when there are this many origins
};

}  // namespace nightshift::ops
