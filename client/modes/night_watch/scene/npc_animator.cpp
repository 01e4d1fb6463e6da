#include "client/modes/night_watch/scene/npc_animator.hpp"

#include "client/modes/night_watch/figure/cast/design.hpp"
#include "client/modes/night_watch/figure/cast/heart.hpp"
#include "client/modes/night_watch/figure/models.hpp"
#include "client/modes/night_watch/scene/close_up.hpp"
#include "client/modes/night_watch/scene/shutter.hpp"
#include "client/modes/night_watch/sounds.hpp"
#include "client/scene/terrain.hpp"

namespace nightshift::scene {
namespace {

constexpr float longest_walk = 4;  // the farthest an NPC can walk in one frame
constexpr float cast_notice_range = 14;
constexpr float crew_notice_range = 5;
constexpr float lamp_range = 3;
constexpr float death_room = 2.5F;  // the radius round a victim kept clear for Grinny

bool is_continued(const Entity& before, const Frame& frame) {
  const Entity* now = find_entity(frame.view(), before.id);
  return !frame.cut && now != nullptr && now->kind == before.kind && now->look == before.look &&
         now->teleports == before.teleports &&
         glm::distance(now->position, before.position) < longest_walk;
}

figure::biped::Whereabouts whereabouts_of(const Entity& entity, const Frame& frame) {
  return {frame.frame_state.seconds, entity.position, entity.yaw};
}

std::optional<glm::vec3> eyes_within(float range, const Entity& entity, const Frame& frame) {
  const Entity* player = nearest(frame.view(), entity.position, is_in_play);
  if (player == nullptr || glm::distance(player->position, entity.position) > range)
    return std::nullopt;
  return frame.eyes_of(*player);
}

bool is_speaking(const Entity& speaker, const Frame& frame) {
  return std::ranges::any_of(frame.frame_state.recent, [&](const Event& event) {
    return (event.kind == event_kind::spoke || event.kind == event_kind::announced) &&
           event.entity == speaker.id && frame.age(event.tick) < speech_seconds(event.text.size());
  });
}

bool is_in_the_beam(const Entity& worker, const Frame& frame) {
  const Entity* player = frame.subject;
  if (player == nullptr || worker.state == entity_state::walking) return false;
  const float off_beam = wrap_angle(bearing(player->position, worker.position) - player->yaw);
  return &worker == interviewee(frame.view()) ||
         (glm::distance(player->position, worker.position) < lamp_range &&
          std::abs(off_beam) < 0.5F);
}

}  // namespace

void NpcAnimator::play(const Frame& frame, bool ultraviolet, Scene& scene) {
  const auto is_stale = [&](const auto& entry) {
    return !is_continued(entry.second.entity, frame);
  };
  std::erase_if(members_, is_stale);
  std::erase_if(workers_, is_stale);
  for (const Entity& entity : frame.view().entities) {
    if (entity.kind == entity_kind::cast) play_member(entity, frame, scene);
    if (entity.kind == entity_kind::crew) play_worker(entity, frame, ultraviolet, scene);
  }
}

void NpcAnimator::play_member(const Entity& member, const Frame& frame, Scene& scene) {
  const figure::FloorHeight floor = [&](glm::vec3 feet) {
    return floor_height(frame.level(), feet);
  };
  // The animatronics look at the security camera that is being viewed.
  const figure::cast::Direction direction{
      whereabouts_of(member, frame),
      member.pose.empty() || member.state == entity_state::raging ? member.state : member.pose,
      scene.camera.cctv ? scene.camera.eye : eyes_within(cast_notice_range, member, frame),
      is_speaking(member, frame)};
  auto found = members_.find(member.id);
  if (found == members_.end()) {
    found =
        members_.insert({member.id, {{figure::cast::species_of(member.look), direction, floor}}})
            .first;
  }
  auto& [motion, entity] = found->second;
  entity = member;
  const audio::SoundId step = figure::cast::heart_rate(member.state) == 0
                                  ? audio::night_sound("husk_step")
                                  : audio::night_sound("cast_step");
  for (const glm::vec3 footfall : motion.advance(direction, floor)) {
    scene.cues.push_back({step, footfall, member.look});
  }
  const Entity* victim = nearest(frame.view(), member.position, is_caught);
  if (victim == nullptr || glm::distance(victim->position, member.position) > death_room) {
    motion.add_figures(scene.figures);
  }
}

void NpcAnimator::play_worker(const Entity& worker, const Frame& frame, bool ultraviolet,
                              Scene& scene) {
  const figure::FloorHeight floor = [&](glm::vec3 feet) {
    return floor_height(frame.level(), feet);
  };
  const figure::crew::Direction direction{
      whereabouts_of(worker, frame),
      worker.state,
      eyes_within(crew_notice_range, worker, frame),
      is_speaking(worker, frame),
      ultraviolet && is_in_the_beam(worker, frame),
      worker.pose,
      worker.pose == pose_kind::unravelling ? unravelling_in(frame) : 0};
  auto found = workers_.find(worker.id);
  if (found == workers_.end()) {
    found = workers_.insert({worker.id, {{worker.look, direction, floor}}}).first;
  }
  auto& [motion, entity] = found->second;
  entity = worker;
  for (const glm::vec3 footfall : motion.advance(direction, floor)) {
    scene.cues.push_back({audio::night_sound("crew_step"), footfall, worker.look});
  }
  const std::vector<figure::Figure> figures = motion.figures();
  scene.figures.insert(scene.figures.end(), figures.begin(), figures.end());
  if (worker.traces != 0 && ultraviolet) {
    figure::Figure figure = figures.front();
    figure.kind = &figure::traces_model;
    figure.traces = worker.traces;
    scene.figures.push_back(figure);
  }
}

}  // namespace nightshift::scene
