#include "shared/world/movement.hpp"

#include <algorithm>
#include <cmath>

#include "shared/world/ticks.hpp"

namespace nightshift::inline world {
namespace {

// More than a position's rounding error at the edge of the largest level.
constexpr float rounding_slack = 5e-5F;

glm::vec2 capped(glm::vec2 vector, float limit) {
  const float length = glm::length(vector);
  return length > limit ? vector * (limit / length) : vector;
}

glm::vec3 step_round(const Bystander& other, glm::vec3 from, glm::vec3 to,
                     const Physique& physique) {
  if (std::abs(other.position.y - to.y) >= physique.height) return to;
  // Bodies that already overlap may part, but come no closer.
  const float gap = std::min(other.radius + physique.radius, flat_distance(from, other.position));
  const float distance = flat_distance(to, other.position);
  if (distance >= gap) return to;
  if (distance == 0) return from;
  const glm::vec2 place = flat(other.position) + flat(to - other.position) * (gap / distance);
  return {place.x, to.y, place.y};
}

struct Foothold {
  glm::vec3 position;
  std::optional<float> ground;  // below it, if that is known
};

// Where a stride ends; none if that is inside something, or farther away than `limit`.
std::optional<Foothold> try_stride(glm::vec3 from, glm::vec2 stride, float limit,
                                   const Physique& physique, const Surroundings& around) {
  glm::vec3 to = from + glm::vec3(stride.x, 0, stride.y);
  // In a corner, leaving one wall pushes a body into the other; a few rounds settle it.
  for (int round = 0; round < 4; ++round) {
    const glm::vec3 before = to;
    for (const Bystander& other : around.bystanders) to = step_round(other, from, to, physique);
    to = around.solids.push_out(to, physique, around.open_doors);
    if (to == before) break;
  }
  if (flat_distance(from, to) > limit + rounding_slack) return std::nullopt;

  const float ground = around.solids.ground(to, physique, around.open_doors);
  const bool level = ground == to.y;
  if (ground >= to.y - physique.step_height) to.y = ground;
  if (around.solids.overlaps(to, physique, around.open_doors)) return std::nullopt;
  return Foothold{to, level ? std::optional(ground) : std::nullopt};
}

void fall(Body& body, const Physique& physique, float ground) {
  body.velocity.y -= physique.gravity * tick_seconds;
  body.position.y += body.velocity.y * tick_seconds;
  if (body.position.y <= ground) {
    body.position.y = ground;
    body.velocity.y = 0;
  }
}

float finite_or_zero(float value) { return std::isfinite(value) ? value : 0; }

}  // namespace

Input sanitised(Input input) {
  input.forward = std::clamp(finite_or_zero(input.forward), -1.0F, 1.0F);
  input.strafe = std::clamp(finite_or_zero(input.strafe), -1.0F, 1.0F);
  input.yaw = wrap_angle(finite_or_zero(input.yaw));
  input.pitch = std::clamp(finite_or_zero(input.pitch), -max_pitch, max_pitch);
  return input;
}

void move_body(Body& body, glm::vec2 velocity, const Physique& physique,
               const Surroundings& around) {
  const glm::vec3 from = body.position;
  const glm::vec2 stride = velocity * tick_seconds;
  const float limit = glm::length(stride);
  std::optional<float> ground;
  if (limit > 0) {
    // Being pushed round a corner can lengthen a stride, so shorter ones are tried next.
    for (const float share : {1.0F, 0.9F, 0.5F, 0.2F}) {
      if (const auto to = try_stride(from, stride * share, limit, physique, around)) {
        body.position = to->position;
        ground = to->ground;
        break;
      }
    }
    if (flat(body.position) != flat(from) + stride) {
      velocity = capped(flat(body.position - from) / tick_seconds, glm::length(velocity));
    }
  }
  body.velocity.x = velocity.x;
  body.velocity.z = velocity.y;
  if (!ground) ground = around.solids.ground(body.position, physique, around.open_doors);
  fall(body, physique, *ground);
}

void move_player(Body& body, const Input& input, const Physique& physique,
                 const Surroundings& around) {
  body.yaw = input.yaw;
  body.pitch = input.pitch;
  const glm::vec2 ahead = heading(input.yaw);
  const glm::vec2 right(-ahead.y, ahead.x);
  glm::vec2 wanted = capped(ahead * input.forward + right * input.strafe, 1) * physique.speed;
  wanted -= ahead * (std::min(glm::dot(wanted, ahead), 0.0F) * physique.back_drag) +
            right * (glm::dot(wanted, right) * physique.side_drag);
  const glm::vec2 change =
      capped(wanted - flat(body.velocity), physique.acceleration * tick_seconds);
  move_body(body, flat(body.velocity) + change, physique, around);
}

}  // namespace nightshift::inline world
