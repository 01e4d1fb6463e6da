#include "server/session/conversation.hpp"

#include <fmt/core.h>

#include "shared/wire/stack_message.hpp"

namespace nightshift {
namespace {

constexpr std::size_t replay_part_bytes = std::size_t{256} << 10U;
constexpr std::size_t max_waiting_bytes = 4 * max_client_frame;
constexpr std::size_t max_waiting_frames = 4096;

pb::ServerMessage answer_with(const Archive::Excerpt& excerpt, std::uint64_t offset,
                              std::uint32_t request) {
  if (!excerpt.problem.empty()) {
    return Refused(pb::Refusal::UNAVAILABLE, excerpt.problem).answer_to(request);
  }
  pb::ServerMessage message;
  message.set_id(request);
  pb::ReplayPart& part = *message.mutable_replay_part();
  part.set_offset(offset);
  part.set_data(excerpt.bytes);
  part.set_size(excerpt.file_size);
  return message;
}

}  // namespace

void Conversation::receive(std::string_view frame, Instant now) {
  peer_.account().take_message(frame.size(), now);
  StackMessage<pb::ClientMessage> parsed;
  pb::ClientMessage& request = *parsed;
  if (!parse_frame(frame, request)) {
    throw Refused(pb::Refusal::BAD_MESSAGE, "That frame is not a NIGHT SHIFT ClientMessage.");
  }
  if (!greeted_) {
    greet(request);
    return;
  }
  peer_.account().take_request(request, now);
  if (waiting_.empty() && try_serving(request, now)) return;
  waiting_bytes_ += waiting_.emplace_back(frame).size();
  if (waiting_bytes_ > max_waiting_bytes || waiting_.size() > max_waiting_frames)
    throw Refused(pb::Refusal::TOO_FAST, "Too many requests came while a join was waiting.");
}

void Conversation::go_on(Instant now) {
  for (pb::ClientMessage request; !waiting_.empty(); waiting_.pop_front()) {
    parse_frame(waiting_.front(), request);
    if (!try_serving(request, now)) return;
    waiting_bytes_ -= waiting_.front().size();
  }
}

bool Conversation::try_serving(const pb::ClientMessage& request, Instant now) {
  if (turned_away_with_ && request.join().resume_token().empty()) throw Refused(*turned_away_with_);
  try {
    if (!serve(request, now)) return false;
    turned_away_with_.reset();
  } catch (const Refused& refused) {
    if (turned_away_with_) throw;
    peer_.send_message(refused.answer_to(request.id()));
  }
  groundwork_.reset();
  return true;
}

const std::shared_ptr<Groundwork>& Conversation::groundwork() {
  if (!groundwork_) groundwork_ = std::make_shared<Groundwork>(Groundwork{.wake = ready_});
  return groundwork_;
}

void Conversation::end(Instant now) {
  groundwork_.reset();
  waiting_.clear();
  downloader_.reset();
  keep(nullptr);
  lobby_.drop(peer_, now);
}

void Conversation::greet(const pb::ClientMessage& request) {
  if (!request.has_hello()) {
    throw Refused(pb::Refusal::HELLO_EXPECTED, "The first message must be a hello.");
  }
  const pb::Hello& hello = request.hello();
  if (hello.version() != protocol_version) {
    throw Refused(pb::Refusal::WRONG_VERSION,
                  fmt::format("The server speaks protocol version {}, and this client version {}.",
                              protocol_version, hello.version()));
  }
  greeted_ = true;
  const auto says = [&](std::string_view word) {
    return std::ranges::find(hello.capabilities(), word) != hello.capabilities().end();
  };
  abilities_ = {.predicts = says(capability::predicts), .resumes = says(capability::resumes)};
  pb::ServerMessage answer;
  answer.set_id(request.id());
  lobby_.describe(*answer.mutable_welcome());
  peer_.send_message(answer);
}

bool Conversation::serve(const pb::ClientMessage& request, Instant now) {
  const std::uint32_t id = request.id();
  pb::ServerMessage answer;
  answer.set_id(id);
  switch (request.request_case()) {
    case pb::ClientMessage::kListSessions:
      lobby_.list(*answer.mutable_sessions());
      peer_.send_message(answer);
      break;
    case pb::ClientMessage::kJoin:
      if (!lobby_.join({peer_, abilities_, id}, request.join(), groundwork(), now)) return false;
      keep(nullptr);
      break;
    case pb::ClientMessage::kDescribeSave:
      if (!lobby_.describe_save(request.describe_save(), groundwork(),
                                *answer.mutable_save_summary()))
        return false;
      peer_.send_message(answer);
      break;
    case pb::ClientMessage::kLeave:
      if (auto recording = lobby_.leave(peer_, now)) keep(std::move(recording));
      answer.mutable_left()->set_reason("You have left.");
      peer_.send_message(answer);
      break;
    case pb::ClientMessage::kInputs:
      lobby_.in_session(peer_,
                        [&](Session& session) { session.queue_inputs(peer_, request.inputs()); });
      break;
    case pb::ClientMessage::kPlan:
      lobby_.in_session(peer_,
                        [&](Session& session) { session.drive_grinny(peer_, request.plan()); });
      break;
    case pb::ClientMessage::kStep:
      lobby_.in_session(peer_,
                        [&](Session& session) { session.step(peer_, request.step(), id, now); });
      break;
    case pb::ClientMessage::kInteract:
      if (request.interact().kind() == interaction_kind::retry) lobby_.check_not_draining();
      lobby_.in_session(
          peer_, [&](Session& session) { session.interact(peer_, request.interact(), id, now); });
      break;
    case pb::ClientMessage::kDownload:
      download(request);
      break;
    case pb::ClientMessage::kPing:
      *answer.mutable_ping() = request.ping();
      peer_.send_message(answer);
      break;
    case pb::ClientMessage::kHello:
      throw Refused(pb::Refusal::WRONG_STATE, "You have already said hello.");
    case pb::ClientMessage::kLaneReport:
    case pb::ClientMessage::REQUEST_NOT_SET:
      throw Refused(pb::Refusal::UNKNOWN_REQUEST, "This server does not know that request.");
  }
  return true;
}

void Conversation::keep(std::shared_ptr<Archive::Recording> recording) {
  lobby_.archive().release(std::exchange(parting_recording_, std::move(recording)));
}

void Conversation::download(const pb::ClientMessage& request) {
  if (downloader_ && *downloader_ != nullptr) {
    throw Refused(pb::Refusal::WRONG_STATE, "Ask for one part of a replay at a time.");
  }
  std::shared_ptr<Archive::Recording> recording = parting_recording_;
  if (!recording) {
    lobby_.in_session(peer_,
                      [&](Session& session) { recording = session.finished_recording(peer_); });
  }

  downloader_ = std::make_shared<Peer*>(&peer_);
  const std::uint64_t offset = request.download().offset();
  lobby_.archive().read(std::move(recording), offset, replay_part_bytes,
                        [waiting = std::weak_ptr(downloader_), offset,
                         id = request.id()](const Archive::Excerpt& excerpt) {
                          const std::shared_ptr<Peer*> slot = waiting.lock();
                          if (!slot) return;
                          Peer& peer = *std::exchange(*slot, nullptr);
                          peer.send_message(answer_with(excerpt, offset, id));
                          peer.flush();
                        });
}

}  // namespace nightshift
