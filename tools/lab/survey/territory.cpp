#include "tools/lab/survey/territory.hpp"

#include <array>

#include "shared/world/furnishings.hpp"
#include "shared/world/movement.hpp"
#include "shared/world/ticks.hpp"

namespace nightshift::lab::survey {

DoorSet doors_that_open(const Level& level) {
  DoorSet open;
  std::size_t door = 0;
  for (const Block& block : level.blocks) {
    if (block.door) open[door++] = !can_fall(block);
  }
  return open;
}

Territory::Territory(const Level& level, const Physique& physique, float bottom)
    : solids_(level),
      physique_(physique),
      bottom_(bottom),
      doors_(doors_that_open(level)),
      footholds_(level) {}

void Territory::spread_from(glm::vec3 start) {
  const std::array<glm::ivec2, 4> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  std::size_t next = footholds_.points().size();
  land(solids_.push_out(start, physique_, doors_));
  for (; next < footholds_.points().size(); ++next) {
    for (const glm::ivec2 way : ways) step(footholds_.points()[next], way);
  }
}

bool Territory::has(glm::ivec2 square, float height) const {
  return footholds_.any_in(square, [&](std::size_t index) {
    return std::abs(footholds_.points()[index].y - height) <= physique_.step_height;
  });
}

// The body heads for the middle of the next square. If something turns it aside or slows it, it
// keeps pushing that way until it has left its square.
void Territory::step(glm::vec3 from, glm::ivec2 way) {
  constexpr int most_strides = 8;
  constexpr float least_stride = 0.005F;
  const glm::ivec2 square = footholds_.square_of(from);
  if (has(square + way, from.y)) return;
  Body body{.position = from};
  glm::vec2 stride = footholds_.middle_of(square + way) - flat(from);
  for (int count = 0; count < most_strides; ++count) {
    const glm::vec3 before = body.position;
    move_body(body, stride / tick_seconds, physique_, {solids_, doors_, {}});
    const bool stopped = count > 0 && glm::distance(before, body.position) < least_stride;
    if (stopped || footholds_.square_of(body.position) != square) break;
    stride = glm::vec2(way) * PointGrid::spacing;
  }
  if (!land(body.position)) brinks_.push_back(body.position);
  if (body.velocity.y < 0) leap(from, way);
}

// At a run, a body crosses a gap before it has dropped by more than it can step up.
void Territory::leap(glm::vec3 from, glm::vec2 direction) {
  constexpr int run_up_ticks = 8;
  Body body{.position = from};
  for (int tick = 0; tick < run_up_ticks || (body.velocity.y < 0 && body.position.y > bottom_);
       ++tick) {
    move_body(body, direction * physique_.speed, physique_, {solids_, doors_, {}});
  }
  land(body.position);
}

// Drops the body to the ground. Returns false if there is none.
bool Territory::land(glm::vec3 feet) {
  feet.y = solids_.ground(feet, physique_, doors_);
  if (feet.y <= bottom_) return false;
  if (!has(footholds_.square_of(feet), feet.y)) footholds_.add(feet);
  return true;
}

}  // namespace nightshift::lab::survey
