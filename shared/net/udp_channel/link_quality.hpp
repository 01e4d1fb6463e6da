// Measurements of a connection's quality.
#pragma once

#include <cstdint>

namespace nightshift::net {

struct LinkQuality {
  double round_trip = 0;  // seconds, smoothed; 0 until it has been measured
  double loss = 0;        // the share of recent datagrams from the server that never came
  bool encrypted = false;
  bool udp = false;                  // snapshots and inputs are going by UDP
  bool local = false;                // the server is on this machine
  std::uint64_t bytes_received = 0;  // so far, without encryption overhead
};

}  // namespace nightshift::net
