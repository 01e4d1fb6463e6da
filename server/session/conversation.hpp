// One client's side of the protocol: reads its requests, and answers or refuses each.
#pragma once

#include "server/session/lobby.hpp"

namespace nightshift {

class Conversation {
 public:
  // The lobby and the peer must outlive it.
  Conversation(Lobby& lobby, Peer& peer) : lobby_(lobby), peer_(peer) {}

  // Answers go to the peer; the caller flushes. Throws Refused if the connection must close, and
  // then that refusal is for the caller to send.
  void receive(std::string_view frame, Instant now);

  // For a connection beyond the server's limit, which may be a dropped player's. Until it has taken
  // a seat back, anything but a hello and a resume token makes receive() throw `otherwise`.
  void admit_only_to_resume(const Refused& otherwise) { turned_away_with_ = otherwise; }

  // Gives up its seat, or has it kept. Call this before destroying it.
  void end(Instant now);

  bool greeted() const { return greeted_; }
  bool seated() const { return lobby_.seats(peer_); }

 private:
  void greet(const pb::ClientMessage& request);
  void serve(const pb::ClientMessage& request, Instant now);
  void download(const pb::ClientMessage& request);
  void keep(std::shared_ptr<Archive::Recording> recording);

  Lobby& lobby_;
  Peer& peer_;
  bool greeted_ = false;
  Abilities abilities_;
  std::optional<Refused> turned_away_with_;
  // That of the game which it ended by leaving, until it joins another.
  std::shared_ptr<Archive::Recording> parting_recording_;
  // The archive answers later, and holds this weakly in case the peer has gone by then.
  std::shared_ptr<Peer*> downloader_;
};

}  // namespace nightshift
