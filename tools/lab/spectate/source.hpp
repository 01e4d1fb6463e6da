// Where footage comes from: a replay or a server. The terminal and the page both watch one.
#pragma once

#include <memory>
#include <string>
#include <vector>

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
};

struct Reception {
  std::shared_ptr<Footage> footage;  // the newest game; null until there has been one
  std::string notice;                // while there is no game in the session, why not
};

class Source {
 public:
  virtual ~Source() = default;

  virtual bool live() const = 0;

  // Takes in what has arrived, and never waits. Throws LinkError while the server is gone; each
  // later call is a step towards connecting again.
  virtual void update() {}

  virtual std::vector<Listing> sessions() const { return {}; }

  // A source watches a session for as long as someone keeps asking for it. With no name, that is
  // the first there is. Throws BadInput for a name that no session can have.
  virtual Reception receive(const std::string& session) = 0;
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
