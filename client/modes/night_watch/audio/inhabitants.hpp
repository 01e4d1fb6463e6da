// The sounds that go on in Night Watch: hearts, voices, chores, machines and the player's own work.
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

  // It is taken from the level, since it is heard from rooms whose entities are not sent.
  std::optional<glm::vec3> generator_;
  double seconds_ = 0;                   // of the game, on the last frame
  std::map<std::uint32_t, bool> unfed_;  // by Species, as it was before it was tended
  std::vector<Speech> speeches_;
};

}  // namespace nightshift::audio
