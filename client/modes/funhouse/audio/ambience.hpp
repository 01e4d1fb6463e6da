// Funhouse's continuous sounds: the air, the listener's lamp, and the hinges of doors in sight.
#pragma once

#include <map>

#include "client/audio/mode_audio.hpp"
#include "client/modes/funhouse/scene/maze_scene.hpp"

namespace nightshift::audio {

class MazeAudio final : public ModeAudio {
 public:
  std::optional<float> own_reverb() const override { return 0.9F; }
  void listen(float dt, const scene::Scene& scene, Orders& orders) override;
  void answer(const scene::Cue& cue, const scene::Ambience& ambience, Random& random,
              Orders& orders) const override;
  void arrange(const scene::Scene& scene, Score::Layers& wanted) const override;

 private:
  struct Hinge {
    glm::vec3 position{0};
    float swing = 0;  // from 0, shut, to 1
    float speed = 0;  // swings a second, smoothed
  };

  void order_hinges(float dt, const scene::Scene& scene, Orders& orders);

  std::map<EntityId, Hinge> hinges_;  // as they were on the last frame
};

}  // namespace nightshift::audio
