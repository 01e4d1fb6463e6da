// The client's end of a UDP channel. It decides whether UDP works, and repeats inputs until they
// arrive.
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

// Every message of the connection must pass through the channel, starting with a hello that asks
// for "deltas". If the server lacks that capability, messages pass through unchanged.
class ClientChannel {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  explicit ClientChannel(Outlet& outlet) : outlet_(outlet) {}

  // Call this before the welcome, if the connection has a secret for the datagram cipher.
  void allow_udp(std::string secret) { secret_ = std::move(secret); }

  void send(const pb::ClientMessage& message, Instant now);

  // These take a frame (without its length prefix) or a datagram from the server. They throw
  // BadMessage.
  void take_frame(std::string_view frame, Instant now);
  void take_datagram(std::string_view datagram, Instant now);

  // Gives the next message as a server with no UDP channel would have sent it. Returns false if
  // none is ready. Throws BadMessage.
  bool next(pb::ServerMessage& message);

  // Sends probes and acknowledgements, and falls back to TCP if UDP has failed. Call this after
  // taking the received data, and again no later than due().
  void attend(Instant now);
  Instant due() const;

  LinkQuality quality() const;

 private:
  void send_speech(const pb::ClientMessage& message);
  void queue_inputs(const pb::Inputs& inputs);
  void forget_inputs(std::size_t count);
  void report(Instant now, bool by_udp, bool probe = false);
  void write_report(const pb::LaneReport& report);
  void switch_udp(bool on, Instant now);
  void take_early_payloads();
  void take_delta(std::string_view delta);
  void time_round_trip(std::uint64_t stamp, Instant now);
  void write_frame(const pb::ClientMessage& message);

  Outlet& outlet_;
  std::string secret_;
  std::optional<DatagramCipher> cipher_;
  DeltaReader deltas_;
  // A snapshot is queued serialised, so that parsing it can reuse the previous snapshot's memory.
  std::deque<std::variant<pb::ServerMessage, std::string>> ready_;
  std::deque<std::string> early_;  // payloads waiting for an earlier TCP frame
  bool agreed_ = false;            // the server supports the UDP channel
  bool use_udp_ = false;
  std::uint32_t frames_sent_ = 0;
  std::uint32_t frames_taken_ = 0;
  std::uint32_t frames_copied_ = 0;  // frames taken by UDP whose TCP copy has yet to arrive
  std::uint32_t delta_reported_ = 0;

  pb::Inputs inputs_;                         // inputs that may not have arrived
  std::deque<std::uint64_t> first_carriers_;  // the first datagram to carry each input
  std::uint64_t datagram_arrived_ = 0;

  Instant last_proof_;  // when datagrams last got through both ways
  Instant next_switch_;
  Instant next_report_;
  Instant next_probe_;
  Instant next_ping_;
  LinkQuality quality_;
};

}  // namespace nightshift::net
