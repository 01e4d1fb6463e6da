// A bot's connection to a server: its requests, and what it keeps of the answers.
#pragma once

#include <optional>

#include "proto/protocol.pb.h"
#include "shared/net/link.hpp"
#include "shared/replay/view_recorder.hpp"

namespace nightshift::lab {

// Thrown when a signal arrives while the bot is waiting for its game.
struct Interrupted : std::exception {};

// Its functions throw LinkError.
class BotLink {
 public:
  // A request with this id may be refused with no harm done.
  static constexpr std::uint32_t interaction_id = 2;
  static constexpr std::uint32_t request_id = 1;

  BotLink(const Address& server, bool lockstep);

  // Throws BadInput for a refusal that different flags would fix. Also throws Interrupted.
  const pb::Joined& join(const pb::Join& terms);

  void send(const pb::ClientMessage& message) { link_.send(message); }
  // The next message, valid until the next call. Throws Interrupted too.
  const pb::ServerMessage& receive();

  // For use once the game is over, or is to be left. A signal does not interrupt these.
  void leave();
  void await_saves(const pb::Join& terms);
  std::string download();

  const std::optional<pb::Result>& result() const { return result_; }
  // Why a save failed, if any has.
  const std::string& save_problem() const { return save_problem_; }
  // What the bot has seen, as a sealed replay. It is empty unless the join asked for a replay.
  std::string own_replay() const { return recorder_ ? recorder_->replay() : ""; }

 private:
  void require_human_limits();
  void next(bool interruptible);
  bool wait_for_message(bool interruptible);
  void note();
  void await_answer();

  Address server_;
  net::Link link_;
  pb::ServerMessage incoming_;
  bool in_lobby_ = false;
  std::optional<pb::Result> result_;
  std::string save_problem_;
  std::optional<replay::ViewRecorder> recorder_;
  std::optional<std::uint32_t> take_;  // the take being recorded
};

}  // namespace nightshift::lab
