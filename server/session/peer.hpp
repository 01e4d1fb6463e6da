// A client as sessions see it: an interface for sending frames, which hides the socket.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "proto/protocol.pb.h"
#include "server/ops/client_usage.hpp"
#include "server/ops/refused.hpp"
#include "shared/net/wire/framing.hpp"

namespace nightshift::session {

// Sessions are passed the time and never read a clock, so tests can fake the time.
using Instant = std::chrono::steady_clock::time_point;

// No function of a Peer blocks, or calls back into a session.
class Peer {
 public:
  virtual ~Peer() = default;

  virtual void send(std::string_view frame) = 0;
  // The frame replaces the previous replaceable frame, if that has not been sent yet.
  virtual void send_replaceable(std::string_view frame) = 0;
  // Sends a frame of speech at once, or never: it may be lost, and is dropped for a slow reader.
  virtual void send_speech(std::string_view frame) { send(frame); }
  // Frames are held until flush(), so that all the frames of one tick go in one write.
  virtual void flush() = 0;

  void send_message(const pb::ServerMessage& message) {
    if (message.has_refusal()) usage_.note_refusal(message.refusal().code());
    std::string frame;
    net::append_frame(message, frame);
    send(frame);
  }

  ops::ClientUsage& usage() { return usage_; }

  // Whether the client runs on this machine, under the same user account as the server. The check
  // may take a system call.
  virtual bool is_own_account() const { return true; }

 private:
  ops::ClientUsage usage_;
};

}  // namespace nightshift::session
