// Fuzzes both ends of a UDP channel with datagrams and frames, from a stranger and from a peer that
// has the key.
#include "shared/net/udp_channel/client_channel.hpp"
#include "shared/net/udp_channel/server_channel.hpp"
#include "shared/net/wire/checked.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/net/wire/views.hpp"
#include "tests/fuzz/target.hpp"

namespace nightshift {
namespace {

enum Way : std::uint8_t {
  raw,
  sealed_to_server,
  sealed_to_client,
  frame_to_server,
  frame_to_client,
  ways
};

struct Nowhere final : net::Outlet {
  void write_frame(std::string_view /*frame*/, bool /*replaceable*/) override {}
  void write_datagram(std::string_view /*datagram*/) override {}
};

pb::ServerMessage snapshot_at(std::uint32_t tick) {
  pb::ServerMessage message;
  pb::Snapshot& snapshot = *message.mutable_snapshot();
  snapshot.set_tick(tick);
  snapshot.add_entities()->set_kind("player");
  snapshot.add_entities()->set_x(static_cast<float>(tick));
  snapshot.mutable_mind()->set_why("why");
  return message;
}

template <typename Message>
Message with_speech() {
  Message message;
  message.mutable_speech()->set_number(1);
  message.mutable_speech()->set_opus(std::string(20, 'o'));
  message.mutable_speech()->mutable_at()->set_x(1);
  return message;
}

}  // namespace

void fuzz(std::string_view input) {
  constexpr std::uint32_t lane = 1;
  const std::string secret = std::string(32, 'c') + std::string(32, 's');
  Nowhere nowhere;
  net::ServerChannel server(nowhere, [](std::string_view) {});
  net::ClientChannel client(nowhere);
  server.offer_udp(lane, secret);
  client.allow_udp(secret);
  net::DatagramCipher as_client(net::DatagramCipher::End::client, lane, secret);
  net::DatagramCipher as_server(net::DatagramCipher::End::server, lane, secret);

  net::ClientChannel::Instant now;
  pb::ServerMessage message;
  message.mutable_welcome()->add_capabilities("deltas");
  message.mutable_welcome()->set_lane(lane);
  client.take_frame(message.SerializeAsString(), now);
  try {
    for (std::uint32_t turn = 1; turn < 100 && !input.empty(); ++turn) {
      const auto [choices, bytes] = take_piece(input);
      now += std::chrono::milliseconds(4 * choices);
      const unsigned way = bytes.empty() ? unsigned{raw} : choices % ways;
      if (way == raw) server.take_datagram(bytes);
      if (way == raw) client.take_datagram(bytes, now);
      if (way == sealed_to_server) server.take_datagram(as_client.seal(bytes));
      if (way == sealed_to_client) client.take_datagram(as_server.seal(bytes), now);
      if (way == frame_to_server) server.take_frame(bytes);
      if (way == frame_to_client) client.take_frame(bytes, now);

      std::string frame;
      net::append_frame(snapshot_at(turn), frame);
      server.send_snapshot(frame);
      frame.clear();
      net::append_frame(with_speech<pb::ServerMessage>(), frame);
      server.send_speech(frame);
      client.send(with_speech<pb::ClientMessage>(), now);
      pb::ClientMessage inputs;
      inputs.mutable_inputs()->set_first(turn);
      inputs.mutable_inputs()->add_inputs();
      client.send(inputs, now);
      client.attend(now);
      for (View view; client.next(message);) net::from_proto(message.snapshot(), view);
    }
  } catch (const net::BadMessage&) {  // NOLINT(bugprone-empty-catch): the client would disconnect
  }
}

std::vector<std::string> seed_inputs() {
  pb::ClientMessage report;
  report.mutable_lane_report()->set_newest_delta(1);
  report.mutable_lane_report()->set_use_udp(true);
  report.mutable_lane_report()->mutable_ping()->set_stamp(5);
  report.mutable_lane_report()->mutable_inputs()->add_inputs()->set_yaw(1);
  std::string seed = piece(frame_to_server, report.SerializeAsString()) +
                     piece(sealed_to_server, '\0' + report.lane_report().SerializeAsString()) +
                     piece(sealed_to_client, "\x81\x01\x02\x03");
  net::DeltaWriter writer;
  for (std::uint32_t tick = 1; tick < 4; ++tick) {
    std::string payload = "\x01\x01";
    writer.write(snapshot_at(tick).snapshot().SerializeAsString(), payload);
    writer.acknowledge(tick);
    seed += piece(sealed_to_client, payload);
  }
  const std::string heard = with_speech<pb::ServerMessage>().SerializeAsString();
  return {seed,
          piece(frame_to_server, with_speech<pb::ClientMessage>().SerializeAsString()) +
              piece(sealed_to_server, '\0' + with_speech<pb::LaneReport>().SerializeAsString()) +
              piece(frame_to_client, heard) +
              piece(sealed_to_client, std::string{'\x81', 1, 0, 0} + heard)};
}

}  // namespace nightshift
