// Saves the tapes of a player's games, for --record and for WATCH THE TAPE.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/net/live_game.hpp"

namespace nightshift::client {

// Takes a sentence for the player.
using Tell = std::function<void(const std::string&)>;

class TapeKeeper {
 public:
  // `record` is the file that gets the tape of each game that ends or is left; it may be empty. The
  // tape that it held before is given a number.
  TapeKeeper(std::string record, Tell tell) : record_(std::move(record)), tell_(std::move(tell)) {}

  void ask_to_watch() { watch_ = true; }

  // Once a frame, after the game's own update. Returns the tape, once, if it was asked for.
  std::optional<std::string> update(LiveGame& game);

  // Call when leaving the game: it waits for the tape, which may be of half a game.
  void finish(LiveGame& game);

  // Whether --record has missed a tape, or has had to settle for a lesser one.
  bool has_failed() const { return failed_; }

 private:
  void collect(LiveGame& game);
  void record();
  void shelve();

  std::string record_;
  Tell tell_;
  std::optional<Tape> tape_;  // the last that came
  bool watch_ = false;
  bool shelved_ = false;
  bool failed_ = false;
};

}  // namespace nightshift::client
