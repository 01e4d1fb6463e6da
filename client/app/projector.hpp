// Holds the footage that is playing, and starts a game's footage when it is due.
#pragma once

#include <memory>
#include <optional>

#include "client/footage/screening.hpp"

namespace nightshift::client {

class Projector {
 public:
  // Null unless footage plays.
  footage::Screening* screening() const { return screening_.get(); }

  void play(std::unique_ptr<footage::Screening> screening);
  void play(footage::Piece piece, Ticks start = Ticks(0));
  void stop() { screening_.reset(); }

  // Call once a frame. `view` is null with no game. `watching` is true for someone who has no
  // button to press. Returns true if the footage has just stopped.
  bool follow(const View* view, double dt, bool watching);

 private:
  std::unique_ptr<footage::Screening> screening_;
  std::optional<footage::Showing> shown_;
  std::optional<footage::Showing> played_;  // by itself, for a player; it does not start twice
  double age_ = 0;                          // seconds for which the game has offered it
};

}  // namespace nightshift::client
