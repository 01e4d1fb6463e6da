// Baked lighting: how much light reaches a point from the level's lamps, past its blocks.
#pragma once

#include <array>
#include <glm/ext/vector_float4.hpp>
#include <span>
#include <vector>

#include "client/render/room/builder.hpp"
#include "client/render/room/interior.hpp"

namespace nightshift::render {

inline constexpr float lamp_reach = 11;  // metres

// A fluorescent fitting throws its light down. Any other lamp is bare, and shines all round.
inline bool is_bare(const Lamp& lamp) { return lamp.kind != "fluorescent"; }

// The share of a lamp's colour that falls on a surface that faces it. `to_lamp` is not normalised.
float lamp_falloff(glm::vec3 to_lamp, bool bare);

// The light on one vertex. Lamps flicker, so each one's share is kept apart until it is drawn.
struct BakedLight {
  glm::vec4 lamps{0};  // the indices of the four lamps that matter most
  glm::vec4 shares{0};
  glm::vec3 steady{0};  // from glimmers
  float openness = 1;   // lower in corners and under things
};

// A block in a form that is quick to test against.
struct Shade {
  glm::vec3 middle;
  glm::vec3 half;
  glm::vec2 turn;  // the cosine and sine of its yaw
  float clarity;   // the share of light that passes through it
  int block;

  glm::vec3 local(glm::vec3 point) const;
  float distance(glm::vec3 point) const;
  bool crosses(glm::vec3 from, glm::vec3 to) const;
};

// The lights and blocks that matter to one room.
struct RoomLights {
  std::vector<std::size_t> lamps;
  std::vector<Glimmer> glimmers;
  std::vector<Shade> shades;
};

std::vector<RoomLights> lights_by_room(const Level& level, const Interior& interior,
                                       std::span<const Glimmer> glimmers);

// The lights and blocks that matter to one quad.
class Lamplight {
 public:
  Lamplight(const Level& level, const RoomLights& room, const Quad& quad);

  // False for the outside of a building, which needs no fine detail.
  bool faces_a_lamp() const { return faces_a_lamp_; }

  BakedLight at(const Corner& corner) const;

 private:
  float openness(const Corner& corner) const;

  const Level* level_;
  std::vector<std::size_t> lamps_;
  std::vector<Glimmer> glimmers_;
  std::vector<const Shade*> near_;     // blocks near enough to occlude the quad
  std::vector<const Shade*> between_;  // blocks that can lie between the quad and a lamp
  bool faces_a_lamp_ = false;
};

}  // namespace nightshift::render
