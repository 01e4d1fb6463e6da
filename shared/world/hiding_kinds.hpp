// The kinds of a mode in which players can hide.
#pragma once

#include "shared/world/view.hpp"

namespace nightshift::inline world {

namespace pose_kind {
/// A hidden player's, who stays at the front of the hideout whose id is `look`
inline constexpr std::string_view hidden = "hidden";
}  // namespace pose_kind

inline bool is_hidden(const Entity& entity) { return entity.pose == pose_kind::hidden; }

}  // namespace nightshift::inline world
