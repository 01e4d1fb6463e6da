// A test client whose game runs in lockstep, and so lasts exactly as long as the test wants.
#pragma once

#include "proto/protocol.pb.h"
#include "shared/net/link.hpp"
#include "tests/support/running_server.hpp"

namespace nightshift {

class Guest {
 public:
  explicit Guest(const Address& server) : link_(server, {}) {}
  Guest(const Address& server, const std::string& session) : Guest(server) {
    if (!join(session).has_joined()) throw std::runtime_error("could not join " + session);
  }

  pb::ServerMessage ask(pb::ClientMessage request) {
    request.set_id(++asked_);
    link_.send(request);
    pb::ServerMessage answer;
    while (answer.id() != asked_) answer = next();
    return answer;
  }

  pb::ServerMessage join(const std::string& session, bool spectate = false) {
    pb::ClientMessage request;
    request.mutable_join()->set_session(session);
    request.mutable_join()->set_lockstep(!spectate);
    request.mutable_join()->set_spectate(spectate);
    return ask(request);
  }

  // Grinny catches a player who stands still.
  void play_to_the_end() {
    pb::ClientMessage request;
    request.mutable_step()->set_ticks(600);
    for (pb::ServerMessage answer; answer.snapshot().phase() != pb::PHASE_LOST;) {
      answer = ask(request);
      if (answer.has_refusal()) throw std::runtime_error(answer.refusal().reason());
    }
  }

  // Whether a real-time game sends a `wanted` message among its next few hundred.
  bool hears(auto wanted) {
    for (int left = 600; left > 0; --left) {
      if (wanted(next())) return true;
    }
    return false;
  }

  // Why the server closed the connection.
  std::string farewell() {
    try {
      while (true) next();
    } catch (const net::LinkError& error) {
      return error.what();
    }
  }

 private:
  pb::ServerMessage next() {
    pb::ServerMessage message;
    if (!link_.receive(message, test_patience)) throw net::LinkError("silence");
    return message;
  }

  net::Link link_;
  std::uint32_t asked_ = 0;
};

}  // namespace nightshift
