// Snapshots as differences from one that the reader is known to have, so that any may be lost.
// docs/transport.md has the format.
#pragma once

#include <optional>

#include "shared/net/udp_channel/flat_snapshot.hpp"

namespace nightshift::net {

class DeltaWriter {
 public:
  // Adds the next delta to `out`. `snapshot` is serialised, in up to max_outlined_bytes.
  void write(std::string_view snapshot, std::string& out);

  // The reader has this one. A number that is old or was never written is ignored.
  void acknowledge(std::uint32_t number);

  bool is_acknowledged() const { return unacknowledged_ == 0; }

 private:
  void forget_oldest(std::size_t count);

  FlatSnapshot base_;
  // The first so many, oldest first. The rest are kept for their memory.
  std::vector<FlatSnapshot> sent_;
  std::size_t unacknowledged_ = 0;
  std::uint32_t newest_ = 0;
};

class DeltaReader {
 public:
  // The serialised snapshot; none if a newer one has been read. Throws BadMessage.
  std::optional<std::string> read(std::string_view delta);

  std::uint32_t newest() const { return history_.back().number; }

 private:
  std::vector<FlatSnapshot> history_{1};  // the latest base, at first an empty one, and those since
};

}  // namespace nightshift::net
