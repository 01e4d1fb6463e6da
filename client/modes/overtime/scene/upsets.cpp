#include "client/modes/overtime/scene/upsets.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "client/figure/noise.hpp"
#include "client/figure/skeleton.hpp"
#include "shared/modes/overtime/kinds.hpp"

namespace nightshift::scene {
namespace {

using figure::ease;
using figure::ramp;

// The shares of Grinny's pose at which a hideout is torn open and at which furniture starts to
// fall. Both end with the pose, when the rules act and the crash is heard.
constexpr float tearing_point = 0.84F;
constexpr float tipping_point = 0.62F;

const Entity* grinny_at(EntityId target, std::string_view pose, const View& view) {
  const Entity* grinny = find_kind(view.entities, entity_kind::grinny);
  return grinny != nullptr && grinny->pose == pose && EntityId(grinny->look) == target ? grinny
                                                                                       : nullptr;
}

Upset& upset_for(std::size_t block, Scene& scene) {
  const auto found = std::ranges::find(scene.upsets, block, &Upset::block);
  return found != scene.upsets.end() ? *found : scene.upsets.emplace_back(Upset{block});
}

// Tips a block over the foot of its front, or of its back if the angle is negative. It is first
// squashed to a share of its height and of its depth.
glm::mat4 tipped(const Block& block, float angle, float height = 1, float depth = 1) {
  const glm::vec3 foot =
      along(block.at, heading(block.yaw), std::copysign(block.size.z / 2, angle));
  const glm::mat3 facing = figure::rotation({.yaw = block.yaw});
  const glm::mat3 squash(glm::scale(glm::mat4(1), {1, height, depth}));
  return figure::bone_at(
      foot, foot, facing * figure::rotation({.pitch = -angle}) * squash * glm::transpose(facing));
}

// It rocks ever farther, and then folds up as it falls, to end the size of its wreckage.
glm::mat4 toppling(const Block& block, const Entity& grinny) {
  const bool in_front = glm::dot(flat(grinny.position - block.at), heading(block.yaw)) > 0;
  const float way = in_front && block.kind == "shelf" ? -1 : 1;
  const float rocking = ramp(0, tipping_point, grinny.progress);
  const float falling = std::pow(ramp(tipping_point, 1, grinny.progress), 2.0F);
  const float angle = 0.16F * rocking * std::sin(4.5F * pi * rocking) + 1.35F * falling;
  const glm::vec3 skid = along(glm::vec3(0), heading(block.yaw), -way * block.size.z * falling);
  return glm::translate(glm::mat4(1), skid) *
         tipped(block, way * angle, 1 - 0.4F * falling, 1 - 0.75F * falling * falling);
}

// A blow's shudder, which dies away.
float shudder(float age) { return age < 0 ? 0 : std::exp(-7 * age) * std::abs(std::cos(24 * age)); }

void upset_door(const Event& event, const Frame& frame, const Block& block, Upset& upset) {
  const float age = frame.age(event.tick);
  const bool shut = !frame.view().open_doors[door_number(event.entity) % max_doors];
  if (event.kind == event_kind::furniture_fell) {
    upset.motion = tipped(block, 0, 1 + 2 * shudder(age));
  } else if (event.kind == event_kind::door_broken) {
    upset.open = ramp(0, 0.1F, age) * (1 - 0.3F * shudder(age));
  } else if (event.kind == event_kind::door_slammed && shut) {
    upset.open = ramp(0.1F, 0, age);
  } else if (event.kind == event_kind::door_battered && shut) {
    upset.open = 0.09F * shudder(age);
  } else if (event.kind == event_kind::door_tried && shut) {
    upset.open = 0.02F * shudder(age);
  }
}

void upset_hideout(EntityId id, const Frame& frame, const Places& places, float climbing,
                   Scene& scene) {
  const Nook* nook = places.nook(id);
  if (nook == nullptr || !nook->block) return;
  const auto [rattle, torn] = search_of(id, frame);
  const double time = frame.frame_state.seconds;
  Upset& upset = upset_for(*nook->block, scene);
  upset.open = std::max({torn, climbing, upset.open.value_or(0),
                         0.045F * rattle * std::abs(figure::wander(time * 19, 310))});
  upset.motion =
      tipped(frame.level().blocks[*nook->block], 0.006F * rattle * figure::wander(time * 15, 311));
}

void add_fastening(const Entity& door, const Frame& frame, const Block& block, Scene& scene) {
  const float blow = shudder(frame.age(event_kind::door_battered, door).value_or(-1)) +
                     0.4F * shudder(frame.age(event_kind::door_tried, door).value_or(-1));
  const PropKind kind = door.state == entity_state::locked ? PropKind::chain : PropKind::latch;
  for (const float yaw : {block.yaw, block.yaw + pi}) {
    const glm::vec3 face = along(block.at, heading(yaw), 0.045F + 0.09F * blow);
    scene.props.push_back(
        {kind, figure::bone_at({0, 0, 0}, face + glm::vec3(0, 1.15F, 0),
                               figure::rotation({.yaw = yaw + pi, .roll = 0.07F * blow}))});
  }
}

}  // namespace

Search search_of(EntityId hideout, const Frame& frame) {
  Search search;
  if (const auto age = frame.age(event_kind::hideout_opened, {.id = hideout}))
    search.torn = ease(9, 6, *age);
  if (const Entity* grinny = grinny_at(hideout, pose_kind::searching, frame.view())) {
    search.rattle = ease(0, 0.15F, grinny->progress) * (0.5F + 0.5F * grinny->progress);
    search.torn = ease(tearing_point, tearing_point + 0.08F, grinny->progress);
  }
  return search;
}

void add_upsets(const Frame& frame, const Places& places, Scene& scene) {
  const std::vector<Block>& blocks = frame.level().blocks;
  for (const Event& event : frame.frame_state.recent) {
    const float age = frame.age(event.tick);
    if (const auto block = places.door_block(event.entity); block && age < 1) {
      upset_door(event, frame, blocks[*block], upset_for(*block, scene));
    } else if (event.kind == event_kind::hideout_opened) {
      upset_hideout(event.entity, frame, places, 0, scene);
    } else if (event.kind == event_kind::hideout_entered ||
               event.kind == event_kind::hideout_left) {
      const float climbing = 0.8F * ease(0, 0.12F, age) * ease(0.8F, 0.45F, age);
      if (climbing > 0)
        upset_hideout(places.nook_near(event.position), frame, places, climbing, scene);
    }
  }
  for (const Entity& entity : frame.view().entities) {
    const bool is_door = entity.kind == entity_kind::door;
    const auto block = places.door_block(is_door ? entity.id : EntityId(entity.look));
    if (entity.pose == pose_kind::searching)
      upset_hideout(EntityId(entity.look), frame, places, 0, scene);
    if (!block) continue;
    if (entity.pose == pose_kind::toppling) {
      upset_for(*block, scene).motion = toppling(blocks[*block], entity);
    } else if (is_door && entity.state == entity_state::broken) {
      upset_for(*block, scene).sag = 0.11F;
    } else if (is_door) {
      add_fastening(entity, frame, blocks[*block], scene);
    }
  }
}

float quake_at(glm::vec3 eye, const Frame& frame) {
  float quake = 0;
  for (const Event& event : frame.frame_state.recent) {
    if (event.kind != event_kind::furniture_fell && event.kind != event_kind::door_broken &&
        event.kind != event_kind::door_battered)
      continue;
    quake = std::max(quake, ramp(0.45F, 0, frame.age(event.tick)) *
                                ramp(9, 2, glm::distance(event.position, eye)));
  }
  return quake;
}

}  // namespace nightshift::scene
