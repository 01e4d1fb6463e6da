#include "server/ops/client_usage.hpp"

#include <fmt/core.h>

#include "server/ops/refused.hpp"
#include "shared/world/lobby_kinds.hpp"
#include "shared/world/speech.hpp"

namespace nightshift::ops {
namespace {

// A costly request starts a game, visits every session or reads the disk. A join may also be a
// guess at a password.
bool is_costly(const pb::ClientMessage& request) {
  return request.has_join() || request.has_list_sessions() || request.has_download() ||
         request.has_describe_save() ||
         (request.has_interact() && sets_up_a_game(request.interact().kind()));
}

void spend(Rate& rate, std::size_t amount, int per_second, std::string_view what,
           Rate::Instant now) {
  if (rate.spend(amount, per_second, now)) return;
  throw Refused(pb::Refusal::TOO_FAST, fmt::format("The limit is {} {}.", per_second, what));
}

Lease lease(const std::shared_ptr<Origin>& origin, int& count, int limit, std::string_view what) {
  if (limit > 0 && count >= limit) {
    throw Refused(pb::Refusal::FULL,
                  fmt::format("The limit is {} {} from one address.", limit, what));
  }
  return Lease({origin, &count});
}

}  // namespace

ClientUsage::ClientUsage(const Limits& limits, std::shared_ptr<ServerStats> stats,
                         std::shared_ptr<Origin> origin, Lease place, Instant now)
    : limits_(limits),
      stats_(std::move(stats)),
      origin_(std::move(origin)),
      place_(std::move(place)),
      quiet_since_(now) {}

void ClientUsage::take_connection(Instant now) {
  take_costly(now);
  place_of_origin_ =
      lease(origin_, origin_->connections, limits_.connections_per_address, "connections");
}

void ClientUsage::take_message(std::size_t bytes, Instant now) {
  stirred_ = true;
  stats_->bytes_received += bytes;
  spend(messages_, 1, limits_.messages_per_second, "messages a second", now);
  spend(bytes_, bytes, limits_.bytes_per_second, "bytes a second", now);
}

void ClientUsage::take_request(const pb::ClientMessage& request, Instant now) {
  if (is_costly(request)) take_costly(now);
}

bool ClientUsage::admit_speech(Instant now) {
  return speech_.spend(1, max_speech_packets_per_second, now);
}

Lease ClientUsage::take_session() {
  return lease(origin_, origin_->sessions, limits_.sessions_per_address, "sessions");
}

void ClientUsage::note_sent(std::size_t bytes) {
  stirred_ = stirred_ || bytes > 0;
  stats_->bytes_sent += bytes;
}

bool ClientUsage::idle(Instant now) {
  if (std::exchange(stirred_, false)) quiet_since_ = now;
  return limits_.idle_seconds > 0 &&
         now - quiet_since_ >= std::chrono::seconds(limits_.idle_seconds);
}

void ClientUsage::take_costly(Instant now) {
  spend(origin_->requests, 1, limits_.requests_per_second,
        "connections, joins, lists, retries and downloads a second from one address", now);
}

}  // namespace nightshift::ops
