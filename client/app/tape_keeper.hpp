// Fetches the tape of a game that has ended, for --record and for WATCH THE TAPE, and saves it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "client/feed/live_game.hpp"

namespace nightshift {

// Takes a sentence for the player.
using Tell = std::function<void(const std::string&)>;

class TapeKeeper {
 public:
  // `record` is the file that gets the tape of every game that ends or is left; it may be empty.
  TapeKeeper(std::string record, Tell tell) : record_(std::move(record)), tell_(std::move(tell)) {}

  void ask_to_watch() { watch_ = true; }

  // Once a frame, after the game's own update. Returns the tape, once, if it was asked for.
  std::optional<std::string> update(LiveGame& game);

  // Call when leaving the game: it waits briefly for the tape, which may be of half a game.
  void finish(LiveGame& game);

 private:
  void receive(LiveGame& game);
  void wait_for_tape(LiveGame& game);
  void shelve();

  std::string record_;
  Tell tell_;
  std::optional<std::uint32_t> take_;  // whose tape was last requested
  std::optional<std::string> tape_;
  bool fetching_ = false;
  bool watch_ = false;
  bool shelved_ = false;
};

}  // namespace nightshift
