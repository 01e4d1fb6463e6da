// What the two ends of a lane have in common. A lane lies under the protocol: it turns snapshots
// into deltas, and carries them and inputs by UDP while that works, with the order that TCP would
// have kept. It has no socket and no clock. See docs/transport.md.
#pragma once

#include <cstdint>
#include <string_view>

namespace nightshift::net {

// The way to the other end. No call may wait.
class Outlet {
 public:
  virtual ~Outlet() = default;

  // A whole frame, with its length. A replaceable one takes the place of the last such, if that
  // is still waiting to go.
  virtual void write_frame(std::string_view frame, bool replaceable) = 0;
  virtual void write_datagram(std::string_view datagram) = 0;
};

// A payload starts with a count of the ordinary frames that its sender has sent by TCP, in the low
// seven bits. It takes effect only when the receiver has had exactly as many. A report is
// ordinary if it has inputs.
inline constexpr unsigned frame_count_bits = 7;
inline constexpr unsigned frame_count_mask = (1U << frame_count_bits) - 1;
// Set in that byte of the server's when the rest is no delta: it is two bytes of a probe's stamp;
// or two bytes of the count's higher bits, and then a copy of the next ordinary frame.
inline constexpr unsigned no_delta_bit = 0x80;
inline constexpr std::size_t no_delta_header_bytes = 4;
// The server's second byte is the low byte of the counter of the newest datagram that took effect.
inline constexpr std::size_t server_header_bytes = 2;

}  // namespace nightshift::net
