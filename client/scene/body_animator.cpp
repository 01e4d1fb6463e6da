#include "client/scene/body_animator.hpp"

#include "client/figure/noise.hpp"
#include "client/scene/death.hpp"
#include "client/scene/terrain.hpp"
#include "client/scene/vents.hpp"
#include "shared/world/hiding_kinds.hpp"

namespace nightshift::scene {
namespace {

// A longer move in one frame is treated as a teleport, whatever the teleport counter says.
constexpr float longest_walk = 8;

// In radians a second. The rules turn Grinny to face a vent in a single tick.
constexpr float fastest_turn_at_a_vent = 9;

constexpr float carried_tape_scale = 0.6F;

// Keeps Grinny away from the camera. While the rules delay a catch, Grinny can walk right into the
// player, which would put the camera inside its head.
glm::vec3 clear_of_the_lens(const Entity& grinny, const Frame& frame) {
  constexpr float least_gap = 0.9F;
  if (frame.mode != CameraMode::player) return grinny.position;
  const glm::vec3 viewer = frame.subject->position;
  if (flat_distance(viewer, grinny.position) >= least_gap) return grinny.position;
  return viewer + view_direction(bearing(viewer, grinny.position), 0) * least_gap;
}

figure::grinny::Direction direction_for(const Entity& grinny, const Frame& frame) {
  figure::grinny::Direction direction{
      .seconds = frame.frame_state.seconds, .position = grinny.position, .yaw = grinny.yaw};
  if (grinny.state != entity_state::dormant) {
    // Uses the waking event, because the age of Grinny's state restarts at each vent.
    direction.awake_for = frame.age(event_kind::grinny_woke, grinny)
                              .value_or(static_cast<float>(to_seconds(client::event_memory)));
  }
  direction.hidden = frame.style.grinny_lurks;
  if (frame.style.clears_lens) direction.position = clear_of_the_lens(grinny, frame);
  direction.startled = grinny.state == entity_state::startled;
  direction.growled = frame.age(event_kind::growl, grinny);
  direction.laughed = frame.age(event_kind::laugh, grinny);
  if (frame.style.deed_of != nullptr) direction.deed = frame.style.deed_of(grinny, frame);
  if (const Entity* prey = nearest(frame.view(), grinny.position, is_in_play)) {
    direction.prey = frame.eyes_of(*prey);
  }
  constexpr float head_room = 0.4F;
  const glm::vec3 head =
      grinny.position + figure::rotation({.yaw = grinny.yaw}) *
                            (figure::grinny::head_middle - glm::vec3(0, 0, head_room));
  direction.cramped = clearance(frame.level(), frame.view().open_doors, head) < head_room;
  return direction;
}

// The viewer's own death comes first, if Grinny has caught two at once.
const Entity* victim_of(const Entity& grinny, const Frame& frame) {
  const auto is_victim = [&](const Entity& player) {
    return is_caught(player) && nearest_grinny(frame.view(), player.position) == &grinny;
  };
  if (frame.subject != nullptr && is_victim(*frame.subject)) return frame.subject;
  return nearest(frame.view(), grinny.position, is_victim);
}

// Rivals wear no colours, which would show in the dark.
bool is_in_a_team(const View& view) {
  return std::ranges::count(view.entities, entity_kind::player, &Entity::kind) > 1 &&
         find_kind(view.entities, entity_kind::contestant) == nullptr;
}

// Grinny's pupils grow with distance, because at the edge of the beam only the eyes are visible.
float pupil_growth(const Camera& camera, glm::vec3 position) {
  return 1 + 1.7F * figure::ramp(5, 16, flat_distance(camera.eye, position));
}

}  // namespace

std::vector<Teleport> BodyAnimator::advance(const Frame& frame, std::vector<Cue>& cues) {
  const auto is_stale = [&](const auto& entry) {
    const Entity* entity = find_entity(frame.view(), entry.first);
    return frame.cut || entity == nullptr || entity->state == entity_state::hiding;
  };
  std::erase_if(walkers_, is_stale);
  std::erase_if(stalkers_, is_stale);

  std::vector<Teleport> teleports;
  for (const Entity& entity : frame.view().entities) {
    if (entity.kind == entity_kind::player) {
      walkers_.try_emplace(entity.id, entity).first->second.advance(entity, frame, cues);
    } else if (is_grinny_in_the_room(entity)) {
      if (const auto teleport = advance_grinny(entity, frame, cues)) teleports.push_back(*teleport);
    }
  }
  return teleports;
}

std::optional<Teleport> BodyAnimator::advance_grinny(const Entity& grinny, const Frame& frame,
                                                     std::vector<Cue>& cues) {
  const figure::FloorHeight floor = [&](glm::vec3 feet) {
    return floor_height(frame.level(), feet);
  };
  figure::grinny::Direction direction = direction_for(grinny, frame);
  std::optional<Teleport> teleport;

  if (const auto known = stalkers_.find(grinny.id); known != stalkers_.end()) {
    Stalker& stalker = known->second;
    if (stalker.teleports == grinny.teleports &&
        flat_distance(stalker.position, grinny.position) < longest_walk) {
      if (grinny.state == entity_state::vanishing) {
        direction.yaw =
            turn_towards(stalker.yaw, grinny.yaw, fastest_turn_at_a_vent * frame.elapsed());
      }
      for (const glm::vec3 footfall : stalker.motion.advance(direction, floor)) {
        cues.push_back({audio::shared_sound("grinny_step"), footfall});
      }
      stalker.position = grinny.position;
      stalker.yaw = direction.yaw;
      return std::nullopt;
    }
    teleport = {stalker.position, grinny.position};
  }
  stalkers_.insert_or_assign(
      grinny.id, Stalker{{direction, floor}, grinny.position, grinny.yaw, grinny.teleports});
  return teleport;
}

figure::grinny::Pose BodyAnimator::grinny_pose(const Entity& grinny, const Frame& frame) const {
  if (const Entity* victim = victim_of(grinny, frame)) return attack_pose(death_of(*victim, frame));
  const figure::grinny::Pose pose = stalkers_.at(grinny.id).motion.pose();
  return frame.style.restrain(pose, frame.view());
}

figure::Figure BodyAnimator::watchman_figure(const Entity& player, const Frame& frame) const {
  figure::watchman::Pose pose = walker(player).pose();
  pose.photographing = frame.style.holds_camera;
  if (is_in_a_team(frame.view())) pose.player = player.id;
  if (is_caught(player)) {
    const Death death = death_of(player, frame);
    const float terror = figure::ease(beat::scream, beat::zoom, death.time);
    pose.yaw += wrap_angle(death.yaw - pose.yaw) * figure::ease(0, beat::stare, death.time) +
                0.2F * terror * figure::wander(death.time * 14, 70);
    pose.pitch = 0.45F + 0.5F * terror;
    pose.cower = 0.4F * figure::ease(0, beat::stare, death.time) + 0.6F * terror;
    pose.shining = true;
  }
  return figure::watchman::posed(pose);
}

std::vector<figure::Figure> BodyAnimator::figures(const Frame& frame, const Camera& camera) const {
  const Entity* unseen_grinny = frame.mode == CameraMode::grinny
                                    ? find_kind(frame.view().entities, entity_kind::grinny)
                                    : nullptr;
  std::vector<figure::Figure> figures;
  for (const Entity& entity : frame.view().entities) {
    if (is_grinny_in_the_room(entity) && &entity != unseen_grinny) {
      figure::grinny::Pose pose = grinny_pose(entity, frame);
      pose.pupil_size *= pupil_growth(camera, pose.position);
      const std::optional<Climb> climb = climb_of(entity, frame);
      const std::optional<figure::Figure> figure =
          climb ? climbing_figure(pose, *climb, frame.frame_state.seconds, camera.eye)
                : figure::grinny::posed(pose);
      if (figure) figures.push_back(*figure);
    } else if (is_in_play(entity) && !is_hidden(entity) && !frame.is_seen_through(entity)) {
      figures.push_back(watchman_figure(entity, frame));
    }
  }
  return figures;
}

std::vector<Prop> BodyAnimator::props(const Frame& frame, const Camera& camera) const {
  std::vector<Prop> props;
  for (const Entity& player : frame.view().entities) {
    if (!player.carrying || !is_in_play(player) || is_caught(player) || is_hidden(player)) continue;
    if (frame.is_seen_through(player)) {
      props.push_back(walker(player).tape_in_hand(frame, camera));
    } else {
      const glm::vec3 hand = figure::watchman::free_hand(watchman_figure(player, frame));
      props.push_back(
          {PropKind::cassette,
           figure::bone_at({0.2F, -0.1F, 0}, hand,
                           figure::rotation({.yaw = player.yaw + pi}) * carried_tape_scale)});
    }
  }
  return props;
}

}  // namespace nightshift::scene
