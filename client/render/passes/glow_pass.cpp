#include "client/render/passes/glow_pass.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "client/render/passes/room_pass.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;
using glm::vec4;

constexpr int dust_motes = 1400;
constexpr float dust_span = 7;  // the motes repeat in a cube of this side, round the flashlight
constexpr float mote_radius = 0.004F;
constexpr vec3 dust_colour{0.8F, 0.7F, 0.52F};
constexpr vec3 glowing_lint{0.45F, 0.4F, 1};  // under ultraviolet

constexpr float ember_radius = 0.016F;
constexpr vec3 tape_aura{0.2F, 0.15F, 0.08F};

void add_dust(std::vector<SpriteVertex>& vertices, const Shot& shot) {
  const vec3 origin = shot.frame.beam_origins[0];
  const float strength = shot.frame.beam_origins[0].w;
  const float time = shot.frame.drift;
  const vec3 colour = glm::mix(dust_colour, glowing_lint, shot.frame.ultraviolet);
  Random random{2};
  for (int mote = 0; mote < dust_motes; ++mote) {
    const vec3 seed{random.unit(), random.unit(), random.unit()};
    const float turn = time * (0.2F + 0.5F * seed.z) + 40 * seed.x;
    const vec3 wander{0.15F * std::sin(turn), -0.04F * time * seed.y, 0.15F * std::cos(turn)};
    const vec3 offset = (glm::fract(seed + (wander - origin) / dust_span) - 0.5F) * dust_span;
    const float distance = glm::length(offset);
    const float aim = glm::dot(offset, vec3(shot.frame.beam_directions[0])) / distance;
    const float glint = 0.6F + 0.4F * std::sin(turn * 5);
    const float light = strength * glint * ramp(0.9F, 0.96F, aim) * ramp(0.2F, 0.7F, distance) *
                        ramp(dust_span / 2, dust_span / 5, distance);
    if (light < 0.02F) continue;
    const float radius = std::max(mote_radius, 1.8F * pixel_width(shot, origin + offset));
    add_sprite(vertices, origin + offset, radius, vec4(colour * light, 0));
  }
}

// However far away, an eye covers a few pixels and keeps its colour on the tape.
void add_ember(std::vector<SpriteVertex>& vertices, const Shot& shot, const Ember& ember) {
  const vec3 to_eye = glm::normalize(shot.frame.eye - ember.at);
  const float scale = glm::length(ember.facing);
  const float shown = ramp(0.1F, 0.55F, glm::dot(to_eye, ember.facing) / scale);
  if (shown == 0) return;
  const float pixel = pixel_width(shot, ember.at);
  const float radius = std::max(ember_radius, 2.5F * pixel);
  // The ember is drawn a little nearer, since an eye socket one pixel wide would hide it.
  const vec3 at = ember.at + to_eye * std::min(0.03F * scale + 6 * pixel, 0.45F);
  add_sprite(vertices, at, radius, vec4(glm::min(ember.colour * 2.0F, 1.0F), 1) * shown);
}

// From above, people are specks, so each important entity is marked by a colour-coded glow.
void add_beacon(std::vector<SpriteVertex>& vertices, const Entity& entity) {
  if (entity.state == entity_state::lost || entity.state == entity_state::escaped) return;
  const auto add = [&](float radius, vec3 colour) {
    add_sprite(vertices, entity.position + vec3(0, 0.9F, 0), radius, vec4(colour, 0.5F));
  };
  if (entity.kind == entity_kind::player) add(2.2F, {0.1F, 0.55F, 1});
  if (entity.kind == entity_kind::grinny) {
    add(1.9F,
        entity.state == entity_state::hiding ? vec3(0.5F, 0.1F, 0.7F) : vec3(1, 0.08F, 0.05F));
  }
  if (entity.kind == entity_kind::tape) add(1, {0.8F, 0.55F, 0.1F});
  if (entity.kind == entity_kind::exit) add(2, exit_colour);
}

// An exit stands flat against the nearest wall.
float exit_yaw(const Entity& exit, std::span<const Block> walls) {
  const auto gap = [&](const Block& wall) {
    const glm::vec2 offset = flat(exit.position - wall.at);
    const glm::vec2 front = heading(wall.yaw);
    const glm::vec2 local{offset.x * front.y - offset.y * front.x, glm::dot(offset, front)};
    return glm::length(glm::max(glm::abs(local) - flat(wall.size) / 2.0F, 0.0F));
  };
  const auto nearest = std::ranges::min_element(walls, {}, gap);
  if (nearest == walls.end() || gap(*nearest) > 1) return exit.yaw;
  return nearest->yaw + (nearest->size.x < nearest->size.z ? pi / 2 : 0);
}

}  // namespace

GlowPass::GlowPass() : mesh_(sprite_mesh()) {}

void GlowPass::load(const Level& level) {
  walls_.clear();
  std::ranges::copy_if(level.blocks, std::back_inserter(walls_),
                       [](const Block& block) { return block.kind == "wall"; });
}

void GlowPass::draw_exit(const Shot& shot, const Entity& exit) {
  const glm::vec2 along = heading(exit_yaw(exit, walls_) + pi / 2);
  vec3 across{along.x, 0, along.y};
  // Flip the exit so that its sign reads correctly from either side.
  if (glm::dot(glm::cross(across, vec3(0, 1, 0)), shot.frame.eye - exit.position) < 0) across *= -1;
  std::vector<SpriteVertex> vertices;
  add_sprite(vertices, exit.position, 1, vec4(exit_colour, 1));
  exit_.use();
  exit_.set("across", across);
  mesh_.draw_quads(vertices);
}

void GlowPass::draw(const Shot& shot, std::span<const Ember> embers,
                    std::vector<SpriteVertex> vertices) {
  const scene::Scene& scene = *shot.scene;
  // Light uses the screen blend mode, and lowers the scene's alpha where colour is to stay sharp.
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);

  for (const Entity& entity : scene.entities) {
    if (entity.kind == entity_kind::exit) draw_exit(shot, entity);
    if (entity.kind == entity_kind::tape) {
      add_sprite(vertices, hover_point(entity, scene.seconds), 0.55F, vec4(tape_aura, 0));
    }
    if (scene.camera.cutaway && is_in_sight(shot, entity.position + vec3(0, 0.5F, 0)))
      add_beacon(vertices, entity);
  }
  for (const Ember& ember : embers) add_ember(vertices, shot, ember);
  if (shot.beam_count > 0 && !scene.camera.cutaway) add_dust(vertices, shot);
  sprite_.use();
  mesh_.draw_quads(vertices);

  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

}  // namespace nightshift::render
