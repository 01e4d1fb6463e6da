// Saves the tapes of a player's games, for --record, for the shelf and for an ending's buttons.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/net/live_game.hpp"

namespace nightshift::client {

// A callback that shows a message to the player.
using Tell = std::function<void(const std::string&)>;

class TapeKeeper {
 public:
  // `record` is the file that receives the tape of each game that ends or is left; empty for none.
  // An earlier tape in that file is kept under a numbered name.
  TapeKeeper(std::string record, Tell tell) : record_(std::move(record)), tell_(std::move(tell)) {}

  // Asks for the tape of the game that has ended, and keeps it for good.
  void ask_for_tape() { wanted_ = true; }

  // Call once a frame, after the game's update(). Returns the tape once for each ask_for_tape().
  std::optional<std::string> update(LiveGame& game);

  // Call when leaving the game. With --record it waits for the server's tape, even of an unfinished
  // game. Otherwise an unfinished game is kept as the player saw it.
  void finish(LiveGame& game);

  // Whether --record failed to save a tape, or an error left it with only the player's view.
  bool has_failed() const { return failed_; }

 private:
  void collect(LiveGame& game);
  void record();
  void shelve();
  void keep_as_recent();

  std::string record_;
  Tell tell_;
  std::optional<Tape> tape_;  // the tape received most recently
  std::string title_;         // of its file
  std::string recent_copy_;   // its path among the recent games, if it is there
  bool wanted_ = false;
  bool shelved_ = false;
  bool failed_ = false;
};

}  // namespace nightshift::client
