// A game on a server, as a stream of moments. No call here waits for the network.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/modes/registry.hpp"
#include "client/net/frame_state.hpp"
#include "client/net/listing.hpp"
#include "shared/text/address.hpp"

namespace nightshift::client {

struct Invitation {
  Address server;
  // A player joins the session of this name, and starts it if need be; with no name, a new one.
  // A spectator waits for it; with no name, for any.
  std::string session;
  std::string mode{client_modes().front()->name};
  bool spectate = false;
  std::optional<std::uint64_t> seed;
  std::string name;
  std::string password;
  // For a session that this starts.
  bool gather = false;                    // it waits in a lobby
  std::optional<SpectatorLimits> limits;  // with none, the server's usual ones for the mode
  std::optional<Career> career;           // makes it a campaign
  MatchChoice match;
  // How long to keep trying for the same seat after the connection drops: as long as a server
  // usually keeps it.
  double resume_seconds = 60;
  bool wants_every_tape = false;
};

class LiveGame {
 public:
  enum class Status : std::uint8_t {
    connecting,
    waiting,   // a spectator, for a game to watch; it comes back to this when one closes
    running,   // briefing() and moment() are valid
    resuming,  // the connection dropped, as problem() says, and the seat is being taken back
    failed,    // for good; problem() says why
  };

  explicit LiveGame(const Invitation& invitation);
  // Gives up the seat, which the server would otherwise keep.
  ~LiveGame();

  // Once a frame, with the real seconds since the previous one. When the new moment is a cut, take
  // the controls' yaw, pitch and light from the player's own entity: `controls` is not used until
  // the next call. The same goes for the first moment of a round in a maze, in which that entity's
  // `teleports` has changed. `controls.shown` is not read.
  void update(double dt, const Input& controls);

  // Asks for one of the view's interactions.
  void interact(const Interaction& interaction);
  void interact(std::string_view kind) { interact(Interaction{std::string(kind)}); }
  // True from then until moment() shows what came of it.
  bool awaits_answer() const;
  // A sentence for the player, once, such as why the server could not do what was asked; else
  // empty.
  std::string take_news();

  Status status() const;
  const std::string& problem() const;  // one plain sentence
  const Briefing& briefing() const;
  const FrameState& moment() const;
  const SpectatorLimits& limits() const;
  NetworkState network() const;
  // While it is resuming, how much longer it will try.
  double seconds_left() const;

  // Why the server has stopped, if it has. The status stays `running`, with the last moment.
  const std::string& stop_reason() const;

  // Asks for the tape of the game that has just ended. It is fetched once, for take_tape().
  void request_tape();
  // Gives up the seat, and asks for the tape so far, unless there is none or it has been asked for.
  void leave_with_tape();
  bool awaits_tape() const;
  std::size_t tape_bytes_fetched() const;
  // Stops waiting for the server's, and settles for what this player was shown.
  void abandon_tape(const std::string& problem);
  std::optional<Tape> take_tape();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace nightshift::client
