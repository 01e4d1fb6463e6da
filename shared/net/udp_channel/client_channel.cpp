#include "shared/net/udp_channel/client_channel.hpp"

#include <algorithm>

#include "shared/net/wire/checked.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/net/wire/speech_parser.hpp"
#include "shared/net/wire/stack_message.hpp"

namespace nightshift::net {
namespace {

using namespace std::chrono_literals;

constexpr auto report_period = 100ms;  // when there are no inputs to send
constexpr auto probe_period = 250ms;
constexpr auto ping_period = 1s;
constexpr auto udp_patience = 750ms;
constexpr auto udp_rest = 2s;  // after falling back, so that a poor path does not flap

constexpr int max_repeated_inputs = 40;  // they fit in one datagram
constexpr std::size_t max_early_payloads = 64;
constexpr unsigned farthest_early = frame_count_mask / 2;

// Pings with this id come from the UDP channel itself.
constexpr std::uint32_t ping_id = 0xFFFFFFFF;

// A timestamp in milliseconds, which wraps every 65 s.
std::uint16_t stamp_of(ClientChannel::Instant now) {
  return static_cast<std::uint16_t>(now.time_since_epoch() / 1ms);
}

unsigned byte_at(std::string_view bytes, std::size_t index) {
  return static_cast<unsigned char>(bytes[index]);
}

bool is_delta(std::string_view payload) { return (byte_at(payload, 0) & no_delta_bit) == 0; }

unsigned number_in(std::string_view payload) {
  return byte_at(payload, server_header_bytes) | byte_at(payload, server_header_bytes + 1) << 8U;
}

pb::ServerMessage message_in(std::string_view frame) {
  pb::ServerMessage message;
  if (!parse_frame(frame, message)) throw BadMessage("a frame is no ServerMessage");
  return message;
}

}  // namespace

void ClientChannel::send(const pb::ClientMessage& message, Instant now) {
  if (message.has_speech()) return send_speech(message);
  if (agreed_ && message.has_inputs() && message.id() == 0) {
    queue_inputs(message.inputs());
    report(now, use_udp_ && inputs_.inputs_size() <= max_repeated_inputs);
    return;
  }
  // Inputs that came before this request must take effect before it.
  if (inputs_.inputs_size() > 0) report(now, false);
  ++frames_sent_;
  write_frame(message);
}

void ClientChannel::send_speech(const pb::ClientMessage& message) {
  if (use_udp_) {
    StackMessage<pb::LaneReport> report;
    *report->mutable_speech() = message.speech();
    write_report(*report);
  } else if (!outlet_.is_backed_up()) {
    write_frame(message);
  }
}

void ClientChannel::queue_inputs(const pb::Inputs& inputs) {
  if (inputs.take() != inputs_.take() ||
      inputs.first() != inputs_.first() + first_carriers_.size()) {
    forget_inputs(first_carriers_.size());
    inputs_.set_take(inputs.take());
    inputs_.set_first(inputs.first());
  }
  inputs_.mutable_inputs()->MergeFrom(inputs.inputs());
  first_carriers_.resize(static_cast<std::size_t>(inputs_.inputs_size()),
                         cipher_ ? cipher_->last_sealed() + 1 : 0);
}

void ClientChannel::forget_inputs(std::size_t count) {
  inputs_.mutable_inputs()->DeleteSubrange(0, static_cast<int>(count));
  inputs_.set_first(inputs_.first() + static_cast<std::uint32_t>(count));
  first_carriers_.erase(first_carriers_.begin(),
                        first_carriers_.begin() + static_cast<std::ptrdiff_t>(count));
}

void ClientChannel::report(Instant now, bool by_udp, bool probe) {
  StackMessage<pb::ClientMessage> message;
  pb::LaneReport& report = *message->mutable_lane_report();
  report.set_newest_delta(deltas_.newest());
  if (inputs_.inputs_size() > 0) *report.mutable_inputs() = inputs_;
  if (probe) report.mutable_ping()->set_stamp(stamp_of(now));
  if (by_udp) {
    write_report(report);
  } else {
    report.set_use_udp(use_udp_);
    // Inputs sent by TCP are never repeated, so later inputs must not overtake them by UDP.
    if (report.has_inputs()) ++frames_sent_;
    write_frame(*message);
    forget_inputs(first_carriers_.size());
  }
  if (by_udp && !use_udp_) return;  // a probe, which may not arrive
  delta_reported_ = deltas_.newest();
  next_report_ = now + report_period;
}

void ClientChannel::write_report(const pb::LaneReport& report) {
  const auto count = static_cast<char>(frames_sent_ & frame_count_mask);
  outlet_.write_datagram(cipher_->seal(count + report.SerializeAsString()));
}

void ClientChannel::write_frame(const pb::ClientMessage& message) {
  std::string frame;
  append_frame(message, frame);
  outlet_.write_frame(frame, false);
}

void ClientChannel::take_frame(std::string_view frame, Instant now) {
  quality_.bytes_received += frame.size() + 1;
  pb::ServerMessage message = message_in(frame);
  if (message.has_delta()) {
    take_delta(message.delta());
    return;
  }
  if (message.has_speech()) {
    ready_.emplace_back(std::move(message));
    return;
  }
  if (frames_copied_ > 0) {
    --frames_copied_;
    return;
  }
  if (frames_taken_++ == 0) {
    const pb::Welcome& welcome = message.welcome();
    agreed_ = std::ranges::count(welcome.capabilities(), capability::deltas) > 0;
    if (agreed_ && welcome.lane() != 0 && !secret_.empty())
      cipher_.emplace(DatagramCipher::End::client, welcome.lane(), secret_);
  }
  if (message.has_ping() && message.id() == ping_id) {
    time_round_trip(message.ping().stamp(), now);
  } else {
    ready_.emplace_back(std::move(message));
  }
  take_early_payloads();
}

void ClientChannel::take_early_payloads() {
  const auto frames_to_come = [this](std::string_view payload) {
    return (byte_at(payload, 0) - frames_taken_) & frame_count_mask;
  };
  for (;; ++frames_taken_, ++frames_copied_) {
    std::erase_if(early_, [&](std::string_view payload) {
      if (frames_to_come(payload) > 0) return frames_to_come(payload) > farthest_early;
      // A stale delta is harmless, but a stale copy of a frame would be mistaken for another frame.
      if (!is_delta(payload))
        return number_in(payload) != static_cast<std::uint16_t>(frames_taken_ >> frame_count_bits);
      take_delta(payload.substr(server_header_bytes));
      return true;
    });
    const auto copy = std::ranges::find(early_, 0U, frames_to_come);
    if (copy == early_.end()) return;
    ready_.emplace_back(message_in(std::string_view(*copy).substr(no_delta_header_bytes)));
  }
}

void ClientChannel::take_datagram(std::string_view datagram, Instant now) {
  const std::optional<std::string_view> opened = cipher_ ? cipher_->open(datagram) : std::nullopt;
  if (!opened || opened->size() < server_header_bytes + 1) return;
  const std::string_view payload = *opened;
  quality_.bytes_received += payload.size();

  const std::uint64_t lag = static_cast<std::uint8_t>(cipher_->last_sealed() - byte_at(payload, 1));
  if (lag < cipher_->last_sealed() - datagram_arrived_) {
    datagram_arrived_ = cipher_->last_sealed() - lag;
    last_proof_ = now;
    forget_inputs(static_cast<std::size_t>(
        std::ranges::upper_bound(first_carriers_, datagram_arrived_) - first_carriers_.begin()));
  }

  if (!is_delta(payload) && payload.size() <= no_delta_header_bytes) {
    if (payload.size() < no_delta_header_bytes) return;
    time_round_trip(number_in(payload), now);
    last_proof_ = now;
    if (!use_udp_ && now >= next_switch_) switch_udp(true, now);
    return;
  }
  if (!is_delta(payload) && is_speech<pb::ServerMessage>(payload.substr(no_delta_header_bytes))) {
    ready_.emplace_back(message_in(payload.substr(no_delta_header_bytes)));
    return;
  }
  if (early_.size() == max_early_payloads) early_.pop_front();
  early_.emplace_back(payload);
  take_early_payloads();
}

void ClientChannel::take_delta(std::string_view delta) {
  if (std::optional<std::string> snapshot = deltas_.read(delta))
    ready_.emplace_back(std::move(*snapshot));
}

void ClientChannel::time_round_trip(std::uint64_t stamp, Instant now) {
  constexpr double weight = 0.25;
  const double seconds =
      std::max(static_cast<std::uint16_t>(stamp_of(now) - stamp) / 1000.0, 0.0005);
  double& mean = quality_.round_trip;
  mean = mean == 0 ? seconds : mean + weight * (seconds - mean);
}

bool ClientChannel::next(pb::ServerMessage& message) {
  if (ready_.empty()) return false;
  auto first = std::move(ready_.front());
  ready_.pop_front();
  if (const auto* snapshot = std::get_if<std::string>(&first)) {
    message.clear_id();
    if (!parse_frame(*snapshot, *message.mutable_snapshot()))
      throw BadMessage("a delta makes no snapshot");
  } else {
    message = std::get<pb::ServerMessage>(std::move(first));
  }
  return true;
}

void ClientChannel::switch_udp(bool on, Instant now) {
  use_udp_ = on;
  next_switch_ = now + udp_rest;
  report(now, false);
}

void ClientChannel::attend(Instant now) {
  if (!agreed_) return;
  if (use_udp_ && now - last_proof_ > udp_patience) switch_udp(false, now);
  if (cipher_ && now >= next_probe_) {
    next_probe_ = now + probe_period;
    report(now, true, true);
  }
  if (!use_udp_ && now >= next_ping_) {
    next_ping_ = now + ping_period;
    pb::ClientMessage ping;
    ping.set_id(ping_id);
    ping.mutable_ping()->set_stamp(stamp_of(now));
    send(ping, now);
  }
  if (now >= next_report_ && (deltas_.newest() != delta_reported_ || inputs_.inputs_size() > 0))
    report(now, use_udp_);
}

ClientChannel::Instant ClientChannel::due() const {
  Instant due = Instant::max();
  if (agreed_ && !use_udp_) due = next_ping_;
  if (cipher_) due = std::min(due, next_probe_);
  if (deltas_.newest() != delta_reported_ || inputs_.inputs_size() > 0)
    due = std::min(due, next_report_);
  return due;
}

LinkQuality ClientChannel::quality() const {
  LinkQuality quality = quality_;
  quality.encrypted = !secret_.empty();
  quality.udp = use_udp_;
  quality.loss = use_udp_ ? cipher_->loss() : 0;
  return quality;
}

}  // namespace nightshift::net
