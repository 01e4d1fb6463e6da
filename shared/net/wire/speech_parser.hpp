// Parses messages that may be speech. Protobuf keeps a packet's bytes on the heap even in a
// StackMessage, so the parser lends the message a Speech whose memory it reuses.
#pragma once

#include "proto/protocol.pb.h"
#include "shared/net/wire/fields.hpp"
#include "shared/net/wire/stack_message.hpp"

namespace nightshift::net {

// Whether a serialised message opens with its `speech` field.
template <typename Message>
bool is_speech(std::string_view bytes) {
  return bytes.starts_with(tag_of_field<Message::kSpeechFieldNumber>());
}

class SpeechParser {
 public:
  // Like parse_frame(), for a new message. Its speech is valid until the next call.
  template <typename Message>
  bool parse(std::string_view bytes, StackMessage<Message>& message) {
    if (is_speech<Message>(bytes)) {
      lent_.Clear();
      message->unsafe_arena_set_allocated_speech(&lent_);
    }
    return merge_frame(bytes, *message);
  }

 private:
  pb::Speech lent_;
};

}  // namespace nightshift::net
