#include "client/feed/live_game.hpp"

#include <fmt/core.h>

#include "client/model/prediction.hpp"
#include "client/model/timeline.hpp"
#include "proto/protocol.pb.h"
#include "shared/link/replay_download.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/wire/briefing.hpp"
#include "shared/wire/checked.hpp"
#include "shared/wire/framing.hpp"
#include "shared/wire/views.hpp"

namespace nightshift {
namespace {

// One request of each kind is out at a time, so its kind is its id.
constexpr std::uint32_t join_request = 1;
constexpr std::uint32_t interact_request = 2;
constexpr std::uint32_t download_request = 3;
constexpr std::uint32_t leave_request = 4;

constexpr double rejoin_seconds = 0.5;
// A spectator stays this long on the ending of a game whose players have gone.
constexpr double lingering_seconds = 4;
constexpr double patience_seconds = 10;
// A stall of this process is no fault of the server's, so a frame counts for this at most.
constexpr double longest_counted_frame = 0.25;
constexpr int max_messages_in_frame = 4096;

}  // namespace

struct LiveGame::Parts {
  explicit Parts(const Invitation& asked)
      : invitation(asked),
        link(std::in_place, asked.server, std::vector{std::string(capability::predicts)}) {
    join();
  }

  void join() {
    pb::ClientMessage message;
    message.set_id(join_request);
    pb::Join& request = *message.mutable_join();
    request.set_session(invitation.session);
    request.set_spectate(invitation.spectate);
    if (!invitation.spectate) request.set_mode(invitation.mode);
    if (!invitation.spectate && invitation.seed) request.set_seed(*invitation.seed);
    link->send(message);
    joining = true;
    silence = 0;
  }

  void update(double dt, const Input& controls) {
    silence += std::min(dt, longest_counted_frame);
    for (int count = 0; count < max_messages_in_frame && link->receive(incoming, {}); ++count) {
      silence = 0;
      take_message();
    }
    if (silence > patience_seconds && expects_messages()) {
      throw LinkError(
          fmt::format("The server at {} does not answer.", to_string(invitation.server)));
    }
    if (closed && (silence > lingering_seconds || !has_ended(timeline.latest().phase))) {
      closed = false;
      status = Status::waiting;
      timeline = {};
    }
    if (status == Status::waiting && !joining && silence > rejoin_seconds) join();
    if (status != Status::running) return;

    timeline.advance(dt, moment);
    if (!prediction || moment.cut) return;
    send(prediction->advance(dt, controls));
    prediction->show(controls, moment.view);
  }

  // A lockstep game, and one behind a screen, may rightly be quiet for ever.
  bool expects_messages() const {
    if (joining || download) return true;
    return status == Status::running && !lockstep && timeline.latest().screen.empty();
  }

  void take_message() {
    switch (incoming.body_case()) {
      case pb::ServerMessage::kJoined:
        briefing = from_proto(incoming.joined().briefing());
        lockstep = incoming.joined().lockstep();
        timeline.set_lockstep(lockstep);
        if (!invitation.spectate) prediction.emplace(briefing);
        break;
      case pb::ServerMessage::kSnapshot:
        take_snapshot();
        break;
      case pb::ServerMessage::kEvents:
        for (const pb::Event& event : incoming.events().events()) timeline.add(from_proto(event));
        break;
      case pb::ServerMessage::kLeft:
        if (incoming.id() == leave_request) break;
        if (!invitation.spectate) throw LinkError(plain_text(incoming.left().reason()));
        closed = !timeline.empty();
        break;
      case pb::ServerMessage::kReplayPart:
        if (!download || !download->take(incoming.replay_part())) break;
        replay = std::move(download->bytes());
        download.reset();
        break;
      case pb::ServerMessage::kRefusal:
        take_refusal(incoming.refusal());
        break;
      default:
        break;
    }
  }

  void take_snapshot() {
    View view;
    from_proto(incoming.snapshot(), view);
    if (prediction) prediction->correct(view);
    timeline.add(std::move(view));
    status = Status::running;
    joining = false;
  }

  // An interaction that came too late is refused too; the next view shows how things stand.
  void take_refusal(const pb::Refusal& refusal) {
    if (incoming.id() == download_request) {
      replay_problem = plain_text(refusal.reason());
      download.reset();
    } else if (incoming.id() == join_request) {
      if (refusal.code() != pb::Refusal::NO_SUCH_SESSION)
        throw LinkError(plain_text(refusal.reason()));
      status = Status::waiting;
      joining = false;
    }
  }

  void send(const InputBatch& batch) {
    if (batch.inputs.empty()) return;
    pb::ClientMessage message;
    pb::Inputs& inputs = *message.mutable_inputs();
    inputs.set_first(batch.first);
    inputs.set_take(timeline.latest().take);
    for (const Input& input : batch.inputs) to_proto(input, *inputs.add_inputs());
    link->send(message);
  }

  void fail(std::string sentence) {
    status = Status::failed;
    problem = std::move(sentence);
    if (download) replay_problem = problem;
    download.reset();
    link.reset();
  }

  Invitation invitation;
  std::optional<Link> link;
  pb::ServerMessage incoming;
  Status status = Status::connecting;
  std::string problem;
  bool joining = false;
  bool closed = false;  // the session that it was watching has gone
  bool lockstep = false;
  double silence = 0;  // seconds since the server last spoke

  Briefing briefing;
  Timeline timeline;
  std::optional<Prediction> prediction;
  Moment moment;

  std::optional<ReplayDownload> download;
  std::optional<std::string> replay;
  std::string replay_problem;
};

LiveGame::LiveGame(const Invitation& invitation) : parts_(std::make_unique<Parts>(invitation)) {}
LiveGame::~LiveGame() = default;

void LiveGame::update(double dt, const Input& controls) {
  if (parts_->status == Status::failed) return;
  try {
    parts_->update(dt, controls);
  } catch (const LinkError& error) {
    parts_->fail(error.what());
  } catch (const BadMessage& error) {
    parts_->fail(fmt::format("The server sent a bad message: {}.", error.what()));
  }
}

void LiveGame::interact(std::string_view kind) {
  if (parts_->status != Status::running) return;
  pb::ClientMessage message;
  message.set_id(interact_request);
  message.mutable_interact()->set_kind(std::string(kind));
  parts_->link->send(message);
}

LiveGame::Status LiveGame::status() const { return parts_->status; }
const std::string& LiveGame::problem() const { return parts_->problem; }
const Briefing& LiveGame::briefing() const { return parts_->briefing; }
const Moment& LiveGame::moment() const { return parts_->moment; }

void LiveGame::request_replay() {
  if (parts_->download) return;
  parts_->replay.reset();
  parts_->replay_problem = parts_->problem;
  if (!parts_->link) return;
  parts_->silence = 0;
  parts_->download.emplace(*parts_->link, download_request);
}

void LiveGame::leave_with_replay() {
  if (parts_->link) {
    pb::ClientMessage message;
    message.set_id(leave_request);
    message.mutable_leave();
    parts_->link->send(message);
  }
  request_replay();
}

std::optional<std::string> LiveGame::take_replay() {
  return std::exchange(parts_->replay, std::nullopt);
}

const std::string& LiveGame::replay_problem() const { return parts_->replay_problem; }

}  // namespace nightshift
