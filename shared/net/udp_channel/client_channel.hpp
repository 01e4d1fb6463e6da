// A client's end of a lane. It decides whether UDP works, and repeats inputs until they arrive.
#pragma once

#include <chrono>
#include <deque>
#include <variant>

#include "proto/protocol.pb.h"
#include "shared/net/udp_channel/channel.hpp"
#include "shared/net/udp_channel/datagram_cipher.hpp"
#include "shared/net/udp_channel/deltas.hpp"
#include "shared/net/udp_channel/link_quality.hpp"

namespace nightshift::net {

// Every message of the connection must pass through it, from a hello that asks for "deltas". With a
// server that has none, it changes nothing.
class ClientChannel {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  explicit ClientChannel(Outlet& outlet) : outlet_(outlet) {}

  // Call it before the welcome, if the connection has a secret to seal datagrams with.
  void allow_udp(std::string secret) { secret_ = std::move(secret); }

  void send(const pb::ClientMessage& message, Instant now);

  // From the server: a frame with no length; and a datagram. They throw BadMessage.
  void take_frame(std::string_view frame, Instant now);
  void take_datagram(std::string_view datagram, Instant now);

  // The next message, as a server with no lane would have sent it; false if none is ready.
  // Throws BadMessage.
  bool next(pb::ServerMessage& message);

  // Probes, acknowledges and falls back. Call it after taking what has come, and again by due().
  void attend(Instant now);
  Instant due() const;

  LinkQuality quality() const;

 private:
  void queue_inputs(const pb::Inputs& inputs);
  void forget_inputs(std::size_t count);
  void report(Instant now, bool by_udp, bool probe = false);
  void switch_udp(bool on, Instant now);
  void take_early_payloads();
  void take_delta(std::string_view delta);
  void time_round_trip(std::uint64_t stamp, Instant now);
  void write_frame(const pb::ClientMessage& message);

  Outlet& outlet_;
  std::string secret_;
  std::optional<DatagramCipher> cipher_;
  DeltaReader deltas_;
  // A snapshot waits as its bytes, so that it can be read into the memory of the last.
  std::deque<std::variant<pb::ServerMessage, std::string>> ready_;
  std::deque<std::string> early_;  // payloads that wait for a frame which was sent before them
  bool agreed_ = false;            // the server has a lane
  bool use_udp_ = false;
  std::uint32_t frames_sent_ = 0;
  std::uint32_t frames_taken_ = 0;
  std::uint32_t frames_copied_ = 0;  // of those, how many came by UDP and have yet to come by TCP
  std::uint32_t delta_reported_ = 0;

  pb::Inputs inputs_;                         // those that may not have arrived
  std::deque<std::uint64_t> first_carriers_;  // for each, the datagram that it first went in
  std::uint64_t datagram_arrived_ = 0;

  Instant last_proof_;  // that datagrams get through both ways
  Instant next_switch_;
  Instant next_report_;
  Instant next_probe_;
  Instant next_ping_;
  LinkQuality quality_;
};

}  // namespace nightshift::net
