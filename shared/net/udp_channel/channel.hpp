// What the two ends of a UDP channel share. The channel is a layer below the protocol: it turns
// snapshots into deltas, and sends deltas and inputs by UDP while UDP works, in the order that TCP
// would have kept. The channel has no socket and no clock. See docs/transport.md.
#pragma once

#include <cstdint>
#include <string_view>

namespace nightshift::net {

// Sends frames and datagrams to the other end. No call may block.
class Outlet {
 public:
  virtual ~Outlet() = default;

  // Sends a whole frame, including its length prefix. A replaceable frame replaces the previous
  // replaceable frame, if that has not been sent yet.
  virtual void write_frame(std::string_view frame, bool replaceable) = 0;
  virtual void write_datagram(std::string_view datagram) = 0;
  // Whether a frame written now would wait behind others.
  virtual bool is_backed_up() { return false; }
};

// The low seven bits of a payload's first byte count the ordinary frames that the sender has sent
// by TCP. The payload takes effect only when the receiver has received exactly that many. A
// LaneReport counts as an ordinary frame if it has inputs. Speech never counts, and never waits.
inline constexpr unsigned frame_count_bits = 7;
inline constexpr unsigned frame_count_mask = (1U << frame_count_bits) - 1;
// The server sets this bit in the first byte when the payload is not a delta. The rest is then
// either a probe's two-byte stamp, or two bytes with the frame count's higher bits followed by a
// copy of the next ordinary frame, or two zeros followed by a message of speech.
inline constexpr unsigned no_delta_bit = 0x80;
inline constexpr std::size_t no_delta_header_bytes = 4;
// The second byte of a server payload is the low byte of the counter of the newest client datagram
// that took effect.
inline constexpr std::size_t server_header_bytes = 2;

}  // namespace nightshift::net
