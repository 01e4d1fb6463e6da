#include "server/session/download.hpp"

namespace nightshift::session {
namespace {

constexpr std::size_t part_bytes = std::size_t{256} << 10U;

}  // namespace

void Download::send_part(std::uint64_t offset, std::uint32_t request,
                         const std::function<std::shared_ptr<Archive::Recording>()>& choose) {
  if (transfer_ && !transfer_->next)
    throw ops::Refused(pb::Refusal::WRONG_STATE, "Ask for one part of a replay at a time.");
  if (!transfer_ || offset == 0) {
    cancel();
    transfer_ = std::make_shared<Transfer>(Transfer{.recording = choose()});
  }
  transfer_->next.reset();
  archive_.read(
      transfer_->recording, offset, part_bytes,
      [this, wanted = std::weak_ptr(transfer_), offset, request](const Archive::Excerpt& excerpt) {
        if (!wanted.expired()) answer(excerpt, offset, request);
      });
}

void Download::cancel() {
  if (transfer_) archive_.release(std::move(transfer_->recording));
  transfer_.reset();
}

void Download::answer(const Archive::Excerpt& excerpt, std::uint64_t offset,
                      std::uint32_t request) {
  pb::ServerMessage message;
  if (excerpt.problem.empty()) {
    message.set_id(request);
    pb::ReplayPart& part = *message.mutable_replay_part();
    part.set_offset(offset);
    part.set_data(excerpt.bytes);
    part.set_size(excerpt.file_size);
  } else {
    message = ops::Refused(pb::Refusal::UNAVAILABLE, excerpt.problem).answer_to(request);
  }
  transfer_->next = offset + excerpt.bytes.size();
  if (!excerpt.problem.empty() || transfer_->next >= excerpt.file_size) cancel();
  peer_.send_message(message);
  peer_.flush();
}

}  // namespace nightshift::session
