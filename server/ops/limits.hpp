// The limits on how much of a server's resources its clients may use.
#pragma once

namespace nightshift::ops {

// 0 means no limit. These defaults suit a server that only its own machine can reach.
struct Limits {
  int connections = 10'000;
  int connections_per_address = 0;
  int sessions_per_address = 0;
  int messages_per_second = 0;  // from one connection
  int bytes_per_second = 0;     // from one connection
  int requests_per_second = 0;  // costly requests, from one address
  int idle_seconds = 0;
};

// Room for a LAN party behind one router, and for several times what the game's own client sends.
inline constexpr Limits limits_for_strangers{.connections_per_address = 32,
                                             .sessions_per_address = 8,
                                             .messages_per_second = 240,
                                             .bytes_per_second = 40 * 1024,
                                             .requests_per_second = 20,
                                             .idle_seconds = 600};

}  // namespace nightshift::ops
