// The user interface's input for each frame (Context), and its output (Requests).
#pragma once

#include <cstdint>
#include <ctime>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "client/audio/soundscape.hpp"
#include "client/audio/speech/status.hpp"
#include "client/net/frame_state.hpp"
#include "client/net/listing.hpp"
#include "client/ui/progress.hpp"
#include "client/ui/screens.hpp"

namespace nightshift::ui {

// Where the picture comes from.
enum class Source : std::uint8_t {
  none,
  connecting,
  waiting,
  resuming,
  failed,
  footage,
  playing,
  spectating,
  tape
};

struct KeptReplay {
  std::string path;
  std::string title;
  std::time_t made = 0;
  bool recent = false;  // it will make way for later games
};

struct Context {
  Source source = Source::none;
  const client::FrameState* frame_state = nullptr;  // when playing, spectating or showing a tape
  const Briefing* briefing = nullptr;               // set whenever `frame_state` is
  // The server's address while connecting or waiting; why it dropped or failed; or a tape's damage.
  std::string detail;
  Ticks tape_length{0};
  bool spectator = false;  // the program was started to watch, not to play
  bool own_level = false;  // the player's own level replaces every site

  const Progress* progress = &no_progress;
  std::span<const KeptReplay> replays;
  std::string usual_server;                   // the server given at launch, if any
  const client::Listing* listing = nullptr;   // the games of the server last listed
  const client::SaveListing* save = nullptr;  // the save of the profile last looked up
  double seconds_left = 0;                    // while resuming
  // Set while the local network is being searched.
  const client::NearbyListing* nearby = nullptr;
  // These describe a live game.
  std::string mode;
  std::string join_address;    // by which others can reach it, if they can
  bool hosting = false;        // its server ends when this player leaves
  std::string stop_reason;     // set once its server has stopped
  bool awaits_answer = false;  // the frame state does not yet show the last request's result
  client::SpectatorLimits limits;
  client::NetworkState network;
  const audio::SpeechStatus* speech = &audio::no_speech;
};

// A request to host, join or watch a game with others.
struct JoinRequest {
  std::string server;   // its address, as the player wrote it; empty to start one here
  bool open = false;    // a server started here accepts other machines
  std::string session;  // empty for a new one
  bool spectate = false;
  std::string password;
  std::optional<client::SpectatorLimits> limits;  // only if this request starts the game
};

struct SaveQuery {
  std::optional<JoinRequest> join_request;  // names the server; none for the solo game's server
  std::string profile;
};

struct Requests {
  Command command = Command::none;  // one that the interface cannot carry out by itself
  std::string mode;                 // for Command::begin or Command::book
  JoinRequest join_request;
  std::optional<client::Career> career;      // set to play a campaign
  std::optional<client::MatchChoice> match;  // set to play a match
  std::uint32_t shift = 0;                   // set to begin on a later shift
  std::optional<client::SiteChoice> site;    // set to play at a site
  std::optional<SaveQuery> look_up;
  std::optional<std::string> list;  // the address of the server to list; empty for none
  bool search_nearby = false;       // the search lasts only while each frame asks for it
  bool paste = false;               // the clipboard is wanted
  Interaction interaction;          // to send to the server, unless its kind is empty
  std::string chat;                 // likewise
  bool pin = false;                 // the player points at what they are looking at
  EntityId mute = EntityId::none;   // the player to mute, or to hear again
  std::optional<Ticks> seek;
  std::optional<audio::MenuSound> sound;
  std::string item;  // the footage or the replay that the command is about
};

// The context, settings and requests that the interface's handlers share during one frame.
struct Turn {
  const Context& context;
  Settings& settings;
  Requests requests;
};

}  // namespace nightshift::ui
