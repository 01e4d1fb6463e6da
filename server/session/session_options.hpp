// Session options: what the client who starts a session chooses, within what the operator allows.
#pragma once

#include <optional>
#include <span>

#include "server/session/archive.hpp"
#include "server/session/peer.hpp"
#include "server/session/policy.hpp"
#include "server/session/view_buffers.hpp"

namespace nightshift::session {

struct Spectating {
  bool players_view = false;  // if false, spectators see everything, including Grinny's mind
  Ticks delay{0};

  bool restricted() const { return players_view || delay > Ticks(0); }
};

void describe_spectating(const Spectating& spectating, pb::Spectating& out);

// Who must not be told a game's seed, save or hashes.
enum class Secrecy : std::uint8_t { none, from_onlookers, from_all };

// How many bots the hosts of a server's sessions may seat, between them.
struct BotQuota {
  int limit = 0;
  std::shared_ptr<int> used = std::make_shared<int>();
};

struct SessionOptions {
  std::shared_ptr<const Setup> setup;
  bool lockstep = false;
  // How long the players of a lockstep game wait for one who has not asked for a step.
  std::chrono::milliseconds patience{0};
  std::optional<std::uint64_t> seed;
  std::optional<Ticks> max_ticks;
  Archive* archive = nullptr;  // null if its games are not recorded
  bool gather = false;         // the host starts each game; players wait in a lobby for the first
  Spectating spectating;
  std::optional<Ticks> duel_delay;     // for spectators, unless the host has chosen for them
  std::span<const std::string> modes;  // those that the server has
  std::vector<TextFile> tuning;        // the client's, which goes over any setup
  bool is_private = false;             // the server has an owner, and anyone else is a guest
  std::optional<sim::Choices> match;   // in a mode with matches
  Ticks flash_rewind{0};
  std::uint32_t shift = 1;  // the players can change it between games
  bool lesson = false;      // only the first game has it
  std::size_t seats = sim::max_players;
  bool sandbox = false;
  bool candid = false;
  bool voice_allowed = true;  // by the operator
  bool voice = true;          // the host's switch
  std::shared_ptr<ops::ServerStats> stats = std::make_shared<ops::ServerStats>();
  std::shared_ptr<ViewBuffers> buffers = std::make_shared<ViewBuffers>();
  BotQuota bot_quota;

  // The commands that make a new game the chosen match, shift or lesson.
  std::vector<sim::Command> opening() const;

  // Settles all that depends on the mode's match, or on its having none. Throws Refused.
  void choose_match(const sim::Choices& asked);
  // Another mode starts from its defaults, with a player as the opponent.
  void change_setup(std::shared_ptr<const Setup> next);
};

// These throw Refused.

// Checks the parts of a join request that do not depend on which session it names.
void check_join(const pb::Join& join, const Policy& policy);

// For a request that would start a session: the tuning files that override the mode's tuning.
std::vector<TextFile> tuning_for(const pb::Join& join, const Policy& policy);

// The options of the session that the request would start, given the setup with that tuning.
SessionOptions options_for(const pb::Join& join, const Policy& policy,
                           std::shared_ptr<const Setup> setup, Archive& archive);

// Checks that a request for a seat agrees with `options`, the options of the session called `name`.
void require_same_options(const std::string& name, const SessionOptions& options,
                          const pb::Join& join);

}  // namespace nightshift::session
