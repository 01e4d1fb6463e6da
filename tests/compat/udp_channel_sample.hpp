// The UDP channel's bytes for fixed snapshots and keys. Released clients can read only this exact
// encoding.
#pragma once

#include <array>

#include "proto/replay.pb.h"
#include "shared/net/udp_channel/datagram_cipher.hpp"
#include "shared/net/udp_channel/deltas.hpp"
#include "shared/replay/replay.hpp"

namespace nightshift {

inline constexpr std::array released_modes{"classic", "overtime", "night-watch", "funhouse"};

// Deltas of the replays in a release's folder, and then a datagram from each end.
inline std::string udp_channel_sample(const std::string& release) {
  std::string bytes;
  for (const char* mode : released_modes) {
    replay::Replay replay = replay::Replay::from_file(release + "/" + mode + ".nstape");
    net::DeltaWriter writer;
    for (std::uint32_t number = 1; number <= 12; ++number) {
      writer.write(replay.frame(replay.length() * number / 12).snapshot().SerializeAsString(),
                   bytes);
      if (number % 3 != 0) writer.acknowledge(number);
    }
  }
  const std::string secret = std::string(32, 'c') + std::string(32, 's');
  for (const net::DatagramCipher::End end :
       {net::DatagramCipher::End::client, net::DatagramCipher::End::server})
    bytes += net::DatagramCipher(end, 19970, secret).seal(net::channel_secret_label);
  return bytes;
}

}  // namespace nightshift
