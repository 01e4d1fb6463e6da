// Makes a player's observations. It is given only views and events that have been through
// bots::HumanLimits, and it remembers them as a person would.
#pragma once

#include "tools/python/core/modes/mode.hpp"
#include "tools/python/core/scenery.hpp"

namespace nightshift::gym {

// For one game. The mode and the scenery must outlive it.
class PlayerObserver {
 public:
  PlayerObserver(const GymMode& mode, const Scenery& scenery, const Physique& physique);

  // `view` must list the player, and may be added to. `events` are those since the last call.
  void observe(View& view, std::span<const Event> events, Features& out);

 private:
  // Something that was seen or heard.
  struct Trace {
    EntityId id;
    glm::vec3 position;
    Ticks tick;
    float detail;
    bool taken = false;
  };

  void put_body(const View& view, const Entity& self, const Pose& pose, Features& out) const;
  void put_rays(const View& view, const Entity& self, const Pose& pose, Features& out) const;
  static void look(const Sight& sight, const View& view, std::span<const Event> events,
                   const Entity& self, std::vector<Trace>& traces);
  static void put_sight(const Sight& sight, Ticks now, const Pose& pose, std::vector<Trace>& traces,
                        Features& out);
  static void listen(const Sound& sound, Ticks now, std::span<const Event> events,
                     const Entity& self, std::optional<Trace>& latest);

  const GymMode& mode_;
  const Scenery& scenery_;
  Physique physique_;
  DoorSet fallen_;                           // the furniture that has been seen lying down
  std::vector<std::vector<Trace>> seen_;     // for each of the mode's sights
  std::vector<std::optional<Trace>> heard_;  // for each of its sounds
};

}  // namespace nightshift::gym
