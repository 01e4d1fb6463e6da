// What the program tells the user interface each frame, and what it is asked for in return.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/audio/soundscape.hpp"
#include "client/net/frame_state.hpp"
#include "client/net/listing.hpp"
#include "client/ui/screens.hpp"

namespace nightshift::ui {

// Where the picture comes from.
enum class Source : std::uint8_t {
  none,
  connecting,
  waiting,
  resuming,
  failed,
  playing,
  spectating,
  tape
};

struct Context {
  Source source = Source::none;
  const client::FrameState* moment = nullptr;  // when playing, spectating or showing a tape
  const Briefing* briefing = nullptr;          // with the moment
  // The server's address while connecting or waiting; why it dropped or failed; or a tape's damage.
  std::string detail;
  Ticks tape_length{0};
  bool spectator = false;  // the program was started to watch, not to play

  std::string usual_server;                   // the one that the program was started for, if any
  const client::Listing* listing = nullptr;   // of the server that was last asked for one
  const client::SaveListing* save = nullptr;  // of the profile that was last asked about
  double seconds_left = 0;                    // while resuming
  // Of a live game.
  std::string mode;
  std::string join_address;    // by which others can reach it, if they can
  bool hosting = false;        // its server ends when this player leaves
  std::string stop_reason;     // set once its server has stopped
  bool awaits_answer = false;  // the moment does not yet show what was last asked for
  client::SpectatorLimits limits;
  client::NetworkState network;
};

// A game to play or watch with others.
struct JoinRequest {
  std::string server;   // its address, as the player wrote it; empty to start one here
  bool open = false;    // that one listens for other machines
  std::string session;  // empty for a new one
  bool spectate = false;
  std::string password;
  std::optional<client::SpectatorLimits> limits;  // for a game that this starts
};

struct SaveQuery {
  std::optional<JoinRequest> join_request;  // says on which server; with none, that of a solo game
  std::string profile;
};

struct Requests {
  // accept_notice, begin, book, copy_address, watch_tape, eject_tape, leave or quit
  Command command = Command::none;
  std::string mode;  // to begin or to book
  JoinRequest join_request;
  std::optional<client::Career> career;      // to begin or to book a campaign
  std::optional<client::MatchChoice> match;  // or a match
  std::optional<SaveQuery> look_up;
  std::optional<std::string> list;  // the address of the server to list; empty for none
  bool paste = false;               // the clipboard is wanted
  Interaction interaction;          // to ask of the server, if it has a kind
  std::optional<Ticks> seek;
  std::optional<audio::MenuSound> sound;
};

// What the interface works with during one frame.
struct Turn {
  const Context& context;
  Settings& settings;
  Requests requests;
};

}  // namespace nightshift::ui
