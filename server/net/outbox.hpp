// The queue of bytes waiting to be sent to one peer.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nightshift::server {

class Outbox {
 public:
  void add(std::string_view frame) { bytes_ += frame; }

  // Adds a frame, and removes the previous frame added by replace() unless part of it has been
  // sent. A peer that reads slowly therefore gets the newest snapshot instead of a backlog.
  void replace(std::string_view frame) {
    bytes_.erase(replaceable_at_, replaceable_size_);
    replaceable_at_ = bytes_.size();
    replaceable_size_ = frame.size();
    add(frame);
  }

  std::string_view waiting() const { return bytes_; }

  void sent(std::size_t count) {
    bytes_.erase(0, count);
    if (count > replaceable_at_) replaceable_size_ = 0;
    replaceable_at_ = replaceable_size_ == 0 ? 0 : replaceable_at_ - count;
    // Frees the extra capacity that a briefing or a replay needed.
    constexpr std::size_t usual_capacity = 4096;
    if (bytes_.empty() && bytes_.capacity() > usual_capacity) bytes_.shrink_to_fit();
  }

 private:
  std::string bytes_;
  std::size_t replaceable_at_ = 0;
  std::size_t replaceable_size_ = 0;
};

}  // namespace nightshift::server
