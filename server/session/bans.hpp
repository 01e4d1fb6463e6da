// Keeps the players whom a host has kicked from walking straight back in.
//
// A server knows a client only by its address, which everyone behind one router shares. So while
// another player uses the same address, a first kick bars only the kicked player's name there.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/session/peer.hpp"

namespace nightshift::session {

class Bans {
 public:
  static constexpr std::chrono::minutes length{5};

  // `origin` stands for an address, and `name` is as a join gave it.
  void add(std::size_t origin, std::string_view name, bool is_shared, Instant now);
  // Throws Refused if such a client is barred.
  void check(std::size_t origin, std::string_view name, Instant now) const;

 private:
  struct Ban {
    std::optional<std::string> name;  // with none, the whole address is barred
    Instant until;
  };

  std::map<std::size_t, Ban> by_origin_;
};

}  // namespace nightshift::session
