// Moves the player at once, with the server's own movement code, and mends any difference later.
#pragma once

#include <array>
#include <deque>
#include <vector>

#include "client/net/press.hpp"
#include "shared/world/movement.hpp"
#include "shared/world/view.hpp"

namespace nightshift::client {

// Numbered inputs for the server.
struct InputBatch {
  std::uint32_t first = 0;
  std::vector<Input> inputs;
};

struct ClientMode;

class Prediction {
 public:
  explicit Prediction(const Briefing& briefing);

  // Starts again from the server's word, and redoes the inputs that it has not used yet.
  void correct(const View& view);

  // Once a frame, with the view that is to be shown. A round in a maze begins somewhere new, and
  // this is true from when the server says so up to the first frame that shows it. That frame has
  // the heading for the controls to take up: until then they must be neither sent nor shown.
  bool awaits_round(const View& shown);

  // Makes an input for each tick that has passed in `dt` seconds, while the player can move. They
  // are handed out once there are two, which halves the number of messages; but at once if a
  // shove or a flash begins in one. `shown` counts only in the frame in which `flash` goes down.
  InputBatch advance(double dt, const Input& controls);

  // Puts the player's own entity where it is predicted to be, facing as the controls do.
  void show(const Input& controls, View& view) const;

  // How many metres the last call to correct() moved the player by.
  float last_correction() const { return last_correction_; }
  // The largest of the last few seconds, which stays long enough to be read.
  float largest_correction() const { return std::max(peaks_.front(), peaks_.back()); }

 private:
  struct Step {
    Input input;
    Body after;
  };

  Input next_input(const Input& controls);
  void move(Step& step);
  void age_peaks(double dt);
  void pace(double dt);
  glm::vec3 between_ticks() const;

  const ClientMode* mode_;
  Solids solids_;
  Physique physique_;
  bool same_movement_;  // if not, inputs are still made, but the server's positions are shown
  DoorSet open_doors_;
  std::vector<Bystander> bystanders_;

  std::optional<std::uint32_t> take_;
  std::uint32_t teleports_ = 0;       // the newest, which the delayed view has yet to show
  std::optional<Ticks> round_began_;  // likewise
  bool moving_ = false;
  Body body_;
  glm::vec3 previous_{0};  // the position one input earlier
  glm::vec3 error_{0};     // what corrections have moved, fading away
  Body confirmed_;         // as it was predicted to be after the newest input that has been used
  std::deque<Step> unused_;
  std::vector<Input> unsent_;
  std::uint32_t next_number_ = 1;
  std::uint32_t last_used_ = 0;
  Press shove_;
  Press flash_;
  double fraction_ = 0;  // of a tick, since the last input

  double rate_ = 1;
  double watched_seconds_ = 0;
  std::optional<std::uint32_t> least_queued_;

  float last_correction_ = 0;
  std::array<float, 2> peaks_{};  // of the previous period, and of this one
  double peak_seconds_ = 0;
};

}  // namespace nightshift::client
