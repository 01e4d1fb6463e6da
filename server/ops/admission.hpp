// Decides who may connect, and opens an account for each newcomer. It knows no sockets.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "server/ops/client_usage.hpp"
#include "server/ops/refused.hpp"

namespace nightshift {

// An IPv6 address, or an IPv4 one mapped into that form.
using IpAddress = std::array<unsigned char, 16>;

class Gate {
 public:
  // Telling a newcomer why costs a socket and perhaps a handshake, so only this many are told at
  // once.
  static constexpr int max_being_refused = 256;

  struct Verdict {
    Account account;
    std::optional<Refused> refusal;
  };

  Gate(const Limits& limits, std::shared_ptr<Tally> tally)
      : limits_(limits), tally_(std::move(tally)) {}

  // None if the connection is to be closed with no word.
  std::optional<Verdict> admit(const IpAddress& address, Rate::Instant now);

  std::size_t addresses_known() const { return origins_.size(); }

 private:
  std::shared_ptr<Origin> origin_of(const IpAddress& address, Rate::Instant now);

  Limits limits_;
  std::shared_ptr<Tally> tally_;
  std::shared_ptr<int> admitted_ = std::make_shared<int>();
  std::shared_ptr<int> being_refused_ = std::make_shared<int>();
  std::map<IpAddress, std::shared_ptr<Origin>> origins_;
  std::size_t tidy_at_ = 0;  // the number of origins at which the stale ones are next forgotten
};

}  // namespace nightshift
