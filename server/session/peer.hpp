// The far end of a connection, as sessions know it: somewhere to send frames, with no socket.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>
#include <string_view>

#include "proto/protocol.pb.h"
#include "shared/wire/framing.hpp"

namespace nightshift {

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
    std::string frame;
    append_frame(message, frame);
    send(frame);
  }
};

// Thrown to turn a request down. The message is a sentence for the user.
class Refused : public std::runtime_error {
 public:
  Refused(pb::Refusal::Code code, const std::string& reason)
      : std::runtime_error(reason), code_(code) {}

  pb::ServerMessage answer_to(std::uint32_t request) const {
    pb::ServerMessage message;
    message.set_id(request);
    message.mutable_refusal()->set_code(code_);
    message.mutable_refusal()->set_reason(what());
    return message;
  }

 private:
  pb::Refusal::Code code_;
};

}  // namespace nightshift
