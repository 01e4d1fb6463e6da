#include "client/render/passes/room_culling.hpp"

#include <glm/common.hpp>

namespace nightshift::render {
namespace {

using glm::vec2;
using glm::vec3;
using glm::vec4;

// A rectangle in a picture that runs from -1 to 1. The rectangle starts empty.
struct Window {
  vec2 low{1};
  vec2 high{-1};

  bool empty() const { return low.x >= high.x || low.y >= high.y; }
  bool operator==(const Window&) const = default;
};

constexpr Window whole_picture{vec2(-1), vec2(1)};

Window outline(const Portal& portal, vec3 eye, const glm::mat4& world_to_clip) {
  constexpr float nearest = 0.01F;
  if (glm::distance(eye, glm::clamp(eye, portal.low, portal.high)) < 0.3F) return whole_picture;
  const auto corner = [&](unsigned bits) {
    const vec3 far(bits & 1U, (bits >> 1U) & 1U, bits >> 2U);
    return world_to_clip * vec4(glm::mix(portal.low, portal.high, far), 1);
  };
  Window window;
  const auto include = [&](vec4 point) {
    window = {glm::min(window.low, vec2(point) / point.w),
              glm::max(window.high, vec2(point) / point.w)};
  };
  for (unsigned bits = 0; bits < 8; ++bits) {
    const vec4 from = corner(bits);
    if (from.w < nearest) continue;
    include(from);
    // Clip an edge where it passes behind the eye.
    for (const unsigned axis : {1U, 2U, 4U}) {
      const vec4 to = corner(bits ^ axis);
      if (to.w < nearest) include(glm::mix(from, to, (from.w - nearest) / (from.w - to.w)));
    }
  }
  return window;
}

std::vector<Window> windows_from(const Interior& interior, std::size_t start, vec3 eye,
                                 const glm::mat4& world_to_clip, std::span<const float> doors) {
  std::vector<bool> possible(interior.size());
  for (const std::size_t room : interior.room(start).in_sight) {
    if (room < possible.size()) possible[room] = true;
  }
  std::vector<Window> windows(interior.size());
  windows[start] = whole_picture;
  // A room is revisited whenever its window grows. A window's edges have finitely many possible
  // positions, so the loop ends.
  for (std::vector<std::size_t> grown{start}; !grown.empty();) {
    const std::size_t room = grown.back();
    grown.pop_back();
    for (const Portal& portal : interior.portals(room)) {
      if (!possible[portal.beyond] || (portal.door && doors[*portal.door] == 0)) continue;
      Window seen = outline(portal, eye, world_to_clip);
      seen = {glm::max(seen.low, windows[room].low), glm::min(seen.high, windows[room].high)};
      Window& known = windows[portal.beyond];
      const Window both{glm::min(known.low, seen.low), glm::max(known.high, seen.high)};
      if (seen.empty() || both == known) continue;
      known = both;
      grown.push_back(portal.beyond);
    }
  }
  return windows;
}

Frustum through(const Window& window, const glm::mat4& world_to_clip) {
  const vec2 scale = 2.0F / (window.high - window.low);
  glm::mat4 zoom(1);
  zoom[0].x = scale.x;
  zoom[1].y = scale.y;
  zoom[3] = vec4(-scale * (window.low + window.high) / 2.0F, 0, 1);
  return Frustum(zoom * world_to_clip);
}

// A cutaway shows the storey that is cut through, and any room that the storey looks down into.
bool shows_in_cutaway(const Room& room, float cut_height) {
  constexpr float storey = 2.9F;
  return room.low.y < cut_height &&
         (cut_height >= max_level_extent || room.high.y > cut_height - storey);
}

}  // namespace

std::vector<std::optional<Frustum>> rooms_in_view(const Interior& interior,
                                                  const scene::Camera& camera,
                                                  const glm::mat4& world_to_clip,
                                                  std::span<const float> doors) {
  std::vector<std::optional<Frustum>> views(interior.size(), Frustum(world_to_clip));
  if (camera.cutaway && interior.has_rooms()) {
    for (std::size_t room = 0; room < views.size(); ++room) {
      if (!shows_in_cutaway(interior.room(room), camera.cut_height)) views[room].reset();
    }
  } else if (const std::optional<std::size_t> start = interior.room_holding(camera.eye)) {
    const std::vector<Window> windows =
        windows_from(interior, *start, camera.eye, world_to_clip, doors);
    for (std::size_t room = 0; room < views.size(); ++room) {
      views[room].reset();
      if (!windows[room].empty()) views[room] = through(windows[room], world_to_clip);
    }
  }
  return views;
}

}  // namespace nightshift::render
