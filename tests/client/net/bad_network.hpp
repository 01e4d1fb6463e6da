// Simulates a bad network for datagrams and TCP, one direction at a time. The simulation is seeded,
// and the caller supplies the time.
#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>

#include "shared/world/random.hpp"

namespace nightshift {

using NetworkTime = std::chrono::steady_clock::time_point;

struct NetworkConditions {
  std::chrono::milliseconds round_trip{150};
  std::chrono::milliseconds jitter{30};  // each packet is up to this much early or late, each way
  float loss = 0.1F;                     // each way
  float duplicates = 0.05F;
  float stragglers = 0.02F;  // these take twice as long, and so are overtaken
};

template <typename Packet>
class PacketPath {
 public:
  PacketPath(const NetworkConditions& weather, Random& seeds)
      : weather_(weather), random_{seeds.next()} {}

  void send(const Packet& packet, NetworkTime now) {
    if (random_.unit() < weather_.loss) return;
    if (random_.unit() < weather_.duplicates) flying_.emplace(now + flight(), packet);
    flying_.emplace(now + flight(), packet);
  }

  std::optional<Packet> receive(NetworkTime now) {
    if (flying_.empty() || flying_.begin()->first > now) return std::nullopt;
    return std::move(flying_.extract(flying_.begin()).mapped());
  }

 private:
  NetworkTime::duration flight() {
    const auto usual = weather_.round_trip / 2 + weather_.jitter * random_.between(-1.0F, 1.0F);
    return std::chrono::round<NetworkTime::duration>(
        random_.unit() < weather_.stragglers ? usual * 2 : usual);
  }

  NetworkConditions weather_;
  Random random_;
  std::multimap<NetworkTime, Packet> flying_;
};

// Segments and their acknowledgements cross the same bad paths as datagrams. A lost segment holds
// up all that follow. As in Linux, it is sent again when a later one has been acknowledged, or else
// after a timeout that doubles. There is no congestion window.
class TcpPath {
 public:
  TcpPath(const NetworkConditions& weather, Random& seeds)
      : weather_(weather), segments_(weather, seeds), acknowledgements_(weather, seeds) {}

  // Bytes sent between two calls of receive() share segments, as if they were a single write.
  void send(std::string_view bytes) { unsent_ += bytes; }

  // The bytes that have come, in order. Call it often: it also does the sender's work.
  std::string receive(NetworkTime now);

 private:
  struct Segment {
    std::uint64_t number;
    NetworkTime sent;
    std::string bytes;
  };
  struct Acknowledgement {
    std::uint64_t number;
    NetworkTime sent;      // of that segment
    std::uint64_t wanted;  // the first segment that has not arrived
  };

  void transmit(NetworkTime now);
  void resend(NetworkTime now);

  NetworkConditions weather_;
  PacketPath<Segment> segments_;
  PacketPath<Acknowledgement> acknowledgements_;

  std::string unsent_;
  std::uint64_t next_number_ = 0;
  std::map<std::uint64_t, Segment> unacknowledged_;
  NetworkTime newest_acknowledged_;  // when it was sent
  int backoff_ = 1;

  std::uint64_t wanted_ = 0;
  std::map<std::uint64_t, std::string> early_;
};

// All the network paths between one client and the server.
struct BadNetwork {
  BadNetwork(const NetworkConditions& weather, Random& seeds)
      : tcp_up(weather, seeds),
        tcp_down(weather, seeds),
        udp_up(weather, seeds),
        udp_down(weather, seeds) {}

  TcpPath tcp_up;
  TcpPath tcp_down;
  PacketPath<std::string> udp_up;
  PacketPath<std::string> udp_down;
};

}  // namespace nightshift
