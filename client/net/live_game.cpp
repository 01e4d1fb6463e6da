#include "client/net/live_game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/net/join_choices.hpp"
#include "client/net/live_speech_line.hpp"
#include "client/net/pending_acts.hpp"
#include "client/net/prediction.hpp"
#include "client/net/tape_fetcher.hpp"
#include "client/net/timeline.hpp"
#include "client/net/timeouts.hpp"
#include "proto/protocol.pb.h"
#include "shared/net/wire/briefing.hpp"
#include "shared/net/wire/checked.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/net/wire/views.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/world/lobby_kinds.hpp"

namespace nightshift::client {
namespace {

// Only one request of each kind is outstanding at a time, so each kind has a fixed id.
constexpr std::uint32_t join_request = 1;
constexpr std::uint32_t interact_request = 2;
constexpr std::uint32_t download_request = 3;
constexpr std::uint32_t leave_request = 4;
constexpr std::uint32_t chatter_request = 5;

constexpr double rejoin_seconds = 0.5;
// A spectator stays this long on the ending of a game whose players have gone.
constexpr double lingering_seconds = 4;
// The timeout is shorter when the seat can be resumed on a new connection.
constexpr double resumable_patience_seconds = 5;
constexpr double redial_seconds = 1;

void write_join(const Invitation& invitation, pb::Join& request) {
  request.set_session(invitation.session);
  request.set_spectate(invitation.spectate);
  request.set_password(invitation.password);
  if (invitation.spectate) return;
  request.set_mode(invitation.mode);
  if (invitation.seed) request.set_seed(*invitation.seed);
  request.set_name(invitation.name);
  request.set_gather(invitation.gather);
  if (invitation.career) {
    request.mutable_choices()->set_night(1);
    request.mutable_choices()->set_campaign(true);
    request.mutable_choices()->set_safe_room(invitation.career->safe_room);
    request.mutable_choices()->set_night(invitation.career->night);
    request.set_profile(invitation.career->profile);
    request.set_from_save(invitation.career->resume);
    request.set_replace(invitation.career->replace);
    request.set_restore(invitation.career->restore);
  }
  write_choices(invitation, *request.mutable_choices());
  if (!invitation.limits) return;
  pb::Spectating& spectating = *request.mutable_spectating();
  spectating.set_players_view(invitation.limits->players_view);
  spectating.set_delay_ticks(static_cast<std::uint32_t>(invitation.limits->delay.count()));
}

}  // namespace

struct LiveGame::Parts {
  explicit Parts(Invitation asked)
      : invitation(std::move(asked)), tapes(download_request, invitation.wants_every_tape) {
    dial();
  }

  void dial() {
    link = std::make_shared<net::Link>(
        invitation.server,
        std::vector{std::string(net::capability::predicts), std::string(net::capability::resumes),
                    std::string(net::capability::deltas), std::string(net::capability::stops),
                    std::string(net::capability::follows), std::string(net::capability::voice),
                    std::string(net::capability::chat)});
    speech->attach(link);
    join();
  }

  void join() {
    pb::ClientMessage message;
    message.set_id(join_request);
    if (resume_token.empty()) {
      write_join(invitation, *message.mutable_join());
    } else {
      message.mutable_join()->set_resume_token(resume_token);
    }
    link->send(message);
    joining = true;
    silence = 0;
  }

  void update(double dt, Input controls) {
    silence += counted(dt);
    frame_state.chatter.advance(dt);
    if (status == Status::resuming && !keep_dialling(dt)) return;
    for (int count = 0; count < max_messages_in_frame && link && speech->receive(incoming);
         ++count) {
      silence = 0;
      if (!invitation.spectate) tapes.hear(incoming, *link);
      take_message();
      if (incoming.id() == interact_request && !timeline.empty())
        answers.receive(timeline.latest());
    }
    const double patience = can_resume() ? resumable_patience_seconds : patience_seconds;
    if (silence > patience && expects_messages()) give_up_on(invitation.server);
    if (closed && (silence > lingering_seconds || !has_ended(timeline.latest().phase))) {
      closed = false;
      status = Status::waiting;
      timeline = {};
    }
    if (status == Status::waiting && !joining && silence > rejoin_seconds) join();
    if (status != Status::running) return;
    if (!stop_reason.empty()) return show_last_moment(dt, controls);

    controls.shown = tick_on_screen();
    timeline.advance(dt, frame_state);
    if (frame_state.cut) frame_state.chatter.pins.clear();
    answers.update(dt, frame_state);
    if (!prediction || prediction->awaits_round(frame_state.view) || frame_state.cut) return;
    send(prediction->advance(dt, controls));
    prediction->show(controls, frame_state.view);
  }

  // Shows the game after the server has stopped. A finished game plays out, and any other appears
  // paused. No interactions are offered.
  void show_last_moment(double dt, const Input& controls) {
    if (!tapes.is_fetching()) link.reset();
    const bool ended = has_ended(timeline.latest().phase);
    timeline.advance(ended ? dt : 0, frame_state);
    if (prediction && !frame_state.cut && !prediction->awaits_round(frame_state.view))
      prediction->show(controls, frame_state.view);
    frame_state.view.interactions.clear();
    if (!ended) frame_state.view.screen = screen_kind::paused;
  }

