// The far end of a connection, as sessions know it: somewhere to send frames, with no socket.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "proto/protocol.pb.h"
#include "server/ops/client_usage.hpp"
#include "server/ops/refused.hpp"
#include "shared/net/wire/framing.hpp"

namespace nightshift::session {

// Sessions are told the time and never ask for it, so tests can make it up.
using Instant = std::chrono::steady_clock::time_point;

// No call here waits, or calls back into a session.
class Peer {
 public:
  virtual ~Peer() = default;

  virtual void send(std::string_view frame) = 0;
  // It replaces the last such frame, if that is still waiting to go.
  virtual void send_replaceable(std::string_view frame) = 0;
  // Frames wait for this, so that all of one tick's go in one write.
  virtual void flush() = 0;

  void send_message(const pb::ServerMessage& message) {
    if (message.has_refusal()) usage_.note_refusal(message.refusal().code());
    std::string frame;
    net::append_frame(message, frame);
    send(frame);
  }

  ops::ClientUsage& usage() { return usage_; }

  // Whether it runs on this machine, under the server's own account. Asking may take a system call.
  virtual bool is_own_account() const { return true; }

 private:
  ops::ClientUsage usage_;
};

}  // namespace nightshift::session
