#include "client/audio/surroundings.hpp"

#include <algorithm>
#include <utility>

#include "client/audio/cues.hpp"

namespace nightshift::audio {
namespace {

constexpr float mouth_height = 1.9F;
constexpr float tape_earshot = 8;         // metres
constexpr float shortest_knock_wait = 9;  // seconds
constexpr float longest_knock_wait = 22;

glm::vec3 above(glm::vec3 point, float height) { return point + glm::vec3(0, height, 0); }

// The line down the middle of a duct.
struct DuctAxis {
  explicit DuctAxis(const Block& duct)
      : middle(above(duct.at, duct.size.y / 2)),
        direction(view_direction(duct.yaw + (duct.size.x > duct.size.z ? pi / 2 : 0), 0)),
        half_length(std::max(duct.size.x, duct.size.z) / 2) {}

  glm::vec3 nearest_to(glm::vec3 point) const {
    const float along = glm::dot(point - middle, direction);
    return middle + direction * std::max(-half_length, std::min(along, half_length));
  }

  glm::vec3 middle;
  glm::vec3 direction;
  float half_length;
};

void order_entities(const scene::Scene& scene, Orders& orders) {
  Orders tapes;
  Orders exits;
  Orders breaths;
  Orders suits;
  for (const Entity& entity : scene.entities) {
    const auto owner = static_cast<std::size_t>(entity.id);
    if (entity.kind == entity_kind::tape) {
      const float nearness = 1 - glm::distance(entity.position, scene.camera.eye) / tape_earshot;
      if (nearness <= 0) continue;
      tapes.push_back({shared_sound("tape_call"), std::min(2 * nearness, 1.0F),
                       above(entity.position, 0.5F), 1, owner});
    } else if (entity.kind == entity_kind::exit) {
      exits.push_back({shared_sound("exit_call"), 1, entity.position, 1, owner});
    } else if (entity.kind == entity_kind::grinny && entity.state != entity_state::hiding) {
      const bool asleep = entity.state == entity_state::dormant;
      breaths.push_back({shared_sound("grinny_breath"), asleep ? 0.6F : 1,
                         above(entity.position, mouth_height), asleep ? 0.8F : 1.1F, owner});
      suits.push_back(
          {shared_sound("grinny_felt"), 1, above(entity.position, mouth_height / 2), 1, owner});
    }
  }
  for (Orders* kind : {&tapes, &exits, &breaths, &suits}) {
    order_nearest(std::move(*kind), 2, scene.camera.eye, orders);
  }
}

}  // namespace

Surroundings::Surroundings(const Level& level) : lamps_(level.lamps) {
  for (const auto* blocks : {&level.blocks, &level.decor}) {
    for (const Block& block : *blocks) {
      if (block.kind == "duct") ducts_.push_back(block);
      if (block.kind == "tape_player") tape_players_.push_back(above(block.at, block.size.y / 2));
    }
  }
}

void Surroundings::listen(float dt, const scene::Scene& scene, Orders& orders) {
  if (!scene.room || !is_in_play(scene.mood)) return;
  order_building(scene, orders);
  order_knock(dt, orders);
  order_entities(scene, orders);
}

void Surroundings::order_building(const scene::Scene& scene, Orders& orders) const {
  const glm::vec3 ear = scene.camera.eye;

  Orders hums;
  for (std::size_t i = 0; i < std::min(lamps_.size(), scene.lamps.size()); ++i) {
    if (lamps_[i].kind != "fluorescent") continue;
    // The lamps are slightly out of tune, so that their hums beat against each other.
    const float pitch = 1 + 0.003F * static_cast<float>(i % 5);
    hums.push_back(
        {shared_sound("ballast"), std::clamp(scene.lamps[i], 0.0F, 1.0F), lamps_[i].at, pitch, i});
  }
  order_nearest(std::move(hums), 4, ear, orders);

  Orders draughts;
  for (std::size_t i = 0; i < ducts_.size(); ++i) {
    const float pitch = 0.85F + 0.09F * static_cast<float>(i % 4);
    draughts.push_back(
        {shared_sound("duct_air"), 1, DuctAxis(ducts_[i]).nearest_to(ear), pitch, i});
  }
  order_nearest(std::move(draughts), 2, ear, orders);

  Orders machines;
  for (std::size_t i = 0; i < tape_players_.size(); ++i) {
    machines.push_back({shared_sound("tape_player"), 1, tape_players_[i], 1, i});
  }
  order_nearest(std::move(machines), 2, ear, orders);
}

void Surroundings::order_knock(float dt, Orders& orders) {
  seconds_to_knock_ -= dt;
  if (seconds_to_knock_ > 0 || ducts_.empty()) return;
  seconds_to_knock_ = random_.between(shortest_knock_wait, longest_knock_wait);
  const DuctAxis axis(ducts_[random_.below(ducts_.size())]);
  const glm::vec3 position =
      axis.middle + axis.direction * random_.between(-axis.half_length, axis.half_length);
  orders.push_back({shared_sound("duct_knock"), 1, position, random_.between(0.85F, 1.1F)});
}

}  // namespace nightshift::audio
