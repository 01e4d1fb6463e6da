// The continuous sounds of things in the room: lamps, ducts, machines, tapes, the exit and Grinny.
#pragma once

#include <vector>

#include "client/audio/orders.hpp"
#include "client/scene/scene.hpp"
#include "shared/world/random.hpp"

namespace nightshift::audio {

class Surroundings {
 public:
  Surroundings() = default;
  explicit Surroundings(const Level& level);

  void listen(float dt, const scene::Scene& scene, Orders& orders);

 private:
  void order_building(const scene::Scene& scene, Orders& orders) const;
  void order_knock(float dt, Orders& orders);

  std::vector<Lamp> lamps_;
  std::vector<Block> ducts_;
  std::vector<glm::vec3> tape_players_;
  Random random_;
  float seconds_to_knock_ = 6;
};

}  // namespace nightshift::audio
