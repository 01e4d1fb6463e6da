// A ball pit: its padded rim, and balls that part round a wading body and roll back.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "client/render/room/builder.hpp"
#include "shared/world/level.hpp"

namespace nightshift::render {

inline constexpr std::string_view ball_pit_kind = "ball_pit";
inline constexpr float ball_radius = 0.095F;

struct Ball {
  glm::vec3 home{0};  // where it lies when nobody is near
  glm::vec3 position{0};
  glm::vec3 colour{0};  // linear; darker for those that lie deeper
};

// Builds everything except the loose balls.
void build_pit(const Builder& builder, float radius);

std::vector<Ball> fill_pit(const Zone& pit);

// Moves the balls on by `seconds`, which may be infinite. `waders` are the feet of bodies.
void part_balls(std::span<Ball> balls, const Zone& pit, std::span<const glm::vec3> waders,
                float seconds);

}  // namespace nightshift::render
