// The exception with which the server refuses a request.
#pragma once

#include <stdexcept>
#include <string>

#include "proto/protocol.pb.h"

namespace nightshift::ops {

// Thrown to turn a request down. The message is a sentence for the user.
class Refused : public std::runtime_error {
 public:
  Refused(pb::Refusal::Code code, const std::string& reason)
      : std::runtime_error(reason), code_(code) {}

  pb::Refusal::Code code() const { return code_; }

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

}  // namespace nightshift::ops
