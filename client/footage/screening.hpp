// One playing of a piece of footage, with its picture, its words and its sound.
#pragma once

#include <future>
#include <memory>

#include "client/audio/bank.hpp"
#include "client/footage/stage.hpp"
#include "client/ui/typography.hpp"
#include "shared/footage/showing.hpp"

namespace nightshift::footage {

// A built-in piece by its name, or else a file. Throws BadInput.
Piece find_piece(const std::string& name);
// The piece, with the looks that the server has given its actors.
Piece cast_piece(const Showing& showing);

class Screening {
 public:
  // Throws BadInput if the piece names a figure, a pose or a sound that there is not.
  explicit Screening(Piece piece, Ticks start = Ticks(0));
  Screening(const Screening&) = delete;
  Screening& operator=(const Screening&) = delete;

  const Piece& piece() const { return piece_; }
  Ticks length() const { return to_ticks(piece_.seconds); }
  bool is_over() const { return seconds_ >= piece_.seconds; }

  // Starts to mix the sound on another thread. The picture then waits for it, behind a blue screen.
  void add_sound();
  void wait_for_sound();

  // Moves on, and returns the scene.
  const scene::Scene& advance(double dt, const scene::Comfort& comfort);
  scene::Overlay overlay(const ui::Style& style) const;

 private:
  bool is_waiting() const { return mixing_.valid(); }

  Piece piece_;
  Stage stage_;
  double seconds_;
  bool begun_ = false;
  scene::Scene scene_;
  std::shared_ptr<const audio::Clip> soundtrack_;
  std::future<audio::Clip> mixing_;
};

}  // namespace nightshift::footage
