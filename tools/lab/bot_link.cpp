#include "tools/lab/bot_link.hpp"

#include <fmt/core.h>

#include "shared/net/wire/framing.hpp"
#include "shared/process/interruption.hpp"
#include "shared/replay/replay_download.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/world/view.hpp"

namespace nightshift::lab {
namespace {

// Longer than a lockstep game waits for a straggler.
constexpr std::chrono::milliseconds patience{30'000};
constexpr std::chrono::milliseconds signal_check{200};

// The id of the requests that follow the game, which are made one at a time.
constexpr std::uint32_t closing_id = 3;

// In lockstep a bot needs exact snapshots, to give the hash that `sim` does.
std::vector<std::string> capabilities_for(bool lockstep) {
  std::vector capabilities{std::string(net::capability::stops)};
  if (!lockstep) capabilities.emplace_back(net::capability::deltas);
  return capabilities;
}

[[noreturn]] void fail(const pb::Refusal& refusal) {
  const std::string reason = plain_text(refusal.reason());
  if (refusal.code() == pb::Refusal::SAVE_EXISTS)
    throw BadInput(reason + " Give --continue to go on from it, or --replace to start again.");
  if (refusal.code() == pb::Refusal::SEALED)
    throw BadInput(reason + " For a --trace, start a new campaign with --seed.");
  throw net::LinkError(reason);
}

}  // namespace

BotLink::BotLink(const Address& server, bool lockstep)
    : server_(server), link_(server, capabilities_for(lockstep)) {}

const pb::Joined& BotLink::join(const pb::Join& terms) {
  if (terms.human_limits()) require_human_limits();
  // A server that does not know `restore` would overwrite the save with a new game.
  if (terms.restore() > 0) {
    await_saves(terms);
    if (const int kept = incoming_.save_summary().kept_size();
        std::cmp_less(kept, terms.restore())) {
      throw net::LinkError(fmt::format(
          "That profile has {} campaigns to restore, and no number {}.", kept, terms.restore()));
    }
  }
  pb::ClientMessage message;
  message.set_id(request_id);
  *message.mutable_join() = terms;
  link_.send(message);
  while (!receive().has_joined()) continue;
  if (terms.replay() != pb::Join::REPLAY_NOT_NEEDED)
    recorder_.emplace(incoming_.joined().briefing());
  return incoming_.joined();
}

// A server that does not know `human_limits` would seat the bot without them.
void BotLink::require_human_limits() {
  pb::ClientMessage ping;
  ping.mutable_ping();
  link_.send(ping);
  receive();  // the welcome comes before any answer
  if (!link_.server_offers("human_limits"))
    throw net::LinkError("This server is too old to give a bot's script a person's limits.");
}

const pb::ServerMessage& BotLink::receive() {
  next(true);
  // In real time, an interaction may be withdrawn before the request arrives, so that refusal is no
  // failure.
  if (incoming_.has_refusal() && incoming_.id() != interaction_id) fail(incoming_.refusal());
  if (incoming_.has_left()) throw net::LinkError(plain_text(incoming_.left().reason()));
  return incoming_;
}

void BotLink::leave() {
  pb::ClientMessage message;
  message.set_id(closing_id);
  message.mutable_leave();
  link_.send(message);
  await_answer();
}

// The server reads a save only after earlier writes have finished, and reports those writes first.
void BotLink::await_saves(const pb::Join& terms) {
  if (terms.profile().empty()) return;
  pb::ClientMessage message;
  message.set_id(closing_id);
  message.mutable_describe_save()->set_profile(terms.profile());
  message.mutable_describe_save()->set_password(terms.password());
  link_.send(message);
  await_answer();
}

std::string BotLink::download() {
  replay::ReplayDownload download(link_, closing_id);
  do await_answer();
  while (!download.take(incoming_.replay_part()));
  return std::move(download.bytes());
}

void BotLink::await_answer() {
  do next(false);
  while (incoming_.id() != closing_id);
  if (incoming_.has_refusal()) fail(incoming_.refusal());
}

// Silence normally means a lost server: a paused game is silent, but only a solo player can pause,
// and a bot never does. A lobby is silent for as long as its host likes, so there the bot pings the
// server.
void BotLink::next(bool interruptible) {
  bool answered = wait_for_message(interruptible);
  if (!answered && in_lobby_) {
    pb::ClientMessage ping;
    ping.mutable_ping();
    link_.send(ping);
    answered = wait_for_message(interruptible);
  }
  if (!answered)
    throw net::LinkError(fmt::format("The server at {} does not answer.", to_string(server_)));
  note();
}

bool BotLink::wait_for_message(bool interruptible) {
  for (std::chrono::milliseconds waited{0}; waited < patience; waited += signal_check) {
    if (interruptible && process::was_interrupted()) throw Interrupted();
    if (link_.receive(incoming_, signal_check)) return true;
  }
  return false;
}

void BotLink::note() {
  if (incoming_.has_result() && !result_) result_ = incoming_.result();
  for (const pb::Event& event : incoming_.events().events()) {
    if (event.kind() == event_kind::save_failed) save_problem_ = plain_text(event.text());
  }
  if (recorder_ && incoming_.has_events()) recorder_->add(incoming_.events());
  if (!incoming_.has_snapshot()) return;
  const pb::Snapshot& snapshot = incoming_.snapshot();
  in_lobby_ = snapshot.screen() == screen_kind::lobby;
  if (!take_) take_ = snapshot.take();
  if (recorder_ && snapshot.take() == take_) recorder_->add(snapshot);
}

}  // namespace nightshift::lab
