#include "client/scene/name_tags.hpp"

#include <algorithm>

#include "client/scene/cameras.hpp"
#include "client/scene/frame.hpp"
#include "shared/world/hiding_kinds.hpp"

namespace nightshift::scene {
namespace {

constexpr float lit_range = 10;  // metres
constexpr float dark_range = 3;
constexpr float beam_cosine = 0.9F;  // of the angle from a beam's middle to its edge
constexpr float tag_lift = 0.2F;     // over the head
// A camera nearer than this is taken to be the player's first-person camera.
constexpr float least_distance = 0.6F;
constexpr float fade_seconds = 0.4F;

}  // namespace

NameTags::NameTags(const Briefing& briefing)
    : solids_(briefing.level), height_(briefing.player.height) {}

bool NameTags::can_be_made_out(const Entity& player, const Scene& scene) const {
  if (scene.camera.cutaway) return true;
  if (scene.hides_names || is_hidden(player)) return false;
  const glm::vec3 chest = player.position + glm::vec3(0, 0.75F * height_, 0);
  const float distance = glm::distance(chest, scene.camera.eye);
  const auto shines_on = [&](const Beam& beam) {
    const glm::vec3 way = chest - beam.origin;
    return beam.strength > 0.5F && glm::dot(way, beam.direction) > beam_cosine * glm::length(way);
  };
  const bool lit = player.beam || std::ranges::any_of(scene.beams, shines_on);
  return distance < (lit ? lit_range : dark_range) &&
         !solids_.blocks_sight(scene.camera.eye, chest, scene.open_doors);
}

std::vector<NameTag> NameTags::update(double dt, const Scene& scene) {
  const Camera& camera = scene.camera;
  const float step = static_cast<float>(dt) / fade_seconds;
  std::map<EntityId, float> strengths;
  std::vector<NameTag> tags;
  if (std::ranges::count(scene.entities, entity_kind::player, &Entity::kind) < 2) return tags;
  for (const Entity& player : scene.entities) {
    if (!is_in_play(player)) continue;
    if (flat_distance(player.position, camera.eye) < least_distance && !camera.cutaway) continue;
    const float change = can_be_made_out(player, scene) ? step : -step;
    const float strength = std::clamp(strengths_[player.id] + change, 0.0F, 1.0F);
    strengths[player.id] = strength;

    const glm::vec3 seen =
        as_seen_by(camera, player.position + glm::vec3(0, height_ + tag_lift, 0));
    if (strength <= 0 || seen.z >= 0 || scene.mood == Mood::dying) continue;
    tags.push_back({player.id, in_picture(camera, seen), strength});
  }
  strengths_ = std::move(strengths);
  return tags;
}

}  // namespace nightshift::scene
