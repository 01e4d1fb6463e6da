// GymMode: what a player can do and observe in one game mode. Each folder beside this file defines
// one, and registry.cpp lists them. Actions and observations are in the order of these lists, so a
// change to a list needs a new version in the environment's id.
#pragma once

#include <span>

#include "shared/world/view.hpp"
#include "tools/python/core/controls.hpp"
#include "tools/python/core/scenery.hpp"

namespace nightshift::gym {

// One more number about a thing or a sound, if `name` is not empty.
template <typename Subject>
struct Detail {
  std::string_view name;
  float (*of)(const Subject&, const Entity& self) = nullptr;
};

// The nearest few things of one kind that the player has seen.
struct Sight {
  std::string_view name;
  std::string_view kind;
  std::size_t slots = 1;
  Ticks memory = Ticks::max();  // how long one is kept after it was last seen
  std::string_view taken_by;    // the kind of event that removes one from where it lay
  std::string_view unless;      // one that is seen in this state is left out
  std::string_view only;        // and so is one in any state but this
  Detail<Entity> detail;
};

// The latest event of any of these kinds.
struct Sound {
  std::string_view name;
  std::array<std::string_view, 4> kinds;
  bool only_others = false;  // leaves out the player's own
  Detail<Event> detail;
};

struct GymMode {
  std::string_view name;
  std::span<const Control> controls;
  std::span<const Sight> sights;
  std::span<const Sound> sounds;
  // Writes what the HUD shows.
  void (*read_hud)(const View&, const Entity& self, Features&);
  // Adds an entity for anything that the view tells in some other way.
  void (*add_entities)(View&) = [](View&) {};
  // Writes whatever else the player knows. The view's open doors include all the furniture that the
  // player has seen lying down.
  void (*read_surroundings)(const View&, const Scenery&, const Pose&, Features&) = nullptr;
};

// Parts for a GymMode.
inline constexpr Detail<Entity> facing_me{
    "facing", [](const Entity& other, const Entity& self) {
      return glm::dot(heading(other.yaw), direction_to(other.position, self.position));
    }};
inline constexpr Detail<Entity> its_progress{
    "progress", [](const Entity& thing, const Entity&) { return thing.progress; }};
inline constexpr Sight grinny_sight{
    .name = "grinny", .kind = entity_kind::grinny, .memory = to_ticks(5), .detail = facing_me};
inline constexpr Sight exit_sight{.name = "exit", .kind = entity_kind::exit};

// The HUD of a hunt for tapes by flashlight.
inline void read_hunt_hud(const View& view, const Entity& self, Features& out) {
  const Objective* tapes = find_kind(view.objectives, objective_kind::tapes);
  out.put("tapes", tapes != nullptr
                       ? static_cast<float>(tapes->done) / static_cast<float>(tapes->total)
                       : 0);
  out.put_flag("exit_open", find_kind(view.objectives, objective_kind::escape) != nullptr);
  out.put_flag("light", self.light);
  out.put_flag("beam", self.beam);
}

}  // namespace nightshift::gym
