// A greeting: what a Joined tells everyone who comes to a session, or follows it to another game.
#pragma once

#include "server/session/session_options.hpp"

namespace nightshift::session {

// It is much smaller than its message, which holds the whole level.
struct Greeting {
  std::string session;
  std::uint64_t session_id = 0;
  bool lockstep = false;
  std::shared_ptr<const Setup> setup;
  Spectating spectating;

  pb::ServerMessage answer_to(std::uint32_t request) const;
};

}  // namespace nightshift::session