  // The tick of the frame state that was last drawn. Never 0, which the server reads as its newest
  // tick.
  std::uint32_t tick_on_screen() const {
    const Ticks tick(std::llround(frame_state.seconds * ticks_per_second));
    return static_cast<std::uint32_t>(
        std::max(std::min(tick, timeline.latest().tick), Ticks(1)).count());
  }

  // A spectator has no seat, and simply asks to watch again.
  bool can_resume() const {
    return invitation.resume_seconds > 0 &&
           (status == Status::running || status == Status::resuming) &&
           (invitation.spectate || !resume_token.empty());
  }

  bool carries_speech() const {
    return status == Status::running && !invitation.spectate && link && !timeline.empty() &&
           link->server_offers(std::string(net::capability::voice)) &&
           !is_voice_off(timeline.latest());
  }

  // Returns false while waiting between connection attempts.
  bool keep_dialling(double dt) {
    seconds_left -= counted(dt);
    if (seconds_left <= 0) throw net::LinkError(problem);
    if (!link && silence > redial_seconds) dial();
    return link != nullptr;
  }

  void drop(const std::string& sentence) {
    if (!can_resume()) {
      fail(sentence);
    } else if (status == Status::resuming) {
      link.reset();
      tapes.interrupt();
      silence = 0;
    } else {
      link.reset();
      tapes.interrupt();
      problem = sentence;
      status = Status::resuming;
      seconds_left = invitation.resume_seconds;
      silence = redial_seconds;
      closed = false;
      timeline = {};
    }
  }

  // Silence is normal in a lockstep game, a game that stands still, and a spectator's delayed game.
  bool expects_messages() const {
    if (joining || tapes.is_fetching()) return true;
    if (!stop_reason.empty()) return false;
    return status == Status::running && !lockstep && !stands_still(timeline.latest()) &&
           (!invitation.spectate || limits.delay == Ticks(0));
  }

  void take_message() {
    switch (incoming.body_case()) {
      case pb::ServerMessage::kJoined:
        take_joined(incoming.joined());
        break;
      case pb::ServerMessage::kSnapshot:
        take_snapshot();
        break;
      case pb::ServerMessage::kEvents:
        for (const pb::Event& event : incoming.events().events())
          timeline.add(net::from_proto(event));
        break;
      case pb::ServerMessage::kChat:
        frame_state.chatter.add(incoming.chat());
        break;
      case pb::ServerMessage::kPin:
        frame_state.chatter.add(incoming.pin());
        break;
      case pb::ServerMessage::kLeft:
        if (incoming.id() == leave_request) break;
        if (!invitation.spectate) throw net::LinkError(plain_text(incoming.left().reason()));
        closed = !timeline.empty();
        break;
      case pb::ServerMessage::kStopping:
        stop_reason = plain_text(incoming.stopping().reason());
        if (timeline.empty()) throw net::LinkError(stop_reason);
        if (has_ended(timeline.latest().phase)) news = stop_reason;
        resume_token.clear();
        break;
      case pb::ServerMessage::kRefusal:
        take_refusal(incoming.refusal());
        break;
      default:
        break;
    }
  }

  void take_joined(const pb::Joined& joined) {
    next_briefing = net::from_proto(joined.briefing());
    lockstep = joined.lockstep();
    timeline.set_lockstep(lockstep);
    resume_token = joined.resume_token();
    limits = {joined.spectating().players_view(), Ticks(joined.spectating().delay_ticks())};
    if (!invitation.spectate && !prediction) news = plain_text(joined.notice());
    frame_state.chatter.carried = link->server_offers(std::string(net::capability::chat));
  }

  void take_snapshot() {
    View view;
    net::from_proto(incoming.snapshot(), view);
    if (next_briefing) {
      briefing = *std::exchange(next_briefing, std::nullopt);
      if (!invitation.spectate) prediction.emplace(briefing);
    }
    if (prediction) prediction->correct(view);
    timeline.add(std::move(view));
    status = Status::running;
    problem.clear();
    joining = false;
  }

  // A refusal of a late interaction needs no handling, since the next view shows the outcome.
  void take_refusal(const pb::Refusal& refusal) {
    if (incoming.id() == download_request) return;
    if (incoming.id() == join_request) {
      if (refusal.code() != pb::Refusal::NO_SUCH_SESSION || !invitation.spectate)
        throw net::LinkError(plain_text(refusal.reason()));
      status = Status::waiting;
      joining = false;
    } else if (incoming.id() == chatter_request) {
      frame_state.chatter.add_refusal(refusal.reason());
    } else if (refusal.code() == pb::Refusal::UNAVAILABLE) {
      news = plain_text(refusal.reason());
    }
  }

