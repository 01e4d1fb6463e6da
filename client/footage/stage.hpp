// Stages a piece of footage: turns each moment of it into a scene for the renderer.
#pragma once

#include <memory>
#include <vector>

#include "client/scene/flash_limiter.hpp"
#include "client/scene/puppet.hpp"
#include "client/scene/scene_builder.hpp"
#include "shared/footage/piece.hpp"

namespace nightshift::footage {

class Stage {
 public:
  // The piece must outlive the stage. Throws BadInput for a figure or a pose that there is not.
  explicit Stage(const Piece& piece);

  // Call with times that rise a frame at a time, since bodies move on from their last poses. The
  // scene's cues are the footfalls.
  const scene::Scene& play(double seconds, const scene::Comfort& comfort);

 private:
  struct Role {
    const Actor& actor;
    const scene::PuppetKind& kind;
    std::unique_ptr<scene::Puppet> puppet;
    std::size_t last_cut = 0;  // the key from which the puppet has been moving
  };

  void place_camera(float time, const scene::Comfort& comfort);
  void light(float time);
  void wear_the_tape(float time, const scene::Comfort& comfort);
  void act(Role& role, float time);
  std::optional<glm::vec3> eyes_of(const std::string& name, float time) const;

  const Piece& piece_;
  std::vector<Role> roles_;
  scene::Scene scene_;
  std::optional<float> acted_at_;
  scene::FlashLimiter limiter_;
  scene::Flasher room_light_;
  scene::Flasher beam_;
  scene::Flasher snow_;
};

}  // namespace nightshift::footage
