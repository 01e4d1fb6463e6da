#include "client/modes/funhouse/audio/ambience.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/audio/cues.hpp"
#include "client/figure/noise.hpp"
#include "client/modes/funhouse/sounds.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::audio {
namespace {

constexpr glm::vec3 hinge_height{0, 1.4F, 0};
constexpr std::size_t max_hinges = 3;
constexpr float nearly_shut = 0.1F;
// Hinge speeds, in full swings a second.
constexpr float slowest_creak = 0.02F;
constexpr float fullest_creak = 0.5F;

const Entity* find_in(const scene::Scene& scene, EntityId id) {
  const auto found = std::ranges::find(scene.entities, id, &Entity::id);
  return found == scene.entities.end() ? nullptr : &*found;
}

void order_lamp(const Entity& lamp, Orders& orders) {
  const float brightness = figure::ramp(0, 1, lamp.progress);
  if (brightness <= 0) return;
  const glm::vec3 position = lamp.position + glm::vec3(0, hex_grid::lamp_height, 0);
  const float failing = lamp.state == entity_state::dying ? 1 - brightness : 0;
  orders.push_back({maze_sound("lamp_buzz"), std::sqrt(brightness), position, 1 - 0.35F * failing});
  if (failing > 0) orders.push_back({maze_sound("lamp_sputter"), std::sqrt(failing), position});
}

}  // namespace

void MazeAudio::listen(float dt, const scene::Scene& scene, Orders& orders) {
  if (!scene.ambience.mode_part.has_value()) return;  // the title is showing
  const bool seeking = is_in_play(scene.mood);
  if (scene.cut || !seeking) hinges_.clear();
  if (!seeking) return;
  orders.push_back({maze_sound("mirror_tone")});
  if (const Entity* lamp = find_in(scene, scene::maze_ambience(scene).lamp))
    order_lamp(*lamp, orders);
  order_hinges(dt, scene, orders);
}

void MazeAudio::order_hinges(float dt, const scene::Scene& scene, Orders& orders) {
  if (dt <= 0) return;
  const std::map<EntityId, Hinge> before = std::exchange(hinges_, {});
  Orders creaks;
  for (const EntityId id : scene::maze_ambience(scene).doors) {
    const Entity* door = find_in(scene, id);
    if (door == nullptr) continue;
    Hinge& hinge =
        hinges_[id] = {door->position + hinge_height, figure::ramp(0, 1, door->progress)};
    const auto was = before.find(id);
    // A shoved door bangs, so it needs no creak.
    if (was == before.end() || door->state == entity_state::shoved) continue;
    const float speed = std::abs(hinge.swing - was->second.swing) / dt;
    hinge.speed = std::lerp(was->second.speed, speed, figure::catch_up(dt, 0.08F));
    const float effort = figure::ramp(slowest_creak, fullest_creak, hinge.speed);
    if (effort <= 0) continue;
    // The spring tightens as the door opens, so the pitch tells which way it is going.
    const float pitch = 0.75F + 0.2F * effort + 0.45F * hinge.swing;
    creaks.push_back({maze_sound("hinge"), std::sqrt(effort), hinge.position, pitch,
                      static_cast<std::size_t>(id)});
  }
  order_nearest(std::move(creaks), max_hinges, scene.camera.eye, orders);

  for (const auto& [id, hinge] : before) {
    if (hinge.swing < nearly_shut && hinge.speed > slowest_creak && find_in(scene, id) == nullptr)
      orders.push_back({maze_sound("door_settled"), 1, hinge.position});
  }
}

void MazeAudio::answer(const scene::Cue& cue, const scene::Ambience& ambience, Random& random,
                       Orders& orders) const {
  if (cue.kind == maze_sound("flash") && !cue.grade)
    orders.push_back({maze_sound("print"), 1, cue.position});
  order_cue(cue, ambience, random, orders);
  // All cameras whine on the same beat, so the player's is on a lower note than a rival's.
  if (cue.kind == maze_sound("whine") && !cue.position) orders.back().pitch = 0.8F;
}

// During play the only music is the heartbeat, so that no music masks a cue.
void MazeAudio::arrange(const scene::Scene& scene, Score::Layers& wanted) const {
  if (is_in_play(scene.mood))
    wanted = {.heart = 0.3F * figure::ramp(0.1F, 1, std::clamp(scene.wear.threat, 0.0F, 1.0F))};
}

}  // namespace nightshift::audio
