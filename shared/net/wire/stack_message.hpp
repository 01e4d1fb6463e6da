// A short-lived protobuf message on the stack, which needs no heap allocation while it is small.
//
// Keeping a message for each connection is slower: clearing the message frees its parts, and on a
// busy server those parts have left the CPU cache since the last frame.
#pragma once

#include <google/protobuf/arena.h>

#include <array>
#include <cstddef>

namespace nightshift::net {

template <typename Message>
class StackMessage {
 public:
  Message& operator*() { return *message_; }
  Message* operator->() { return message_; }

 private:
  alignas(std::max_align_t) std::array<char, 2048> block_;
  google::protobuf::Arena arena_{block_.data(), block_.size()};
  Message* message_ = google::protobuf::Arena::CreateMessage<Message>(&arena_);
};

}  // namespace nightshift::net
