// A live game on a server, as a stream of frame states. No call here waits for the network.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/modes/registry.hpp"
#include "client/net/frame_state.hpp"
#include "client/net/listing.hpp"
#include "client/net/speech_line.hpp"
#include "shared/text/address.hpp"

namespace nightshift::client {

struct Invitation {
  Address server;
  // The session's name. A player joins that session, starting it if necessary, or starts a new one
  // if the name is empty. A spectator waits for that session, or for any if the name is empty.
  std::string session;
  std::string mode{client_modes().front()->name};
  bool spectate = false;
  std::optional<std::uint64_t> seed;
  std::string name;
  std::string password;
  // These apply only if joining starts a new session.
  bool gather = false;                    // it waits in a lobby
  std::optional<SpectatorLimits> limits;  // none: the server's defaults for the mode
  std::optional<Career> career;           // makes it a campaign
  MatchChoice match;
  std::uint32_t shift = 0;  // 0 for the first, or for whichever a running session is on
  SiteChoice site;
  // How long to keep trying for the same seat after the connection drops: as long as a server
  // usually keeps it.
  double resume_seconds = 60;
  bool wants_every_tape = false;
};

class LiveGame {
 public:
  enum class Status : std::uint8_t {
    connecting,
    waiting,   // a spectator is waiting for a game, at first or after a session has closed
    running,   // briefing() and moment() are valid
    resuming,  // the connection dropped, as problem() says, and the seat is being taken back
    failed,    // permanently; problem() says why
  };

  explicit LiveGame(const Invitation& invitation);
  // Gives up the seat, which the server would otherwise keep.
  ~LiveGame();

  // Call once a frame, with the real seconds since the previous frame. When the new frame state is
  // a cut, the caller should copy yaw, pitch and light from the player's entity into the controls;
  // `controls` is not used until the next call. The same applies to the first frame of a round in a
  // maze, when that entity's `teleports` has changed. `controls.shown` is not read.
  void update(double dt, const Input& controls);

  // Asks for one of the view's interactions.
  void interact(const Interaction& interaction);
  void interact(std::string_view kind) { interact(Interaction{std::string(kind)}); }
  // True from interact() until moment() shows the result.
  bool awaits_answer() const;
  // The server sends each back, or a refusal, into the frame state's chatter.
  void chat(const std::string& text);
  void pin();
  // Call after update().
  void hide_chatter(const std::function<bool(EntityId)>& is_muted);
  // Returns a message for the player once, such as why the server could not carry out a request.
  // Empty if there is none.
  std::string take_news();

  Status status() const;
  const std::string& problem() const;  // one plain sentence
  const Briefing& briefing() const;
  const FrameState& frame_state() const;
  const SpectatorLimits& limits() const;
  NetworkState network() const;
  // The same line serves through reconnections.
  std::shared_ptr<SpeechLine> speech_line() const;
  // While it is resuming, how much longer it will try.
  double seconds_left() const;

  // Why the server has stopped, if it has. The status stays `running`, with the last frame state.
  const std::string& stop_reason() const;

  // Asks for the tape of the game that has just ended. It is fetched once, for take_tape().
  void request_tape();
  // Gives up the seat, and asks for the tape so far, unless there is none or it has been asked for.
  void leave_with_tape();
  bool awaits_tape() const;
  std::size_t tape_bytes_fetched() const;
  // Stops waiting for the server's tape, and uses the recording of this player's view instead.
  void abandon_tape(const std::string& problem);
  std::optional<Tape> take_tape();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace nightshift::client
