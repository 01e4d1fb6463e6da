#include "shared/net/discovery/packets.hpp"

#include <limits>
#include <random>

#include "shared/net/wire/framing.hpp"

namespace nightshift::net::discovery {
namespace {

constexpr std::string_view query_magic = "NSD?";
constexpr std::string_view answer_magic = "NSD!";
constexpr std::size_t query_overhead = 16;  // the magic, the nonce and the padding's tag and length

bool read_packet(std::string_view datagram, std::string_view magic,
                 google::protobuf::MessageLite& message) {
  return datagram.size() <= max_packet_bytes && datagram.starts_with(magic) &&
         parse_frame(datagram.substr(magic.size()), message);
}

}  // namespace

std::uint64_t random_id() {
  std::random_device source;
  return std::uniform_int_distribution<std::uint64_t>(1)(source);
}

std::string write_query(std::uint64_t nonce) {
  pb::DiscoveryQuery query;
  query.set_nonce(nonce);
  query.mutable_padding()->resize(max_packet_bytes - query_overhead);
  return std::string(query_magic) + query.SerializeAsString();
}

std::optional<std::uint64_t> read_query(std::string_view datagram) {
  pb::DiscoveryQuery query;
  if (!read_packet(datagram, query_magic, query)) return std::nullopt;
  return query.nonce();
}

std::optional<std::string> write_answer(pb::DiscoveryAnswer answer, const pb::Sessions& sessions,
                                        std::size_t max_bytes) {
  answer.set_session_count(static_cast<std::uint32_t>(sessions.sessions_size()));
  for (const bool gathering : {true, false}) {
    for (const pb::Sessions::Session& session : sessions.sessions()) {
      if (session.gathering() == gathering && answer.sessions_size() < max_sessions)
        *answer.add_sessions() = session;
    }
  }
  while (answer_magic.size() + answer.ByteSizeLong() > max_bytes) {
    if (answer.sessions().empty()) return std::nullopt;
    answer.mutable_sessions()->RemoveLast();
  }
  return std::string(answer_magic) + answer.SerializeAsString();
}

std::optional<pb::DiscoveryAnswer> read_answer(std::string_view datagram) {
  pb::DiscoveryAnswer answer;
  if (!read_packet(datagram, answer_magic, answer) || answer.sessions_size() > max_sessions ||
      answer.port() == 0 || answer.port() > std::numeric_limits<std::uint16_t>::max()) {
    return std::nullopt;
  }
  return answer;
}

}  // namespace nightshift::net::discovery
