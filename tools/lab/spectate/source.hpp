// A Source supplies footage from a replay or a server, to the terminal or to the web page.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shared/net/link.hpp"
#include "shared/text/address.hpp"
#include "tools/lab/spectate/footage.hpp"

namespace nightshift::lab::spectate {

// A line of a server's list. Its text is plain.
struct Listing {
  std::string name;
  std::string mode;
  std::uint32_t players = 0;
  Phase phase = Phase::playing;
  Ticks tick{0};
  bool lockstep = false;
  bool locked = false;
};

// The server has stopped answering, but has not closed the connection, so it may yet go on.
class ServerSilent : public net::LinkError {
 public:
  using LinkError::LinkError;
};

struct Reception {
  std::shared_ptr<Footage> footage;  // the newest game; null until there has been one
  std::string notice;                // while there is no game in the session, why not
};

class Source {
 public:
  virtual ~Source() = default;

  virtual bool live() const = 0;

  // Processes what has arrived, and never blocks. Throws LinkError while the server is gone; later
  // calls try to reconnect.
  virtual void update() {}

  virtual std::vector<Listing> sessions() const { return {}; }

  // A source watches a session for as long as someone keeps asking for it. An empty name means the
  // first session, and then another when that has closed. Throws BadInput for an invalid name.
  virtual Reception receive(const std::string& session) = 0;

  // The latest few live games that were received and have stopped, from the newest.
  virtual std::vector<std::shared_ptr<Footage>> finished_games() const { return {}; }
};

// Throws BadInput.
std::unique_ptr<Source> open_replay(const std::string& path);

// Waits for the server's first answer. The password is for any session that has one. Throws
// LinkError.
std::unique_ptr<Source> connect_to(const Address& server, const std::string& password = "");

// Throws BadInput.
void check_session_name(const std::string& name);

// Where the user asked to begin.
struct Opening {
  std::string session;
  std::optional<Ticks> tick;
};

}  // namespace nightshift::lab::spectate
