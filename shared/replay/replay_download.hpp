// Fetches a finished game's replay, part by part.
#pragma once

#include <cstdint>
#include <string>

#include "shared/net/link.hpp"

namespace nightshift::pb {
class ReplayPart;
}

namespace nightshift::replay {

class ReplayDownload {
 public:
  // Asks for the first part. Every request carries this id.
  ReplayDownload(net::Link& link, std::uint32_t request);

  // Takes a part, and asks for the next. True once the file is whole. Throws LinkError.
  bool take(const pb::ReplayPart& part);

  std::string& bytes() { return bytes_; }

 private:
  void ask();

  net::Link& link_;
  std::uint32_t request_;
  std::string bytes_;
};

}  // namespace nightshift::replay
