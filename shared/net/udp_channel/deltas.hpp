// Delta compression of snapshots. Each delta is relative to a snapshot that the reader is known to
// have, so any delta may be lost. docs/transport.md has the format.
#pragma once

#include <optional>

#include "shared/net/udp_channel/flat_snapshot.hpp"

namespace nightshift::net {

class DeltaWriter {
 public:
  // Appends the next delta to `out`. `snapshot` is serialised, and at most max_flat_snapshot_bytes
  // long.
  void write(std::string_view snapshot, std::string& out);

  // Records that the reader has this delta. A number that is old or was never written is ignored.
  void acknowledge(std::uint32_t number);

  bool is_acknowledged() const { return unacknowledged_ == 0; }

 private:
  void forget_oldest(std::size_t count);

  FlatSnapshot base_;
  // The first `unacknowledged_` entries are the unacknowledged snapshots, oldest first. The rest
  // are kept so that their memory can be reused.
  std::vector<FlatSnapshot> sent_;
  std::size_t unacknowledged_ = 0;
  std::uint32_t newest_ = 0;
};

class DeltaReader {
 public:
  // Returns the serialised snapshot, or none if a newer delta has been read. Throws BadMessage.
  std::optional<std::string> read(std::string_view delta);

  std::uint32_t newest() const { return history_.back().number; }

 private:
  // The latest base (initially an empty snapshot), followed by the snapshots read since.
  std::vector<FlatSnapshot> history_{1};
};

}  // namespace nightshift::net
