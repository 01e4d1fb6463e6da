#include "client/modes/night_watch/scene/hands.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "client/figure/glove.hpp"
#include "client/figure/noise.hpp"
#include "client/modes/night_watch/figure/cast/design.hpp"
#include "client/modes/night_watch/scene/item_props.hpp"

namespace nightshift::scene {
namespace {

using figure::bone_at;
using figure::rotation;

constexpr float reaching_seconds = 0.35F;

bool holds(const Panel& slots, std::string_view item) {
  return find_kind(slots.lines, item) != nullptr;
}

// The item with which a member is being tended. Feeding comes before winding, as in the rules.
std::string_view item_at_work(const View& view, const Panel& slots, const Entity& member) {
  const auto is_due = [&](std::string_view task) {
    return std::ranges::any_of(view.objectives, [&](const Objective& one) {
      return one.kind == task && one.target == member.id;
    });
  };
  if (is_due(objective_kind::feed) && holds(slots, item_kind::feed)) return item_kind::feed;
  return is_due(objective_kind::wind) ? item_kind::winding_key : std::string_view();
}

// The key is in the keyhole, and goes round by half turns. The bucket is tipped into the mouth.
glm::mat4 placement_at_work(std::string_view item, const Entity& member, std::size_t side,
                            double seconds) {
  const figure::cast::Design& design =
      figure::cast::design_of(figure::cast::species_of(member.look));
  const glm::mat4 body = bone_at(glm::vec3(0), member.position, rotation({.yaw = member.yaw}));
  if (item == item_kind::feed)
    return body *
           bone_at({0, 0.22F, 0},
                   figure::cast::head_middle +
                       glm::vec3(-0.14F * figure::outwards(side), -0.16F, -0.36F),
                   rotation({.yaw = pi + 0.9F * figure::outwards(side), .pitch = -1.1F}) * 0.6F);
  const float twist = pi * figure::ease(0, 0.7F, static_cast<float>(glm::fract(seconds / 0.8)));
  return body * bone_at({0, 0.04F, 0}, figure::cast::keyhole_place(design),
                        rotation({.pitch = -pi / 2}) * rotation({.yaw = twist}));
}

// Both must be scaled evenly.
glm::mat4 between(const glm::mat4& from, const glm::mat4& to, float share) {
  const auto scale = [](const glm::mat4& placement) {
    return glm::length(glm::vec3(placement[0]));
  };
  const auto turn = [&](const glm::mat4& placement) {
    return glm::quat_cast(glm::mat3(placement) / scale(placement));
  };
  return bone_at(glm::vec3(0), glm::mix(from[3], to[3], share),
                 glm::mat3_cast(glm::slerp(turn(from), turn(to), share)) *
                     glm::mix(scale(from), scale(to), share));
}

}  // namespace

void Hands::show(const Frame& frame, const BodyAnimator& bodies, Scene& scene) {
  const View& view = frame.view();
  const Entity* player = frame.subject;
  const Panel* slots = find_kind(view.panels, panel_kind::slots);
  if (player == nullptr || slots == nullptr || !frame.is_seen_through(*player) ||
      player->state != entity_state::alive || !view.screen.empty())
    return;
  // The hands keep out of the way of a lockdown.
  if (const Entity* shutter = find_kind(view.entities, entity_kind::shutter);
      shutter != nullptr && glm::distance(shutter->position, player->position) < 2.5F)
    return;
  const auto tended = std::ranges::find(view.entities, entity_state::tended, &Entity::state);
  const std::string_view at_work =
      tended == view.entities.end() ? std::string_view() : item_at_work(view, *slots, *tended);

  for (std::size_t side = 0; side < std::min(slots->lines.size(), reaches_.size()); ++side) {
    const Likeness* item = likeness_of(slots->lines[side].kind);
    if (item == nullptr) continue;
    Reach& reach = reaches_.at(side);
    const bool works = item->word == at_work;
    if (works) reach.work = placement_at_work(at_work, *tended, side, frame.frame_state.seconds);
    reach.share =
        std::clamp(reach.share + (works ? frame.dt : -frame.dt) / reaching_seconds, 0.0F, 1.0F);
    const float share = figure::ease(0, 1, reach.share);

    // A bucket hangs under a level fist, so that hand is held higher.
    const bool hangs = item->held_roll != 0;
    const glm::mat4 carried =
        bodies.walker(*player).hand_in_view(side, hangs ? 1.2F : 0.85F, frame, scene.camera) *
        bone_at(glm::vec3(0), figure::on_side({0.06F, 0, 0}, side), rotation({.pitch = 0.25F}));
    const glm::vec3 handle = figure::on_side(item->handle, side);
    glm::mat4 placement = carried * bone_at(handle, glm::vec3(0), glm::mat3(item->held_scale));
    if (share > 0) placement = between(placement, reach.work, share);
    scene.props.push_back({item->prop, placement, share < 0.5F});

    // At work the fist moves up to the key's wings.
    const glm::vec3 grip = handle + glm::vec3(0, hangs ? 0 : 0.19F * share, 0);
    const float roll = item->held_roll * figure::outwards(side);
    const glm::mat4 fist =
        placement * bone_at(glm::vec3(0), grip,
                            rotation({.roll = roll}) *
                                glm::mix(1 / item->held_scale, hangs ? 1.4F : 0.8F, share));
    const glm::vec3 shoulder = scene.camera.eye + rotation({.yaw = scene.camera.yaw}) *
                                                      figure::on_side({0.3F, -0.5F, 0}, side);
    scene.figures.push_back(
        figure::watchman::fist(side, fist, share > 0 ? std::optional(shoulder) : std::nullopt));
  }
}

}  // namespace nightshift::scene
