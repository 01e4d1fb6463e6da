// The scene builder turns each frame state into a scene: camera, lights, poses, tape wear and sound
// cues.
#pragma once

#include <cstdint>
#include <memory>

#include "client/net/frame_state.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::scene {

// The options that make the picture easier to bear. None changes a rule.
struct Comfort {
  float fov_degrees = 80;  // across the picture
  float head_bob = 1;      // 0 to 1
  float shake = 1;         // 0 to 1
  bool no_flash = false;   // light changes slowly, or not at all

  bool operator==(const Comfort&) const = default;
};

enum class CameraMode : std::uint8_t { player, grinny, overhead, free };

// Where a viewer watches from.
struct Viewpoint {
  CameraMode mode = CameraMode::player;
  EntityId follow = EntityId::none;  // none: the viewer's own player, or else the first in play
  Camera free;                       // the eye, yaw and pitch of the free camera
  bool creeping = false;             // the viewer holds the key, which the game is not told
};

// Keeps animation state from frame to frame, and limits all lights together to three flashes a
// second. `dt` is the real time since the previous frame, in seconds.
class SceneBuilder {
 public:
  SceneBuilder();
  ~SceneBuilder();

  // What lies behind the title and the menus that have no game. Valid until the next call.
  const Scene& title(double dt, const Comfort& comfort);

  const Scene& play(double dt, const Briefing& briefing, const client::FrameState& frame_state,
                    const Viewpoint& viewpoint, const Comfort& comfort);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace nightshift::scene
