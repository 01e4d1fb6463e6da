// What a long game costs: the time that its replay takes to open, beside that of reading every
// frame, and the size of its snapshots as deltas, by screen.
//
//   replay_bench FILE.nstape
#include <fmt/core.h>

#include <ctime>
#include <map>

#include "proto/replay.pb.h"
#include "shared/net/udp_channel/datagram_cipher.hpp"
#include "shared/net/udp_channel/deltas.hpp"
#include "shared/replay/replay.hpp"

namespace nightshift {
namespace {

constexpr std::uint32_t round_trip = 3;  // snapshots: 100 ms

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

struct Sizes {
  std::size_t count = 0;
  std::size_t largest_snapshot = 0;
  std::size_t delta_bytes = 0;
  std::size_t oversized = 0;  // too large for a datagram, so sent over TCP
};

void measure_deltas(replay::Replay& replay) {
  std::map<std::string, Sizes> by_screen;
  net::DeltaWriter writer;
  std::uint32_t written = 0;
  for (Ticks tick{0}; tick <= replay.length(); tick += Ticks(2)) {
    const pb::Snapshot& snapshot = replay.frame(tick).snapshot();
    const std::string whole = snapshot.SerializeAsString();
    std::string delta;
    if (whole.size() > net::max_flat_snapshot_bytes) {
      delta = whole;
    } else {
      writer.write(whole, delta);
      if (++written > round_trip) writer.acknowledge(written - round_trip);
    }
    Sizes& sizes = by_screen[snapshot.screen()];
    ++sizes.count;
    sizes.largest_snapshot = std::max(sizes.largest_snapshot, whole.size());
    sizes.delta_bytes += delta.size();
    sizes.oversized += delta.size() > net::max_channel_payload ? 1 : 0;
  }
  fmt::print("screen        snapshots  largest  mean delta  over a datagram\n");
  for (const auto& [screen, sizes] : by_screen) {
    fmt::print("{:<14}{:>9}{:>9}{:>12}{:>17}\n", screen, sizes.count, sizes.largest_snapshot,
               sizes.delta_bytes / sizes.count, sizes.oversized);
  }
}

void measure(const char* path) {
  const double start = cpu_seconds();
  replay::Replay replay = replay::Replay::from_file(path);
  const double opened = cpu_seconds();
  for (Ticks tick{0}; tick <= replay.length(); ++tick) replay.frame(tick);
  fmt::print("{} ticks, {} events, {} bytes\nopened in {:.2f} CPU s; every frame read in {:.2f}\n",
             replay.length().count(), replay.events().size(), replay.size(), opened - start,
             cpu_seconds() - opened);
  measure_deltas(replay);
}

}  // namespace
}  // namespace nightshift

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: replay_bench FILE.nstape");
  nightshift::measure(argv[1]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
