// A fake game of Funhouse, which a test or a benchmark arranges directly.
#pragma once

#include "client/scene/scene_builder.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift {

// The player stands in the middle cell, under their lamp, and faces the door in its north wall.
struct FunhouseGame {
  static constexpr EntityId player_id{1};
  static constexpr EntityId rival_id{2};
  static constexpr EntityId grinny_id{3};
  static constexpr EntityId lamp_id{20};
  static constexpr std::size_t north_door = 0;
  static constexpr std::size_t north_cell = 1;

  FunhouseGame() {
    hex_grid::build(briefing.level);
    view().self = Self{.entity = player_id};
    view().stage = stage_kind::seeking;
    view().tick = to_ticks(frame_state.seconds);
    set(gauge_kind::rings, 3);
    set(gauge_kind::open_rings, 3);
    for (std::size_t door = 0; door < hex_grid::doors_within(3); ++door)
      view().maze_doors[door] = door % 5 == 0 || door % 7 == 3;
    add(player_id, entity_kind::player, entity_state::alive, {0, 0, 1}).carrying = true;
    add_lamp(lamp_id, player_id, 0);
  }

  Briefing briefing{.mode = std::string(funhouse_name),
                    .player = {.radius = 0.3F, .height = 1.8F, .eye_height = 1.6F, .speed = 3},
                    .player_gaze = {.angle = from_degrees(9), .lit_range = 5.5F}};
  client::FrameState frame_state{.seconds = 20};
  scene::Viewpoint viewpoint;
  scene::Comfort comfort;
  double dt = 1.0 / 60;
  scene::SceneBuilder stage;
  scene::Scene scene;  // the latest

  View& view() { return frame_state.view; }
  Entity& entity(EntityId id) { return *std::ranges::find(view().entities, id, &Entity::id); }
  Entity& player() { return entity(player_id); }
  Entity& lamp() { return entity(lamp_id); }

  // Adds an entity, replacing any with the same id.
  Entity& add(EntityId id, std::string_view kind, std::string_view state, glm::vec3 at,
              float yaw = 0) {
    std::erase_if(view().entities, [&](const Entity& old) { return old.id == id; });
    view().entities.push_back({.id = id,
                               .kind = std::string(kind),
                               .state = std::string(state),
                               .since = view().tick,
                               .position = at,
                               .yaw = yaw});
    return view().entities.back();
  }

  Entity& add_owned(EntityId id, std::string_view kind, std::string_view state, glm::vec3 at,
                    EntityId owner = player_id) {
    Entity& added = add(id, kind, state, at);
    added.look = static_cast<std::uint32_t>(owner);
    return added;
  }

  void add_lamp(EntityId id, EntityId owner, std::size_t cell) {
    add_owned(id, entity_kind::lamp, entity_state::burning, hex_grid::cells()[cell].centre, owner)
        .progress = 1;
  }

  // Adds Grinny, facing the player.
  Entity& add_grinny(glm::vec3 at, std::string_view state = entity_state::startled) {
    return add(grinny_id, entity_kind::grinny, state, at, bearing(at, player().position));
  }

  Entity& add_rival(glm::vec3 at) {
    Entity& rival =
        add(rival_id, entity_kind::player, entity_state::alive, at, bearing(at, player().position));
    rival.carrying = true;
    return rival;
  }

  void set(std::string_view gauge, int value) {
    std::erase_if(view().gauges, [&](const Gauge& old) { return old.kind == gauge; });
    view().gauges.push_back({std::string(gauge), value});
  }

  // Swings the door away from the middle cell.
  void swing_north_door(float progress, std::string_view state = entity_state::eased) {
    add(door_entity(north_door), entity_kind::door, state, hex_grid::doorways()[north_door].sill)
        .progress = progress;
  }

  void flash(EntityId by = player_id) {
    frame_state.fresh.push_back({view().tick, std::string(event_kind::flash), by});
    frame_state.recent.push_back(frame_state.fresh.back());
    entity(by).carrying = false;
  }

  void catch_player() {
    add_grinny(player().position + glm::vec3(0, 0, -0.9F), entity_state::attacking);
    view().phase = Phase::caught;
    player().state = entity_state::caught;
    player().since = view().tick;
    player().until = view().tick + to_ticks(3.5);
  }

  void end_round(Phase phase) {
    view().stage = stage_kind::verdict;
    view().screen = screen_kind::verdict;
    view().phase = phase;
  }

  // Taken from where the player stands.
  void add_photograph(std::string_view state) {
    const glm::vec3 lens = player().position + glm::vec3(0, briefing.player.eye_height, 0);
    add_owned(EntityId{30}, entity_kind::photograph, state, lens);
  }

  const scene::Scene& frame() {
    if (!client::stands_still(view())) frame_state.seconds += dt;
    view().tick = to_ticks(frame_state.seconds);
    scene = stage.play(dt, briefing, frame_state, viewpoint, comfort);
    frame_state.cut = false;
    frame_state.fresh.clear();
    return scene;
  }

  const scene::Scene& run(double seconds) {
    for (long i = 0; i < std::lround(seconds / dt); ++i) frame();
    return scene;
  }
};

}  // namespace nightshift
