// Client-side prediction: moves the player at once with the server's movement code, and corrects
// any difference later.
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

  // Resets to the server's state, and replays the inputs that the server has not used yet.
  void correct(const View& view);

  // Call once a frame, with the view to be shown. Each round in a maze starts the player in a new
  // place. Returns true from when the server reports the new round through the first frame that
  // shows it. The controls take their heading from that frame, and must be neither sent nor shown
  // until then.
  bool awaits_round(const View& shown);

  // Makes an input for each tick that has passed in `dt` seconds, while the player can move. Inputs
  // are returned in batches of two or more, which halves the number of messages, but at once if a
  // press begins. `shown` is read only in the frame in which `flash` is pressed.
  InputBatch advance(double dt, const Input& controls);

  // Puts the player's own entity where it is predicted to be, facing as the controls do.
  void show(const Input& controls, View& view) const;

  // How many metres the last call to correct() moved the player by.
  float last_correction() const { return last_correction_; }
  // The largest correction of the last few seconds, held long enough to be read.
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
  bool same_movement_;  // if false, inputs are still made, but the server's positions are shown
  DoorSet open_doors_;
  std::vector<Bystander> bystanders_;

  std::optional<std::uint32_t> take_;
  std::uint32_t teleports_ = 0;       // the newest count, ahead of the delayed view
  std::optional<Ticks> round_began_;  // a round's first tick, until the view reaches it
  bool moving_ = false;
  bool hidden_ = false;  // inputs are made, but do not move the body
  Body body_;
  glm::vec3 previous_{0};  // the position one input earlier
  glm::vec3 error_{0};     // the display offset that smooths corrections; it decays
  Body confirmed_;         // the predicted state after the last input that the server used
  std::deque<Step> unused_;
  std::vector<Input> unsent_;
  std::uint32_t next_number_ = 1;
  std::uint32_t last_used_ = 0;
  Press shove_;
  Press flash_;
  Press throw_;
  Press use_;            // only in a mode with hideouts, where a tap of it counts
  double fraction_ = 0;  // of a tick, since the last input

  double rate_ = 1;
  double watched_seconds_ = 0;
  std::optional<std::uint32_t> least_queued_;

  float last_correction_ = 0;
  std::array<float, 2> peaks_{};  // largest corrections: previous period, then current
  double peak_seconds_ = 0;
};

}  // namespace nightshift::client
