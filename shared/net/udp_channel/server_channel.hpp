// The server's end of a UDP channel, for one client that has asked for deltas.
#pragma once

#include <functional>

#include "proto/protocol.pb.h"
#include "shared/net/udp_channel/channel.hpp"
#include "shared/net/udp_channel/datagram_cipher.hpp"
#include "shared/net/udp_channel/deltas.hpp"
#include "shared/net/wire/speech_parser.hpp"

namespace nightshift::net {

// Whether a connection's first frame is a hello that asks for the "deltas" capability.
bool asks_for_channel(std::string_view frame);

class ServerChannel {
 public:
  // Receives each request, as the frame that a client with no UDP channel would have sent.
  using Deliver = std::function<void(std::string_view)>;

  ServerChannel(Outlet& outlet, Deliver deliver) : outlet_(outlet), deliver_(std::move(deliver)) {}

  // Call this before the hello, if the connection has a secret for the datagram cipher.
  void offer_udp(std::uint32_t lane, std::string_view secret);

  // These take a frame (without its length prefix) or a datagram from the client. Exceptions from
  // `deliver` propagate. A datagram that fails authentication is ignored. For an authentic datagram
  // that is the newest so far, `is_newest` is called before any answer is sent.
  void take_frame(std::string_view frame);
  void take_datagram(std::string_view datagram, const std::function<void()>& is_newest = {});

  // These send a whole frame, with its length prefix, to the client. send_snapshot() takes a
  // snapshot message whose id is 0, and send_speech() a message of speech, which may be lost.
  void send(std::string_view frame);
  void send_snapshot(std::string_view frame);
  void send_speech(std::string_view frame);

 private:
  void take_report(const pb::LaneReport& report);
  template <int Field>
  void deliver_as(const google::protobuf::MessageLite& request);
  void answer_probe(std::uint64_t stamp);
  void write_no_delta(std::uint64_t number, std::string_view message = {});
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
  bool is_stale_ = false;  // no new delta has been sent since the last probe
  // Members so that their memory is reused.
  SpeechParser parser_;
  std::string request_;
  std::string no_delta_;
};

}  // namespace nightshift::net
