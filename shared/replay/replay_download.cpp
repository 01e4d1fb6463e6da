#include "shared/replay/replay_download.hpp"

#include "proto/protocol.pb.h"
#include "shared/replay/replay_format.hpp"

namespace nightshift::replay {

ReplayDownload::ReplayDownload(net::Link& link, std::uint32_t request)
    : link_(link), request_(request) {
  ask();
}

bool ReplayDownload::take(const pb::ReplayPart& part) {
  if (part.offset() != bytes_.size() || part.data().empty() || part.size() > max_replay_bytes) {
    throw net::LinkError("The server sent a part of a replay that does not fit.");
  }
  bytes_ += part.data();
  if (bytes_.size() >= part.size()) return true;
  ask();
  return false;
}

void ReplayDownload::ask() {
  pb::ClientMessage message;
  message.set_id(request_);
  message.mutable_download()->set_offset(bytes_.size());
  link_.send(message);
}

}  // namespace nightshift::replay
