// Writes an observation: a list of numbers from -1 to 1. The calls that give the numbers also name
// them, so the names cannot get out of step.
#pragma once

#include <algorithm>
#include <cassert>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/geometry.hpp"
#include "shared/world/storeys.hpp"
#include "shared/world/ticks.hpp"

namespace nightshift::gym {

inline constexpr std::size_t max_features = 1024;

// These take any distance or time into the range from 0 to 1, with the most detail near 0.
inline float scaled(float metres) { return metres / (metres + 8); }
inline float scaled(Ticks time) { return seconds_in(time) / (seconds_in(time) + 8); }

// Where the observer is. Directions are given relative to this.
struct Pose {
  Pose(glm::vec3 feet, float yaw) : position(feet), ahead(heading(yaw)), left(ahead.y, -ahead.x) {}

  glm::vec3 position;
  glm::vec2 ahead;
  glm::vec2 left;
};

class Features {
 public:
  // Names are slow to make, so they are optional. `values` must have room for every number.
  explicit Features(std::span<float> values, std::vector<std::string>* names = nullptr)
      : values_(values), names_(names) {}

  // Starts the names that follow, as in "tape.0.ahead".
  void group(std::string_view name, std::optional<std::size_t> number = std::nullopt) {
    group_ = name;
    number_ = number;
  }

  [[gnu::always_inline]] void put(std::string_view name, float value) {
    if (names_ != nullptr) add_name(name);
    assert(count_ < values_.size());
    values_[count_++] = std::clamp(value, -1.0F, 1.0F);
  }

  void put_flag(std::string_view name, bool value) { put(name, value ? 1 : 0); }

  // The cosine and sine of a point's bearing, and its distance. All are 0 with no point.
  void put_place(const Pose& pose, const glm::vec3* point) {
    const glm::vec2 offset = point != nullptr ? flat(*point - pose.position) : glm::vec2(0);
    const float distance = glm::length(offset);
    const glm::vec2 direction = distance > 0 ? offset / distance : offset;
    put("ahead", glm::dot(direction, pose.ahead));
    put("left", glm::dot(direction, pose.left));
    put("distance", scaled(distance));
  }

  // A group for a place that the level may lack.
  void put_landmark(std::string_view name, const Pose& pose, const glm::vec3* point) {
    group(name);
    put_flag("known", point != nullptr);
    put_place(pose, point);
  }

  // The observer's place in the level, and the way that they face.
  void put_pose(const Pose& pose, const Bounds& level) {
    const glm::vec2 place = (flat(pose.position) - level.middle()) / (level.extent() / 2.0F);
    put("x", place.x);
    put("y", pose.position.y / 16);
    put("z", place.y);
    put("facing_x", pose.ahead.x);
    put("facing_z", pose.ahead.y);
  }

 private:
  void add_name(std::string_view name);

  std::span<float> values_;
  std::size_t count_ = 0;
  std::vector<std::string>* names_;
  std::string_view group_;
  std::optional<std::size_t> number_;
};

}  // namespace nightshift::gym
