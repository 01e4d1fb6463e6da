// Night Watch's continuous sounds: hearts, voices, chores, machines and the player's work.
#pragma once

#include <map>

#include "client/audio/orders.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::audio {

class Inhabitants {
 public:
  Inhabitants() = default;
  explicit Inhabitants(const Level& level);

  void listen(float dt, const scene::Scene& scene, Orders& orders);

 private:
  struct Speech {
    Order order;
    float seconds_left = 0;
  };

  void order_member(const Entity& member, const scene::Scene& scene, Orders& loops, Orders& beats);
  void order_speech(float dt, const scene::Scene& scene, Orders& orders);

  // The generator's position comes from the level, since the generator can be heard when its room's
  // entities are not sent.
  std::optional<glm::vec3> generator_;
  double seconds_ = 0;                   // the game time of the last frame
  std::map<std::uint32_t, bool> unfed_;  // by Species: whether it was unfed before tending began
  std::vector<Speech> speeches_;
};

}  // namespace nightshift::audio
