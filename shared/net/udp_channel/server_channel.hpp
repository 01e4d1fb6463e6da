// The server's end of a lane, for one client that has asked for deltas.
#pragma once

#include <functional>

#include "proto/protocol.pb.h"
#include "shared/net/udp_channel/channel.hpp"
#include "shared/net/udp_channel/datagram_cipher.hpp"
#include "shared/net/udp_channel/deltas.hpp"

namespace nightshift::net {

// Whether a connection's first frame is a hello that asks for one.
bool asks_for_channel(std::string_view frame);

class ServerChannel {
 public:
  // Is given each request, as the frame that a client with no lane would have sent.
  using Deliver = std::function<void(std::string_view)>;

  ServerChannel(Outlet& outlet, Deliver deliver) : outlet_(outlet), deliver_(std::move(deliver)) {}

  // Call it before the hello, if the connection has a secret to seal datagrams with.
  void offer_udp(std::uint32_t lane, std::string_view secret);

  // From the client: a frame with no length; and a datagram. Whatever `deliver` throws comes
  // through. A datagram that is not genuine is ignored; `is_newest` is called for one that is, and
  // is the newest yet, before anything answers it.
  void take_frame(std::string_view frame);
  void take_datagram(std::string_view datagram, const std::function<void()>& is_newest = {});

  // To the client: whole frames, with their lengths. The second is a snapshot with id 0.
  void send(std::string_view frame);
  void send_snapshot(std::string_view frame);

 private:
  void take_report(const pb::LaneReport& report);
  void answer_probe(std::uint64_t stamp);
  void write_no_delta(std::uint64_t number, std::string_view copy = {});
  void write_header(std::string& payload, unsigned flags) const;
  void put_delta_on_stream();
  void secure_delta();

  Outlet& outlet_;
  Deliver deliver_;
  std::uint32_t channel_ = 0;
  std::optional<DatagramCipher> cipher_;
  DeltaWriter deltas_;
  bool use_udp_ = false;
  std::uint32_t frames_sent_ = 0;
  std::uint32_t frames_taken_ = 0;
  std::uint64_t datagram_taken_ = 0;
  std::string payload_;    // a header, and the newest delta
  bool at_risk_ = false;   // that delta has gone only by UDP
  bool is_stale_ = false;  // and no other has followed it since the last probe
  std::string scratch_;    // kept between calls, for its memory
};

}  // namespace nightshift::net
