// A small level with one of everything that Overtime's actions work on, and a fake game in it.
#pragma once

#include "shared/modes/overtime/kinds.hpp"
#include "tests/client/scene/scene_driver.hpp"

namespace nightshift {

struct Playroom : SceneDriver {
  static constexpr EntityId locker = hideout_entity(0);
  static constexpr EntityId table = hideout_entity(1);
  static constexpr EntityId pit = hideout_entity(2);
  static constexpr EntityId shelf = door_entity(0);
  static constexpr EntityId door = door_entity(1);

  // Everything faces south.
  Playroom() {
    briefing.mode = "overtime";
    briefing.level = {
        .sight = 30,
        .blocks =
            {{"floor", {0, -1, 0}, {40, 1, 40}},
             {"lockers", {0, 0, -5}, {2.1F, 1.9F, 0.42F}, pi},
             {"party_table", {6, 0, -5}, {4, 0.7F, 2}, pi},
             {.kind = "shelf", .at = {-6, 0, -5}, .size = {3, 2.6F, 0.8F}, .yaw = pi, .door = true},
             {.kind = "door", .at = {12, 0, -5}, .size = {2, 2.4F, 0.1F}, .yaw = pi, .door = true}},
        .zones = {{"ball_pit", {-12, 0, 5}, 2.5F}}};
    grinny().position = {0, 0, 15};
    player().position = {0, 0, -3.5F};
  }

  // As the rules do it.
  void hide(EntityId hideout, glm::vec3 front) {
    player().position = front;
    player().pose = pose_kind::hidden;
    player().look = static_cast<std::uint32_t>(hideout);
    player().light = player().beam = false;
    happen(event_kind::hideout_entered, player_id, front);
  }
  void hide_in_locker() { hide(locker, {0, 0, -4.29F}); }

  void come_out() {
    player().pose.clear();
    player().look = 0;
    happen(event_kind::hideout_left, player_id, player().position);
  }

  void set_grinny_to(std::string_view pose, EntityId target, float progress) {
    grinny().pose = pose;
    grinny().look = static_cast<std::uint32_t>(target);
    grinny().progress = progress;
  }

  void list_door(std::string_view state) {
    frame_state.view.entities.resize(2);
    frame_state.view.entities.push_back({.id = door, .kind = "door", .state = std::string(state)});
  }

  // The next frame, as after a seek.
  const scene::Scene& seek() {
    frame_state.cut = true;
    return frame();
  }
};

}  // namespace nightshift
