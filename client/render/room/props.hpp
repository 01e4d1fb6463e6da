// Models of the rigid things that a scene moves about: tapes, items and chores.
#pragma once

#include "client/render/room/builder.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::render {

inline constexpr std::size_t prop_kinds = static_cast<std::size_t>(scene::PropKind::silhouette) + 1;

void build_prop(const Builder& builder, scene::PropKind kind);

}  // namespace nightshift::render
