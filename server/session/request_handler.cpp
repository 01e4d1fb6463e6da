#include "server/session/request_handler.hpp"

#include <fmt/core.h>

#include "shared/net/wire/stack_message.hpp"

namespace nightshift {
namespace {

constexpr std::size_t max_waiting_bytes = 4 * max_client_frame;
constexpr std::size_t max_waiting_frames = 4096;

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
  // A replay counts once against the limits, however many parts it has.
  if (!request.has_download() || !download_.goes_on_at(request.download().offset()))
    peer_.account().take_request(request, now);
  if (waiting_.empty() && try_serving(request, now)) return;
  waiting_bytes_ += waiting_.emplace_back(frame).size();
  if (waiting_bytes_ > max_waiting_bytes || waiting_.size() > max_waiting_frames)
    throw Refused(pb::Refusal::TOO_FAST, "Too many requests came while a join was waiting.");
}

void Conversation::go_on(Instant now) {
  stalled_ = false;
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

bool Conversation::wait_for_archive() {
  stalled_ = lobby_.must_wait_for_archive(peer_);
  if (!stalled_) return false;
  lobby_.archive().when_caught_up([waiting = std::weak_ptr(groundwork())] {
    if (const std::shared_ptr<Groundwork> work = waiting.lock()) work->wake();
  });
  return true;
}

bool Conversation::announce_stop(const std::string& reason, Instant now) {
  if (!abilities_.stops || (!lobby_.has_played(peer_) && !parting_recording_)) return false;
  pb::ServerMessage message;
  message.mutable_stopping()->set_reason(reason);
  peer_.send_message(message);
  last_download_ = now;
  return true;
}

void Conversation::end(Instant now) {
  groundwork_.reset();
  waiting_.clear();
  stalled_ = false;
  download_.cancel();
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
  is_guest_ = lobby_.is_guest(peer_, hello.owner_key());
  greeted_ = true;
  const auto says = [&](std::string_view word) {
    return std::ranges::find(hello.capabilities(), word) != hello.capabilities().end();
  };
  abilities_ = {.predicts = says(capability::predicts),
                .resumes = says(capability::resumes),
                .stops = says(capability::stops)};
  pb::ServerMessage answer;
  answer.set_id(request.id());
  lobby_.describe(*answer.mutable_welcome(), is_guest_);
  peer_.send_message(answer);
}

bool Conversation::serve(const pb::ClientMessage& request, Instant now) {
  if ((request.has_step() || request.has_interact()) && wait_for_archive()) return false;
  const std::uint32_t id = request.id();
  const Caller caller{peer_, abilities_, id, is_guest_};
  pb::ServerMessage answer;
  answer.set_id(id);
  switch (request.request_case()) {
    case pb::ClientMessage::kListSessions:
      lobby_.list(*answer.mutable_sessions());
      peer_.send_message(answer);
      break;
    case pb::ClientMessage::kJoin:
      if (!lobby_.join(caller, request.join(), groundwork(), now)) return false;
      keep(nullptr);
      break;
    case pb::ClientMessage::kDescribeSave:
      if (!lobby_.describe_save(caller, request.describe_save(), groundwork(),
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
      download_.send_part(request.download().offset(), id,
                          [this] { return recording_to_download(); });
      last_download_ = now;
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

std::shared_ptr<Archive::Recording> Conversation::recording_to_download() {
  std::shared_ptr<Archive::Recording> recording = parting_recording_;
  if (!recording) {
    lobby_.in_session(peer_,
                      [&](Session& session) { recording = session.finished_recording(peer_); });
  }
  return recording;
}

}  // namespace nightshift
