// Works out where each objective lies from where the player stands.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/world/openings.hpp"
#include "shared/world/storeys.hpp"
#include "shared/world/view.hpp"

namespace nightshift::ui {

struct Errand {
  std::string words;
  std::optional<std::size_t> room;
  int climb = 0;                // floors above the player's floor
  bool arrived = false;         // the player is in its room
  std::optional<float> turn;    // from the player's heading to the route; left is positive
  std::vector<glm::vec3> way;   // the route from the player; only for the first errand with one
  std::optional<glm::vec3> at;  // the target's position, if it is in view
};

// A level's rooms, by floor.
struct Plan {
  std::vector<Room> rooms;
  Storeys floors;
  std::vector<Block> doors;  // by number
  std::vector<Opening> openings;
  float walker_width = 0;

  // A ramp is on the floors that it joins.
  bool is_on(const Room& room, std::size_t floor) const;
};

// Where an errand is, such as "BAY 2, UPSTAIRS". Empty if that is not known.
std::string whereabouts(const Errand& errand, const Plan& plan);

class Guide {
 public:
  // Once a frame. With no player, or a level with no rooms, the errands are only words.
  void observe(const Briefing& briefing, const View& view, const Entity* player, bool cut);

  const Plan& plan() const { return plan_; }
  const std::vector<Errand>& errands() const { return errands_; }

 private:
  void locate(Errand& errand, const Objective& objective, const View& view, const Entity& player);

  Plan plan_;
  std::optional<Ways> ways_;
  std::vector<Errand> errands_;
};

}  // namespace nightshift::ui
