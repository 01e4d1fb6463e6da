#include "client/render/passes/ball_pass.hpp"

#include <algorithm>
#include <limits>

#include "client/render/passes/sprite.hpp"
#include "shared/world/hiding_kinds.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

// Pits beyond this total number of balls show only the texture of their beds.
constexpr std::size_t max_balls = 20'000;

}  // namespace

BallPass::BallPass() : mesh_(sprite_mesh()) {}

void BallPass::load(const Level& level) {
  pits_.clear();
  std::size_t balls = 0;
  for (const Zone& zone : level.zones) {
    if (zone.kind != ball_pit_kind || balls > max_balls) continue;
    pits_.push_back({zone, fill_pit(zone)});
    balls += pits_.back().balls.size();
  }
}

void BallPass::move_balls(const scene::Scene& scene) {
  std::vector<vec3> waders;
  for (const Entity& entity : scene.entities) {
    const bool gone = entity.state == entity_state::lost || entity.state == entity_state::escaped;
    const bool body = entity.kind == entity_kind::player || entity.kind == entity_kind::grinny;
    if (body && !gone && !is_hidden(entity)) waders.push_back(entity.position);
  }
  const float elapsed = scene.cut || scene.seconds < seconds_
                            ? std::numeric_limits<float>::infinity()
                            : static_cast<float>(scene.seconds - seconds_);
  seconds_ = scene.seconds;
  for (Pit& pit : pits_) part_balls(pit.balls, pit.zone, waders, elapsed);
}

void BallPass::draw(const Shot& shot) {
  move_balls(*shot.scene);
  program_.use();
  for (const scene::LooseBall& ball : shot.scene->balls) {
    if (!shot.view.touches(ball.position - ball_radius, ball.position + ball_radius) ||
        !is_in_sight(shot, ball.position))
      continue;
    std::vector<SpriteVertex> vertices;
    add_sprite(vertices, ball.position, ball_radius, glm::vec4(ball.colour, 1));
    program_.set("lamp_colour", downlight(shot, ball.position).colour);
    mesh_.draw_quads(vertices);
  }
  for (const Pit& pit : pits_) {
    const vec3 reach{pit.zone.radius, 0.7F, pit.zone.radius};
    if (!shot.view.touches(pit.zone.at - reach, pit.zone.at + reach) ||
        !is_in_sight(shot, pit.zone.at, 0.1F))
      continue;

    // Draw the nearest balls first, so that the depth test skips what they hide.
    std::vector<std::pair<float, const Ball*>> order;
    for (const Ball& ball : pit.balls) {
      if (!shot.view.touches(ball.position - ball_radius, ball.position + ball_radius)) continue;
      order.emplace_back(glm::distance(ball.position, shot.frame.eye), &ball);
    }
    std::ranges::sort(order);
    std::vector<SpriteVertex> vertices;
    vertices.reserve(4 * order.size());
    for (const auto& [distance, ball] : order) {
      add_sprite(vertices, ball->position, ball_radius, glm::vec4(ball->colour, 1));
    }
    program_.set("lamp_colour", downlight(shot, pit.zone.at).colour);
    mesh_.draw_quads(vertices);
  }
}

}  // namespace nightshift::render
