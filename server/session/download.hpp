// Sends one client a replay, a part at a time.
#pragma once

#include "server/session/archive.hpp"
#include "server/session/peer.hpp"

namespace nightshift::session {

class Download {
 public:
  Download(Archive& archive, Peer& peer) : archive_(archive), peer_(peer) {}

  // Whether this is the offset of the next part of a replay that is under way.
  bool goes_on_at(std::uint64_t offset) const { return transfer_ && transfer_->next == offset; }

  // The answer is sent to the peer later. `choose` supplies the recording, unless `offset`
  // continues a download that is under way. Throws Refused.
  void send_part(std::uint64_t offset, std::uint32_t request,
                 const std::function<std::shared_ptr<Archive::Recording>()>& choose);

  // Drops any answer that is still to come. Call this before destroying the Download.
  void cancel();

 private:
  struct Transfer {
    std::shared_ptr<Archive::Recording> recording;
    std::optional<std::uint64_t> next;  // none while a part is being read
  };

  void answer(const Archive::Excerpt& excerpt, std::uint64_t offset, std::uint32_t request);

  Archive& archive_;
  Peer& peer_;
  // The archive holds the transfer weakly, in case the peer has gone before the archive answers.
  std::shared_ptr<Transfer> transfer_;
};

}  // namespace nightshift::session
