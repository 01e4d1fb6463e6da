// One client's side of the protocol: reads its requests, and answers or refuses each.
#pragma once

#include <list>

#include "server/session/download.hpp"
#include "server/session/session_registry.hpp"

namespace nightshift::session {

class RequestHandler {
 public:
  // The lobby and the peer must outlive it. A request may have to wait for a mode or a save to be
  // loaded, and later ones wait behind it. `ready` is then called, and should call go_on().
  RequestHandler(SessionRegistry& lobby, Peer& peer, std::function<void()> ready = {})
      : registry_(lobby), peer_(peer), ready_(std::move(ready)), download_(lobby.archive(), peer) {}

  // Answers go to the peer; the caller flushes. Throws Refused if the connection must close, and
  // then that refusal is for the caller to send.
  void receive(std::string_view frame, Instant now);
  void go_on(Instant now);

  // For a connection beyond the server's limit, which may be a dropped player's. Until it has taken
  // a seat back, anything but a hello and a resume token makes receive() throw `otherwise`.
  void admit_only_to_resume(const ops::Refused& otherwise) { turned_away_with_ = otherwise; }

  // Its step waits for the archive. Give it no more frames until go_on() has ended that.
  bool stalled() const { return stalled_; }

  // For a server that is stopping, after Lobby::stop(). If this client has asked to be told, and
  // has a game's replay to fetch, it is told and this returns true.
  bool announce_stop(const std::string& reason, Instant now);
  // When it was told so, or last asked for a part of a replay.
  Instant last_download() const { return last_download_; }

  // Gives up its seat, or has it kept. Call this before destroying it.
  void end(Instant now);

  bool greeted() const { return greeted_; }
  bool seated() const { return registry_.seats(peer_); }
  bool may_rest() const { return registry_.may_rest(peer_); }

 private:
  void greet(const pb::ClientMessage& request);
  // These return false if the request has to wait.
  bool try_serving(const pb::ClientMessage& request, Instant now);
  bool serve(const pb::ClientMessage& request, Instant now);
  const std::shared_ptr<PendingLoad>& pending_load();
  bool wait_for_archive();
  std::shared_ptr<Archive::Recording> recording_to_download();
  void keep(std::shared_ptr<Archive::Recording> recording);

  SessionRegistry& registry_;
  Peer& peer_;
  std::function<void()> ready_;
  std::shared_ptr<PendingLoad> pending_load_;  // for the first that waits
  std::list<std::string> waiting_;             // frames, in order
  std::size_t waiting_bytes_ = 0;
  bool greeted_ = false;
  bool is_guest_ = false;
  bool stalled_ = false;
  Abilities abilities_;
  std::optional<ops::Refused> turned_away_with_;
  // That of the game which it has left, until it joins another.
  std::shared_ptr<Archive::Recording> parting_recording_;
  Download download_;
  Instant last_download_;
};

}  // namespace nightshift::session
