#include "client/figure/grinny/skull.hpp"

#include <glm/ext/vector_float2.hpp>

#include "client/figure/distance.hpp"
#include "client/figure/grinny/anatomy.hpp"
#include "client/figure/noise.hpp"

namespace nightshift::figure::grinny {
namespace {

// The grin wraps round an upright axis, by this angle to either side.
constexpr float grin_angle = 1.42F;
constexpr float grin_axis_z = -0.05F;

struct Socket {
  glm::vec2 middle;
  glm::vec2 radii;
  float sag_angle;  // the direction in which the felt has slumped
  float sag;
};
constexpr Pair<Socket> sockets{{{{0.134F, 0.146F}, {0.084F, 0.092F}, -1.15F, 0.5F},
                                {{-0.13F, 0.158F}, {0.084F, 0.08F}, -2.6F, 0.3F}}};

// The edge of a socket, seen from the front, relative to its middle.
glm::vec2 socket_edge(const Socket& hole, float angle) {
  const glm::vec2 direction(std::cos(angle), std::sin(angle));
  const float slump = std::pow(std::max(std::cos(angle - hole.sag_angle), 0.0F), 12.0F);
  const float lift = std::pow(std::max(-std::cos(angle - hole.sag_angle), 0.0F), 4.0F);
  const float fray = mottle(glm::vec3(direction * 2.4F, hole.sag * 40));
  return direction * hole.radii * (1 + hole.sag * slump + 0.2F * lift + 0.13F * fray);
}

}  // namespace

float skull(glm::vec3 point) {
  // The padding has settled to one side.
  point.y += 0.04F * point.x + 0.008F * blotches(point * 7.0F);
  const glm::vec3 half = folded(point);
  const float cranium = ellipsoid(point, {0, 0.11F, -0.03F}, {0.295F, 0.225F, 0.26F});
  const float brow = capsule(half, {{0.06F, 0.245F, 0.14F}, 0.04F}, {{0.2F, 0.2F, 0.1F}, 0.04F});
  const float cheek = capsule(half, {{0.18F, 0.01F, 0.19F}, 0.04F}, {{0.295F, 0.1F, 0.01F}, 0.05F});
  const float snout = ellipsoid(half, {0.035F, -0.04F, 0.18F}, {0.165F, 0.07F, 0.19F});
  const float bridge = capsule(point, {{0, 0.1F, 0.19F}, 0.026F}, {{0, 0.005F, 0.325F}, 0.03F});
  const float temple = ellipsoid(half, {0.365F, 0.23F, 0.02F}, {0.1F, 0.075F, 0.12F});
  const float jowls = ellipsoid(point, {0, -0.065F, 0.03F}, {0.36F, 0.2F, 0.285F});
  const float chin = ellipsoid(point, {0, -0.19F, 0.1F}, {0.29F, 0.135F, 0.235F});

  float solid = join(carve(cranium, temple, 0.05F), brow, 0.05F);
  solid = join(solid, jowls, 0.06F);
  solid = join(solid, cheek, 0.06F);
  solid = join(solid, join(snout, bridge, 0.04F), 0.04F);
  return join(solid, chin, 0.07F);
}

float along_grin(glm::vec3 point) {
  return std::atan2(point.x, point.z - grin_axis_z) / grin_angle;
}

float lip_height(Lip lip, float along) {
  along = std::clamp(along, -1.0F, 1.0F);
  const float squared = along * along;
  const float cleft = 0.014F * ease(0.09F, 0, std::abs(along));
  const float smile = -0.088F + 0.215F * squared - 0.03F * squared * squared - 0.014F * along;
  if (lip == Lip::upper) return smile + cleft + 0.005F * wander(along * 6, 1);
  return smile - (1 - squared) * (0.175F + 0.12F * squared) + 0.005F * wander(along * 5, 2);
}

float maw(glm::vec3 point) {
  constexpr float throat_z = -0.05F;
  const float along = along_grin(point);
  const float between_lips =
      std::max(point.y - lip_height(Lip::upper, along), lip_height(Lip::lower, along) - point.y);
  const float past_corner = (std::abs(along) - 1) * 0.3F;
  return std::max({between_lips * 0.75F, past_corner, throat_z - point.z});
}

float socket(glm::vec3 point, std::size_t side) {
  constexpr float floor_z = 0.04F;
  const Socket& hole = sockets[side];
  const glm::vec2 offset = glm::vec2(point) - hole.middle;
  const float reach = glm::length(offset);
  constexpr float beyond_any_edge = 0.2F;
  if (reach > beyond_any_edge) return std::max(reach - hole.radii.x, floor_z - point.z);
  const glm::vec2 edge = socket_edge(hole, std::atan2(offset.y, offset.x));
  return std::max(reach - glm::length(edge), floor_z - point.z);
}

glm::vec3 out_of_grin(float along) {
  return {std::sin(along * grin_angle), 0, std::cos(along * grin_angle)};
}

glm::vec3 on_grin(float along, float height) {
  const glm::vec3 out = out_of_grin(along);
  return land_on(skull, glm::vec3(0, height, grin_axis_z) + out * 0.55F, -out);
}

glm::vec3 on_face(float x, float y) { return land_on(skull, {x, y, 0.5F}, {0, 0, -1}); }

glm::vec3 on_socket_rim(std::size_t side, float angle) {
  const glm::vec2 edge = sockets[side].middle + socket_edge(sockets[side], angle);
  return on_face(edge.x, edge.y);
}

void bind_to_skull(FigureVertex& vertex) {
  const glm::vec3 point = vertex.position;
  const float along = along_grin(point);
  const float upper = lip_height(Lip::upper, along);
  const float lower = lip_height(Lip::lower, along);
  // Where the lips meet, the cheek stretches in their place.
  const float slack = 0.07F * ease(0.75F, 1.1F, std::abs(along));
  vertex.bones = {bone::head, bone::jaw};
  vertex.blend = ease(upper + slack - 0.02F * (1 - ramp(0.6F, 0.9F, std::abs(along))),
                      lower - slack + 0.02F * (1 - ramp(0.6F, 0.9F, std::abs(along))), point.y) *
                 ease(-0.2F, -0.02F, point.z);
}

}  // namespace nightshift::figure::grinny
