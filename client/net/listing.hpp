// Plain data that the menus show about a server's games, saves and connection.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "shared/net/udp_channel/link_quality.hpp"
#include "shared/world/view.hpp"

namespace nightshift::client {

inline constexpr std::uint32_t player_seats = 4;  // the most in any game

// The limits that a host puts on spectators, who could otherwise tell a player where Grinny is.
struct SpectatorLimits {
  bool players_view = false;  // they see only what the players do
  Ticks delay{0};

  bool operator==(const SpectatorLimits&) const = default;
};

// A game in a server's list. Its strings are sanitised with plain_text().
struct ListedGame {
  std::string session;
  std::string mode;
  std::string site;
  std::string difficulty;
  std::string host;
  std::uint32_t players = 0;
  std::uint32_t seats = 0;
  std::uint32_t spectators = 0;
  Phase phase = Phase::playing;
  bool gathering = false;  // it is in its lobby
  bool locked = false;
  bool lockstep = false;  // a game for programs, which a person can only watch
  SpectatorLimits limits;
};

struct Listing {
  enum class Status : std::uint8_t { asking, listed, failed };

  Status status = Status::asking;
  std::vector<ListedGame> games;
  std::string problem;  // a sentence, once it has failed
};

// A server that has been found on the local network.
struct NearbyServer {
  std::string address;     // HOST:PORT
  bool dedicated = false;  // anyone may start a game there
  std::uint32_t game_count = 0;
  std::vector<ListedGame> games;  // only the first few
};

struct NearbyListing {
  std::vector<NearbyServer> servers;  // in the order in which they were found
  bool offline = false;               // this machine is on no network that can be searched
};

inline constexpr std::size_t max_profile_bytes = 32;

// A campaign that was replaced or has ended, and can be brought back.
struct KeptCampaign {
  std::uint32_t night = 0;
  std::uint32_t hour = 0;
  bool finished = false;
  std::int64_t written = 0;  // seconds since 1970
};

// What a server has kept of a profile's campaign.
struct SaveListing {
  enum class Status : std::uint8_t {
    asking,
    none,
    found,
    finished,  // its game has reached an ending
    unkept,    // the server saves nothing
    failed,
  };

  std::string profile;
  Status status = Status::asking;
  std::uint32_t night = 0;
  std::uint32_t hour = 0;
  std::string problem;             // a sentence, once it has failed
  std::string notice;              // a sentence, if a part of the save is damaged
  std::vector<KeptCampaign> kept;  // the newest first
};

// Which profile's campaign to play, and how to start it.
struct Career {
  std::string profile;  // with none, nothing is saved
  bool resume = false;  // else it is a new game
  bool safe_room = false;
  std::uint32_t night = 1;    // on which a new game starts
  bool replace = false;       // a new game may take the place of an unfinished save
  std::uint32_t restore = 0;  // which of the kept campaigns to go on from, counted from 1
};

// The recording of one of a player's games.
struct Tape {
  std::uint32_t take = 0;
  std::string bytes;      // empty if there is none
  bool own_view = false;  // recorded by the client, so it has only what this player was shown
  std::string problem;    // why the server's tape is missing, if an error was the cause
  std::string mode;       // of its game, which the host may have changed since
  std::string site;
  std::string difficulty;
};

// The opponent and the maze size for a match. The server chooses any that is left empty.
struct MatchChoice {
  std::string opponent;
  std::uint32_t cells = 0;

  bool operator==(const MatchChoice&) const = default;
};

// Where to play, and how hard. The server chooses any that is left empty.
struct SiteChoice {
  std::string site;
  std::string difficulty;
  bool lesson = false;

  bool operator==(const SiteChoice&) const = default;
};

struct NetworkState {
  net::LinkQuality link;
  double delay = 0;  // the interpolation delay, in seconds
};

}  // namespace nightshift::client
