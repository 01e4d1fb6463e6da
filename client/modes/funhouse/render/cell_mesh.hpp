// The parts that every cell of the hall of mirrors is made of, and the plan of them all.
#pragma once

#include "client/modes/funhouse/render/shape.hpp"
#include "client/modes/funhouse/scene/hall_scene.hpp"

namespace nightshift::render {

// All but the last two are in the axes of a wall. Those are about the centre of a cell.
enum class Fixture : std::uint8_t {
  mirror_wall,
  door_wall,
  left_leaf,
  right_leaf,
  floor,  // a sixth of it
  trodden_floor,
  ceiling,
  glass,
  cracked_glass,
  whole_floor,
  lamp,
};

inline constexpr std::size_t fixture_count = static_cast<std::size_t>(Fixture::lamp) + 1;

Shape build_fixture(Fixture fixture);

// The walls and leaves of the rings in play, as lines to be seen from above.
Shape build_plan(const scene::Hall& hall);

}  // namespace nightshift::render
