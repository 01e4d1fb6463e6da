// The models of what stands and lies in the hall of mirrors, and of the instant camera.
#pragma once

#include "client/modes/funhouse/render/shape.hpp"
#include "client/modes/funhouse/scene/maze_scene.hpp"

namespace nightshift::render {

inline constexpr std::size_t thing_count =
    static_cast<std::size_t>(scene::MazeThingKind::pointer) + 1;

Shape build_thing(scene::MazeThingKind kind);

}  // namespace nightshift::render
