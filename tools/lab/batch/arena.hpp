// Plays one game in this process, with a bot or scripted input in the player's seat.
#pragma once

#include <functional>
#include <stop_token>

#include "server/session/game.hpp"
#include "tools/lab/bots/bot_choice.hpp"
#include "tools/lab/bots/scripted_player.hpp"
#include "tools/lab/game_options.hpp"
#include "tools/lab/summary.hpp"

namespace nightshift::lab {

// Thrown when a game is abandoned, on Ctrl-C or on request. The game's trace and replay are valid
// up to that point.
struct Abandoned : std::exception {};

struct Run {
  Outcome outcome;
  std::vector<ai::ScriptFailure> script_errors;
  std::vector<std::string> printed;  // by Grinny's script, and then by the bot's
  std::string bot_error;             // if the bot's script failed; the outcome then means nothing
};

// Called with the game on every tick, from 0 to the last.
using Onlooker = std::function<void(const session::Game&)>;

// The setup that the games of a batch share. Any number of threads may call play() at once.
class Arena {
 public:
  // Throws BadInput.
  explicit Arena(GameOptions options);

  // A copy of this arena with another script; an empty path means the built-in script. No other
  // file is read again, since it may have been a pipe. Throws BadInput.
  Arena with_script(const std::string& path) const;

  // A copy with another bot. Throws BadInput.
  Arena with_bot(const std::string& name) const;

  // Copies with one parameter set, or with more tuning. They read no file, and throw BadInput.
  Arena with_param(const std::string& name, const std::string& value) const;
  Arena with_tuning(const TextFile& tuning) const;

  // Every script that may run in its games.
  std::vector<ai::CompiledScript> scripts() const;

  // Throws Abandoned, and whatever OutputFile throws.
  Run play(std::uint64_t seed, const std::stop_token& stop, const Onlooker& onlooker = {}) const;

  const GameOptions& options() const { return options_; }
  const session::Setup& setup() const { return *setup_; }

  // Everything besides the seed that decides a game, by name. A file is identified by its content
  // and not by its path.
  std::map<std::string, std::string> identity() const;

 private:
  void use_script(const std::string& path);
  void check_bot() const;

  GameOptions options_;
  std::shared_ptr<const session::Setup> setup_;
  BotChoice bot_;
  std::optional<FloorPlan> plan_;  // for a bot
  std::vector<InputChange> inputs_;
  std::string script_digest_;
  std::string inputs_digest_;
};

}  // namespace nightshift::lab
