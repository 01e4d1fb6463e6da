// The request handler: reads one client's requests, and answers or refuses each.
#pragma once

#include <list>

#include "server/session/download.hpp"
#include "server/session/session_registry.hpp"
#include "shared/net/wire/speech_parser.hpp"

namespace nightshift::session {

class RequestHandler {
 public:
  // The session registry and the peer must outlive the handler. A request may have to wait for a
  // mode or a save to load, and later requests wait behind it. When the wait ends `ready` is
  // called, and should call go_on().
  RequestHandler(SessionRegistry& registry, Peer& peer, std::function<void()> ready = {})
      : registry_(registry),
        peer_(peer),
        ready_(std::move(ready)),
        download_(registry.archive(), peer) {}

  // Answers go to the peer, and the caller flushes. Throws Refused if the connection must close;
  // the caller then sends that refusal.
  void receive(std::string_view frame, Instant now);
  void go_on(Instant now);

  // For a connection beyond the server's limit, which may belong to a dropped player. Until the
  // client has taken its seat back, anything but a hello and a resume token makes receive() throw
  // `otherwise`.
  void admit_only_to_resume(const ops::Refused& otherwise) { turned_away_with_ = otherwise; }

  // Whether the client's lockstep step is waiting for the archive. Pass no more frames to receive()
  // until go_on() has ended the stall.
  bool stalled() const { return stalled_; }

  // Call this on a stopping server, after SessionRegistry::stop(). If the client has asked to be
  // told of a stop and has a replay to fetch, tells the client and returns true.
  bool announce_stop(const std::string& reason, Instant now);
  // When the client was told of the stop, or last asked for a part of a replay.
  Instant last_download() const { return last_download_; }

  // Gives up the client's seat, or keeps the seat for the client's return. Call this before
  // destroying the handler.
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
  std::shared_ptr<PendingLoad> pending_load_;  // for the first waiting request
  std::list<std::string> waiting_;             // frames, in order
  std::size_t waiting_bytes_ = 0;
  bool greeted_ = false;
  bool is_guest_ = false;
  bool stalled_ = false;
  Abilities abilities_;
  net::SpeechParser parser_;
  std::optional<ops::Refused> turned_away_with_;
  // The recording of the game that the client has left, kept until the client joins another.
  std::shared_ptr<Archive::Recording> parting_recording_;
  Download download_;
  Instant last_download_;
};

}  // namespace nightshift::session
