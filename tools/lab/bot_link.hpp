// A bot's connection to a server: its requests, and what it keeps of the answers.
#pragma once

#include <optional>

#include "proto/protocol.pb.h"
#include "shared/net/link.hpp"
#include "shared/replay/view_recorder.hpp"

namespace nightshift::lab {

// A signal came while the bot was waiting for its game.
struct Interrupted : std::exception {};

// Its functions throw LinkError.
class BotLink {
 public:
  // A request with this id may be refused with no harm done.
  static constexpr std::uint32_t interaction_id = 2;
  static constexpr std::uint32_t request_id = 1;

  BotLink(const Address& server, bool lockstep);

  // Throws BadInput for a refusal that other flags would mend, and Interrupted.
  const pb::Joined& join(const pb::Join& terms);

  void send(const pb::ClientMessage& message) { link_.send(message); }
  // The next message, valid until the next call. Throws Interrupted too.
  const pb::ServerMessage& receive();

  // For once the game is over, or is to be left. A signal does not end these.
  void leave();
  void await_saves(const pb::Join& terms);
  std::string download();

  const std::optional<pb::Result>& result() const { return result_; }
  // Why a save failed, if any has.
  const std::string& save_problem() const { return save_problem_; }
  // What the bot has seen, as a sealed replay. It is empty unless the join asked for a replay.
  std::string own_replay() const { return recorder_ ? recorder_->replay() : ""; }

 private:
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
  std::optional<std::uint32_t> take_;  // of the game that is recorded
};

}  // namespace nightshift::lab
