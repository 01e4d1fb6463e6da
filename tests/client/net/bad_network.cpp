#include "tests/client/net/bad_network.hpp"

namespace nightshift {
namespace {

constexpr std::size_t segment_bytes = 1400;
constexpr std::chrono::milliseconds timeout_margin{200};

}  // namespace

void TcpPath::transmit(NetworkTime now) {
  for (std::size_t start = 0; start < unsent_.size(); start += segment_bytes) {
    const Segment segment{next_number_++, now, unsent_.substr(start, segment_bytes)};
    segments_.send(segment, now);
    unacknowledged_.emplace(segment.number, segment);
  }
  unsent_.clear();
}

std::string TcpPath::receive(NetworkTime now) {
  transmit(now);
  resend(now);
  std::string bytes;
  while (const std::optional<Segment> segment = segments_.receive(now)) {
    if (segment->number >= wanted_) early_.emplace(segment->number, segment->bytes);
    for (; early_.contains(wanted_); ++wanted_) bytes += early_.extract(wanted_).mapped();
    acknowledgements_.send({segment->number, segment->sent, wanted_}, now);
  }
  return bytes;
}

void TcpPath::resend(NetworkTime now) {
  while (const std::optional<Acknowledgement> answer = acknowledgements_.receive(now)) {
    unacknowledged_.erase(unacknowledged_.begin(), unacknowledged_.lower_bound(answer->wanted));
    unacknowledged_.erase(answer->number);
    newest_acknowledged_ = std::max(newest_acknowledged_, answer->sent);
    backoff_ = 1;
  }
  for (auto& [number, segment] : unacknowledged_) {
    const auto age = now - segment.sent;
    const bool overtaken = segment.sent < newest_acknowledged_ && age > weather_.round_trip * 5 / 4;
    const bool timed_out = number == unacknowledged_.begin()->first &&
                           age > (weather_.round_trip + timeout_margin) * backoff_;
    if (!overtaken && !timed_out) continue;
    if (!overtaken) backoff_ *= 2;
    segment.sent = now;
    segments_.send(segment, now);
  }
}

}  // namespace nightshift