  void send(const InputBatch& batch) {
    if (batch.inputs.empty()) return;
    pb::ClientMessage message;
    pb::Inputs& inputs = *message.mutable_inputs();
    inputs.set_first(batch.first);
    inputs.set_take(timeline.latest().take);
    for (const Input& input : batch.inputs) net::to_proto(input, *inputs.add_inputs());
    link->send(message);
  }

  void send_chatter(pb::ClientMessage& message) {
    message.set_id(chatter_request);
    if (status == Status::running && stop_reason.empty()) link->send(message);
  }

  void leave() {
    resume_token.clear();
    if (!link) return;
    pb::ClientMessage message;
    message.set_id(leave_request);
    message.mutable_leave();
    link->send(message);
  }

  void fail(std::string sentence) {
    tapes.give_up(sentence);
    link.reset();
    if (!stop_reason.empty() && !timeline.empty()) return;
    status = Status::failed;
    problem = std::move(sentence);
  }

  Invitation invitation;
  std::shared_ptr<net::Link> link;
  std::shared_ptr<LiveSpeechLine> speech = std::make_shared<LiveSpeechLine>();
  TapeFetcher tapes;
  pb::ServerMessage incoming;
  Status status = Status::connecting;
  std::string problem;
  bool joining = false;
  bool closed = false;  // the session that it was watching has gone
  bool lockstep = false;
  double silence = 0;  // seconds since the server's last message
  std::string resume_token;
  double seconds_left = 0;  // for resuming

  SpectatorLimits limits;
  Briefing briefing;
  // It waits for its first snapshot, so that no view is shown in another game's level.
  std::optional<Briefing> next_briefing;
  Timeline timeline;
  std::optional<Prediction> prediction;
  FrameState frame_state;
  Answers answers;
  std::string news;
  std::string stop_reason;
};

LiveGame::LiveGame(const Invitation& invitation) : parts_(std::make_unique<Parts>(invitation)) {}

LiveGame::~LiveGame() {
  if (!parts_->resume_token.empty()) parts_->leave();
}

void LiveGame::update(double dt, const Input& controls) {
  if (parts_->status == Status::failed) return;
  try {
    parts_->update(dt, controls);
  } catch (const net::LinkLost& error) {
    parts_->drop(error.what());
  } catch (const net::LinkError& error) {
    parts_->fail(error.what());
  } catch (const net::BadMessage& error) {
    parts_->fail(fmt::format("The server sent a bad message: {}.", error.what()));
  }
  parts_->speech->set_open(parts_->carries_speech());
}

void LiveGame::interact(const Interaction& interaction) {
  if (parts_->status != Status::running || !parts_->stop_reason.empty()) return;
  pb::ClientMessage message;
  message.set_id(interact_request);
  net::to_proto(Interaction{interaction.kind, interaction.target, interaction.option},
                *message.mutable_interact());
  parts_->link->send(message);
  parts_->answers.expect();
}

void LiveGame::chat(const std::string& text) {
  pb::ClientMessage message;
  message.mutable_chat()->set_text(text);
  parts_->send_chatter(message);
}

void LiveGame::pin() {
  pb::ClientMessage message;
  message.mutable_pin();
  parts_->send_chatter(message);
}

void LiveGame::hide_chatter(const std::function<bool(EntityId)>& is_muted) {
  parts_->frame_state.chatter.hide(is_muted);
}

bool LiveGame::awaits_answer() const { return parts_->answers.is_pending(); }
std::string LiveGame::take_news() { return std::exchange(parts_->news, {}); }

LiveGame::Status LiveGame::status() const { return parts_->status; }
const std::string& LiveGame::problem() const { return parts_->problem; }
const Briefing& LiveGame::briefing() const { return parts_->briefing; }
const FrameState& LiveGame::frame_state() const { return parts_->frame_state; }
const SpectatorLimits& LiveGame::limits() const { return parts_->limits; }
std::shared_ptr<SpeechLine> LiveGame::speech_line() const { return parts_->speech; }
double LiveGame::seconds_left() const { return parts_->seconds_left; }

NetworkState LiveGame::network() const {
  return {.link = parts_->link ? parts_->link->quality() : net::LinkQuality(),
          .delay = parts_->timeline.delay()};
}

const std::string& LiveGame::stop_reason() const { return parts_->stop_reason; }

void LiveGame::request_tape() {
  const bool seated = parts_->status == Status::running && parts_->link;
  if (!parts_->tapes.is_fetching()) parts_->silence = 0;
  parts_->tapes.ask(seated ? parts_->link.get() : nullptr);
  if (!seated) abandon_tape(parts_->stop_reason.empty() ? parts_->problem : parts_->stop_reason);
}

void LiveGame::leave_with_tape() {
  if (!parts_->tapes.has_unasked_game()) return;
  parts_->leave();
  request_tape();
}

bool LiveGame::awaits_tape() const { return parts_->tapes.is_fetching(); }
std::size_t LiveGame::tape_bytes_fetched() const { return parts_->tapes.bytes_fetched(); }
void LiveGame::abandon_tape(const std::string& problem) { parts_->tapes.give_up(problem); }
std::optional<Tape> LiveGame::take_tape() { return parts_->tapes.take(); }

}  // namespace nightshift::client
