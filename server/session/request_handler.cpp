#include "server/session/request_handler.hpp"

#include <fmt/core.h>

#include "shared/net/wire/stack_message.hpp"

namespace nightshift::session {
namespace {

constexpr std::size_t max_waiting_bytes = 4 * net::max_client_frame;
constexpr std::size_t max_waiting_frames = 4096;

}  // namespace

void RequestHandler::receive(std::string_view frame, Instant now) {
  peer_.usage().take_message(frame.size(), now);
  net::StackMessage<pb::ClientMessage> parsed;
  pb::ClientMessage& request = *parsed;
  if (!parser_.parse(frame, parsed)) {
    throw ops::Refused(pb::Refusal::BAD_MESSAGE, "That frame is not a NIGHT SHIFT ClientMessage.");
  }
  if (!greeted_) {
    greet(request);
    return;
  }
  // A replay counts once against the limits, however many parts it has.
  if (!request.has_download() || !download_.goes_on_at(request.download().offset()))
    peer_.usage().take_request(request, now);
  if (waiting_.empty() && try_serving(request, now)) return;
  waiting_bytes_ += waiting_.emplace_back(frame).size();
  if (waiting_bytes_ > max_waiting_bytes || waiting_.size() > max_waiting_frames)
    throw ops::Refused(pb::Refusal::TOO_FAST, "Too many requests came while a join was waiting.");
}

void RequestHandler::go_on(Instant now) {
  stalled_ = false;
  for (pb::ClientMessage request; !waiting_.empty(); waiting_.pop_front()) {
    net::parse_frame(waiting_.front(), request);
    if (!try_serving(request, now)) return;
    waiting_bytes_ -= waiting_.front().size();
  }
}

bool RequestHandler::try_serving(const pb::ClientMessage& request, Instant now) {
  if (turned_away_with_ && request.join().resume_token().empty())
    throw ops::Refused(*turned_away_with_);
  try {
    if (!serve(request, now)) return false;
    turned_away_with_.reset();
  } catch (const ops::Refused& refused) {
    if (turned_away_with_) throw;
    peer_.send_message(refused.answer_to(request.id()));
  }
  pending_load_.reset();
  return true;
}

const std::shared_ptr<PendingLoad>& RequestHandler::pending_load() {
  if (!pending_load_) pending_load_ = std::make_shared<PendingLoad>(PendingLoad{.wake = ready_});
  return pending_load_;
}

bool RequestHandler::wait_for_archive() {
  stalled_ = registry_.must_wait_for_archive(peer_);
  if (!stalled_) return false;
  registry_.archive().when_caught_up([waiting = std::weak_ptr(pending_load())] {
    if (const std::shared_ptr<PendingLoad> work = waiting.lock()) work->wake();
  });
  return true;
}

bool RequestHandler::announce_stop(const std::string& reason, Instant now) {
  if (!abilities_.stops || (!registry_.has_played(peer_) && !parting_recording_)) return false;
  pb::ServerMessage message;
  message.mutable_stopping()->set_reason(reason);
  peer_.send_message(message);
  last_download_ = now;
  return true;
}

void RequestHandler::end(Instant now) {
  pending_load_.reset();
  waiting_.clear();
  stalled_ = false;
  download_.cancel();
  keep(nullptr);
  registry_.drop(peer_, now);
}

void RequestHandler::greet(const pb::ClientMessage& request) {
  if (!request.has_hello()) {
    throw ops::Refused(pb::Refusal::HELLO_EXPECTED, "The first message must be a hello.");
  }
  const pb::Hello& hello = request.hello();
  if (hello.version() != net::protocol_version) {
    throw ops::Refused(
        pb::Refusal::WRONG_VERSION,
        fmt::format("The server speaks protocol version {}, and this client version {}.",
                    net::protocol_version, hello.version()));
  }
  is_guest_ = registry_.is_guest(peer_, hello.owner_key());
  greeted_ = true;
  const auto says = [&](std::string_view word) {
    return std::ranges::find(hello.capabilities(), word) != hello.capabilities().end();
  };
  abilities_ = {.predicts = says(net::capability::predicts),
                .resumes = says(net::capability::resumes),
                .stops = says(net::capability::stops),
                .voice = says(net::capability::voice),
                .chat = says(net::capability::chat),
                .follows = says(net::capability::follows)};
  pb::ServerMessage answer;
  answer.set_id(request.id());
  registry_.describe(*answer.mutable_welcome(), is_guest_);
  peer_.send_message(answer);
}

bool RequestHandler::serve(const pb::ClientMessage& request, Instant now) {
  if ((request.has_step() || request.has_interact()) && wait_for_archive()) return false;
  const std::uint32_t id = request.id();
  const Caller caller{peer_, abilities_, id, is_guest_};
  pb::ServerMessage answer;
  answer.set_id(id);
  switch (request.request_case()) {
    case pb::ClientMessage::kListSessions:
      registry_.list(*answer.mutable_sessions());
      peer_.send_message(answer);
      break;
    case pb::ClientMessage::kJoin:
      if (!registry_.join(caller, request.join(), pending_load(), now)) return false;
      keep(nullptr);
      break;
    case pb::ClientMessage::kDescribeSave:
      if (!registry_.describe_save(caller, request.describe_save(), pending_load(),
                                   *answer.mutable_save_summary()))
        return false;
      peer_.send_message(answer);
      break;
    case pb::ClientMessage::kLeave:
      if (auto recording = registry_.leave(peer_, now)) keep(std::move(recording));
      answer.mutable_left()->set_reason("You have left.");
      peer_.send_message(answer);
      break;
    case pb::ClientMessage::kInputs:
      registry_.in_session(
          peer_, [&](Session& session) { session.queue_inputs(peer_, request.inputs()); });
      break;
    case pb::ClientMessage::kSpeech:
      if (!peer_.usage().admit_speech(now)) break;
      registry_.in_session(peer_,
                           [&](Session& session) { session.speak(peer_, request.speech()); });
      break;
    case pb::ClientMessage::kPlan:
      registry_.in_session(peer_,
                           [&](Session& session) { session.drive_grinny(peer_, request.plan()); });
      break;
    case pb::ClientMessage::kStep:
      registry_.in_session(peer_,
                           [&](Session& session) { session.step(peer_, request.step(), id, now); });
      break;
    case pb::ClientMessage::kInteract:
      if (!registry_.interact(caller, request.interact(), pending_load(), now)) return false;
      break;
    case pb::ClientMessage::kChat:
      registry_.in_session(peer_,
                           [&](Session& session) { session.chat(peer_, request.chat(), now); });
      break;
    case pb::ClientMessage::kPin:
      registry_.in_session(peer_, [&](Session& session) { session.pin(peer_, now); });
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
      throw ops::Refused(pb::Refusal::WRONG_STATE, "You have already said hello.");
    case pb::ClientMessage::kLaneReport:
    case pb::ClientMessage::REQUEST_NOT_SET:
      throw ops::Refused(pb::Refusal::UNKNOWN_REQUEST, "This server does not know that request.");
  }
  return true;
}

void RequestHandler::keep(std::shared_ptr<Archive::Recording> recording) {
  registry_.archive().release(std::exchange(parting_recording_, std::move(recording)));
}

std::shared_ptr<Archive::Recording> RequestHandler::recording_to_download() {
  std::shared_ptr<Archive::Recording> recording = parting_recording_;
  if (!recording) {
    registry_.in_session(peer_,
                         [&](Session& session) { recording = session.finished_recording(peer_); });
  }
  return recording;
}

}  // namespace nightshift::session
