// Keeps the motion of Grinny and the players from frame to frame, and poses them.
#pragma once

#include <map>

#include "client/figure/grinny/motion.hpp"
#include "client/scene/frame.hpp"
#include "client/scene/walker.hpp"

namespace nightshift::scene {

struct Teleport {
  glm::vec3 from{0};
  glm::vec3 to{0};
};

class BodyAnimator {
 public:
  // Adds the sounds that the characters make. Returns Grinny's teleports since the previous frame.
  std::vector<Teleport> advance(const Frame& frame, std::vector<Cue>& cues);

  // These take entities from the frame that was last passed to advance().
  const Walker& walker(const Entity& player) const { return walkers_.at(player.id); }
  figure::grinny::Pose grinny_pose(const Entity& grinny, const Frame& frame) const;
  figure::Figure watchman_figure(const Entity& player, const Frame& frame) const;

  // Everyone but the character whose eyes the camera is in.
  std::vector<figure::Figure> figures(const Frame& frame, const Camera& camera) const;
  // What the players carry.
  std::vector<Prop> props(const Frame& frame, const Camera& camera) const;

 private:
  struct Stalker {
    figure::grinny::Motion motion;
    glm::vec3 position;
    float yaw;
    std::uint32_t teleports;
  };

  std::optional<Teleport> advance_grinny(const Entity& grinny, const Frame& frame,
                                         std::vector<Cue>& cues);

  std::map<EntityId, Walker> walkers_;
  std::map<EntityId, Stalker> stalkers_;
};

}  // namespace nightshift::scene
