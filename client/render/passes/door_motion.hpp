// Animates doors, which the scene gives only as open or shut.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "client/scene/scene.hpp"

namespace nightshift::render {

class DoorMotion {
 public:
  // How far each door is open at this moment, from 0 to 1. After a cut, none is moving.
  std::span<const float> follow(const scene::Scene& scene);

 private:
  std::vector<float> travel_ = std::vector<float>(max_doors);
  std::optional<double> seconds_;
};

}  // namespace nightshift::render
