// The two datagrams by which a client finds the servers on its local network.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/discovery.pb.h"

namespace nightshift::net::discovery {

// The all-hosts group. Every interface is always in it, and no router forwards it.
inline constexpr std::array<unsigned char, 4> group{224, 0, 0, 1};
inline constexpr std::uint16_t query_port = 19969;

inline constexpr std::size_t max_packet_bytes = 1200;
inline constexpr int max_sessions = 8;  // in one answer

// One byte more than the longest packet, so that an oversized datagram can be detected.
using PacketBuffer = std::array<char, max_packet_bytes + 1>;

// For a query's nonce, or a server's identifier.
std::uint64_t random_id();

// The query is padded, to make room for a full answer.
std::string write_query(std::uint64_t nonce);
// Gives the nonce, or none if the datagram is not a query.
std::optional<std::uint64_t> read_query(std::string_view datagram);

// Adds as many of `sessions` to the answer as fit in `max_bytes`, starting with those in a lobby.
// Gives none if the answer is too long even without them.
std::optional<std::string> write_answer(pb::DiscoveryAnswer answer, const pb::Sessions& sessions,
                                        std::size_t max_bytes);
// None if the datagram is not a valid answer. The answer's text is as the sender wrote it.
std::optional<pb::DiscoveryAnswer> read_answer(std::string_view datagram);

}  // namespace nightshift::net::discovery
