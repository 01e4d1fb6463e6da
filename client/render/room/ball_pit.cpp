#include "client/render/room/ball_pit.hpp"

#include <cmath>

#include "client/render/paint/palette.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float rim_width = 0.2F;
constexpr float rim_height = 0.3F;  // lower than a step, since the rim blocks nobody
constexpr float bed_height = 0.1F;

constexpr float body_radius = 0.48F;  // the least distance from a wader to a ball's centre
constexpr float wake_radius = 1.05F;  // balls heap up out to here
constexpr float heap_height = 0.17F;
constexpr float shove_rate = 22;  // per second
constexpr float settle_rate = 2.2F;

float inner_radius(const Zone& pit) { return std::max(pit.radius - rim_width - ball_radius, 0.0F); }

// The position to which the waders push a ball.
vec3 refuge(const Ball& ball, const Zone& pit, std::span<const vec3> waders) {
  vec3 place = ball.home;
  for (const vec3 feet : waders) {
    const vec2 away = flat(place - feet);
    const float distance = glm::length(away);
    if (distance >= wake_radius || std::abs(feet.y - pit.at.y) > 1) continue;
    const float nearness = 1 - distance / wake_radius;
    const vec2 push = (distance > 0 ? away / distance : vec2(1, 0)) * (body_radius * nearness);
    place += vec3(push.x, heap_height * std::sin(nearness * 0.8F * pi), push.y);
  }
  const float out = flat_distance(place, pit.at);
  if (out > inner_radius(pit)) {
    place -= (place - pit.at) * vec3(1, 0, 1) * (1 - inner_radius(pit) / out);
  }
  return place;
}

}  // namespace

void build_pit(const Builder& builder, float radius) {
  constexpr int sides = 28;
  const float inner = std::max(radius - rim_width, 0.0F);
  builder.lathe({{radius, 0},
                 {radius + 0.02F, rim_height - 0.07F},
                 {radius - 0.05F, rim_height},
                 {inner + 0.04F, rim_height},
                 {inner, bed_height}},
                sides, painted(paint(0x34264a), 0.12F));
  Builder bed = builder;
  bed.tags.casts_shadow = false;
  bed.lathe({{inner, bed_height}, {inner / 2, bed_height}, {0, bed_height}}, sides,
            {Surface::ball_bed});
}

std::vector<Ball> fill_pit(const Zone& pit) {
  struct Layer {
    float height;
    float filled;
    float brightness;
  };
  constexpr std::array<Layer, 2> layers{{{0.19F, 0.95F, 0.55F}, {0.31F, 0.62F, 1}}};
  constexpr float pitch = 2.04F * ball_radius;
  constexpr vec2 row_step{pitch / 2, pitch * 0.866F};
  const int reach = static_cast<int>(pit.radius / row_step.y) * 3 / 2;

  std::vector<Ball> balls;
  Random random{1};
  vec2 stagger{0};  // each layer lies in the hollows of the one below
  for (const Layer& layer : layers) {
    for (int row = -reach; row <= reach; ++row) {
      for (int column = -reach; column <= reach; ++column) {
        const vec2 jitter{random.between(-0.03F, 0.03F), random.between(-0.03F, 0.03F)};
        const vec2 at = row_step * static_cast<float>(row) +
                        vec2(pitch * static_cast<float>(column), 0) + stagger + jitter;
        if (glm::length(at) > inner_radius(pit) || random.unit() > layer.filled) continue;
        const float swell = 0.04F * std::sin(at.x * 2.3F) * std::cos(at.y * 1.9F);
        const float height = layer.height + swell + random.between(-0.025F, 0.025F);
        const vec3 home = pit.at + vec3(at.x, height, at.y);
        const float brightness = layer.brightness * random.between(0.22F, 0.52F);
        balls.push_back({home, home, linear(toy_colour(random)) * brightness});
      }
    }
    stagger += vec2(pitch / 2, row_step.y / 3);
  }
  return balls;
}

void part_balls(std::span<Ball> balls, const Zone& pit, std::span<const vec3> waders,
                float seconds) {
  const float shove = 1 - std::exp(-shove_rate * seconds);
  const float settle = 1 - std::exp(-settle_rate * seconds);
  for (Ball& ball : balls) {
    const vec3 target = refuge(ball, pit, waders);
    const bool shoved = flat_distance(target, ball.home) > flat_distance(ball.position, ball.home);
    ball.position += (target - ball.position) * (shoved ? shove : settle);
  }
}

}  // namespace nightshift::render
