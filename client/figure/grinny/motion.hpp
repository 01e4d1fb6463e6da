// Grinny's animation: the sway, the creep, the lope, the rush, the dragging arms and the stare.
#pragma once

#include <optional>

#include "client/figure/gait.hpp"
#include "client/figure/grinny/manners.hpp"

namespace nightshift::figure::grinny {

// The game's input to Grinny's animation on one frame.
struct Direction {
  double seconds = 0;
  glm::vec3 position{0};
  float yaw = 0;
  std::optional<float> awake_for;  // seconds; none while it is dormant
  std::optional<float> growled;    // seconds ago
  std::optional<glm::vec3> prey;   // the eyes that it stares at
  bool cramped = false;            // a wall or a shelf is where its head would hang
  bool hidden = false;             // while it is dormant it lies in wait, and does not wave
  bool startled = false;           // a light holds it still
  std::optional<float> laughed;    // seconds ago
  std::optional<Deed> deed;
};

// Construct a new Motion after a teleport or a jump in time.
class Motion {
 public:
  Motion(const Direction& direction, const FloorHeight& floor);

  // Advances to a later time. Returns the positions of any footfalls since the last call.
  std::vector<glm::vec3> advance(const Direction& direction, const FloorHeight& floor);

  Pose pose() const;

 private:
  void settle(float dt);
  Angles gaze_at_prey() const;
  float hunger() const;
  float recoil() const;
  float pace() const;
  void pose_trunk(Pose& pose) const;
  void pose_head(Pose& pose) const;
  void pose_greeting(Pose& pose) const;
  Hand hand(std::size_t side) const;

  Direction now_;
  Gait gait_;
  Deed deed_;  // the latest, which it eases out of
  // Each of these is smoothed, so it lags behind its target.
  float level_ = 0;   // the height of the floor
  float waking_ = 0;  // 0 dormant, 1 awake
  float hunger_ = 0;  // 1 with its prey nearly in reach
  float recoil_ = 0;  // 1 with its head drawn back
  float fright_ = 0;  // 1 startled
  float effort_ = 0;  // 1 at work on a deed
  float creep_ = 0;   // 1 on tiptoe
  float rush_ = 0;    // 1 at a dead run
  float swing_ = 0;   // the stride, for the arms and the ear
  float facing_ = 0;  // the yaw, for the arms
  Angles gaze_;       // in the world
};

}  // namespace nightshift::figure::grinny
