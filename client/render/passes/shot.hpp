// The shot: the camera, flashlights and lighting of one frame, as every pass needs them.
#pragma once

#include <array>
#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/vector_int2.hpp>
#include <optional>
#include <span>
#include <vector>

#include "client/render/gl/name.hpp"
#include "client/render/room/interior.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::render {

inline constexpr std::size_t max_beams = 4;
inline constexpr glm::vec3 exit_colour{0.1F, 0.85F, 0.8F};

class Frustum {
 public:
  Frustum() = default;
  explicit Frustum(const glm::mat4& world_to_clip);

  // Conservative: may return true for a box that lies just outside.
  bool touches(glm::vec3 low, glm::vec3 high) const;

 private:
  std::array<glm::vec4, 6> planes_{};
};

// The block in shaders/frame.glsl, which describes each member.
struct FrameUniforms {
  glm::mat4 world_to_clip{1};
  glm::mat4 world_to_beam{1};
  glm::mat4 world_to_shadow{1};
  glm::vec3 eye{0};
  float near_plane = 0;
  glm::vec3 right{0};
  float far_plane = 0;
  glm::vec3 up{0};
  float fog = 0;
  glm::vec3 forward{0};
  float drift = 0;
  glm::vec3 fill{0};
  float ultraviolet = 0;
  glm::vec4 beacon{0};
  glm::vec4 beacon_light{0};
  glm::vec4 lens{0};
  std::array<glm::vec4, max_beams> beam_origins{};
  std::array<glm::vec4, max_beams> beam_directions{};
};

// A lamp as it shines on this frame.
struct LitLamp {
  glm::vec3 at{0};
  glm::vec3 colour{0};
  bool bare = false;  // it shines all round
};

struct Shot {
  const scene::Scene* scene = nullptr;
  glm::ivec2 size{0};  // in pixels
  FrameUniforms frame;
  Frustum view;
  Frustum beam;                // of the flashlight that casts shadows
  std::size_t beam_count = 0;  // counts up to the last beam that is shining
  std::vector<LitLamp> lamps;
  const Interior* interior = nullptr;
  std::vector<std::optional<Frustum>> rooms;  // the visible part of each room
  std::span<const float> doors;               // how far each door is open, from 0 to 1
};

Shot frame_shot(const scene::Scene& scene, const Level& level, const Interior& interior,
                std::span<const float> doors, glm::ivec2 size);

// False if everything within `reach` of a point is in rooms that cannot be seen.
bool is_in_sight(const Shot& shot, glm::vec3 point, float reach = 0.6F);

// False for a box outside the first beam. If the viewer holds that flashlight, also false for a box
// so far away that it hides its own shadow.
bool casts_a_seen_shadow(const Shot& shot, glm::vec3 low, glm::vec3 high);

// The distance from the eye to the nearest point of a box.
float distance_to(const Shot& shot, glm::vec3 low, glm::vec3 high);

// The width of one pixel at a point, in metres.
float pixel_width(const Shot& shot, glm::vec3 point);

// The lamps' light on a moving object, approximated as coming from one direction.
struct Downlight {
  glm::vec3 colour{0};
  glm::vec3 direction{0, 1, 0};  // towards the lamps
};
Downlight downlight(const Shot& shot, glm::vec3 point);

// The uniform buffer that gives FrameUniforms to every program.
class FrameBlock {
 public:
  void set(const FrameUniforms& frame) const;

 private:
  Name buffer_{glGenBuffers, glDeleteBuffers};
};

}  // namespace nightshift::render
