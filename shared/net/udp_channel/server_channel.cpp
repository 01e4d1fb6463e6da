#include "shared/net/udp_channel/server_channel.hpp"

#include <algorithm>

#include "shared/net/wire/fields.hpp"
#include "shared/net/wire/stack_message.hpp"

namespace nightshift::net {
namespace {

// What follows the varint at the start.
std::string_view after_length(std::string_view bytes) {
  const auto is_last = [](char byte) { return (static_cast<unsigned char>(byte) & 0x80U) == 0; };
  return {std::ranges::find_if(bytes, is_last) + 1, bytes.end()};
}

// Whether the message is events or a result, and fits in a datagram. Only such messages may
// overtake an earlier snapshot.
bool is_short_news(std::string_view message) {
  if (message.empty() || no_delta_header_bytes + message.size() > max_channel_payload) return false;
  const auto field = static_cast<int>(static_cast<unsigned char>(message.front()) >> 3U);
  return field == pb::ServerMessage::kEventsFieldNumber ||
         field == pb::ServerMessage::kResultFieldNumber;
}

}  // namespace

bool asks_for_channel(std::string_view frame) {
  pb::ClientMessage message;
  return parse_frame(frame, message) &&
         std::ranges::count(message.hello().capabilities(), capability::deltas) > 0;
}

void ServerChannel::offer_udp(std::uint32_t lane, std::string_view secret) {
  channel_ = lane;
  cipher_.emplace(DatagramCipher::End::server, lane, secret);
}

void ServerChannel::take_frame(std::string_view frame) {
  StackMessage<pb::ClientMessage> message;
  if (!parser_.parse(frame, message) || !message->has_lane_report()) {
    if (!message->has_speech()) ++frames_taken_;
    deliver_(frame);
    return;
  }
  const pb::LaneReport& report = message->lane_report();
  if (report.has_inputs()) ++frames_taken_;
  if (report.has_use_udp()) use_udp_ = report.use_udp() && cipher_;
  take_report(report);
  if (!use_udp_) secure_delta();
}

void ServerChannel::take_datagram(std::string_view datagram,
                                  const std::function<void()>& is_newest) {
  const std::optional<std::string_view> payload = cipher_ ? cipher_->open(datagram) : std::nullopt;
  StackMessage<pb::LaneReport> parsed;
  pb::LaneReport& report = *parsed;
  if (!payload || !parser_.parse(payload->substr(1), parsed)) return;
  if (cipher_->opened_newest() && is_newest) is_newest();

  if (static_cast<unsigned char>(payload->front()) != (frames_taken_ & frame_count_mask)) {
    report.clear_inputs();  // they are stale, or will come again
  } else if (!report.has_speech()) {
    // Speech does not repeat the inputs, so its arrival must not tell the client that they came.
    datagram_taken_ = std::max(datagram_taken_, cipher_->last_opened());
  }
  take_report(report);
  if (report.has_ping()) answer_probe(report.ping().stamp());
}

template <int Field>
void ServerChannel::deliver_as(const google::protobuf::MessageLite& request) {
  request_.clear();
  append_field<Field>(request, request_);
  deliver_(request_);
}

void ServerChannel::take_report(const pb::LaneReport& report) {
  deltas_.acknowledge(report.newest_delta());
  if (report.has_inputs()) deliver_as<pb::ClientMessage::kInputsFieldNumber>(report.inputs());
  if (report.has_speech()) deliver_as<pb::ClientMessage::kSpeechFieldNumber>(report.speech());
}

void ServerChannel::answer_probe(std::uint64_t stamp) {
  write_no_delta(stamp);
  // When a game stops, no later snapshot makes up for a lost final snapshot, so resend it by TCP.
  if (std::exchange(is_stale_, true)) secure_delta();
}

void ServerChannel::send(std::string_view frame) {
  secure_delta();
  // Send a copy by UDP too. Snapshots wait for this frame, so a lost TCP segment would otherwise
  // freeze the picture until it was retransmitted.
  if (use_udp_ && is_short_news(after_length(frame)))
    write_no_delta(frames_sent_ >> frame_count_bits, after_length(frame));
  pb::ServerMessage first;
  if (frames_sent_++ == 0 && parse_frame(after_length(frame), first) && first.has_welcome()) {
    first.mutable_welcome()->add_capabilities(std::string(capability::deltas));
    first.mutable_welcome()->set_lane(channel_);
    std::string welcome;
    append_frame(first, welcome);
    outlet_.write_frame(welcome, false);
  } else {
    outlet_.write_frame(frame, false);
  }
}

void ServerChannel::send_snapshot(std::string_view frame) {
  if (frame.size() > max_flat_snapshot_bytes) {
    send(frame);
    return;
  }
  payload_.resize(server_header_bytes);
  // With no id, the message is one byte of tag, a length and the snapshot.
  deltas_.write(after_length(after_length(frame).substr(1)), payload_);
  at_risk_ = use_udp_ && payload_.size() <= max_channel_payload;
  is_stale_ = false;
  if (at_risk_) {
    write_header(payload_, 0);
    outlet_.write_datagram(cipher_->seal(payload_));
  } else {
    put_delta_on_stream();
  }
}

void ServerChannel::send_speech(std::string_view frame) {
  if (use_udp_) {
    write_no_delta(0, after_length(frame));
  } else if (!outlet_.is_backed_up()) {
    outlet_.write_frame(frame, false);
  }
}

void ServerChannel::write_no_delta(std::uint64_t number, std::string_view message) {
  no_delta_.resize(server_header_bytes);
  write_header(no_delta_, no_delta_bit);
  no_delta_ += {static_cast<char>(number), static_cast<char>(number >> 8U)};
  outlet_.write_datagram(cipher_->seal(no_delta_.append(message)));
}

void ServerChannel::write_header(std::string& payload, unsigned flags) const {
  payload[0] = static_cast<char>((frames_sent_ & frame_count_mask) | flags);
  payload[1] = static_cast<char>(datagram_taken_);
}

void ServerChannel::put_delta_on_stream() {
  pb::ServerMessage message;
  message.set_delta(payload_.substr(server_header_bytes));
  std::string frame;
  append_frame(message, frame);
  outlet_.write_frame(frame, true);
}

// Resends the newest delta by TCP if it went only by UDP and is unacknowledged, so that it arrives
// before whatever is sent next.
void ServerChannel::secure_delta() {
  if (std::exchange(at_risk_, false) && !deltas_.is_acknowledged()) put_delta_on_stream();
}

}  // namespace nightshift::net
