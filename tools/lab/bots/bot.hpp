// Makes the lab's bots, and what they know of a level.
#pragma once

#include <any>
#include <memory>
#include <string>
#include <vector>

#include "server/ai/nav_mesh.hpp"
#include "server/bots/bot.hpp"
#include "shared/world/solids.hpp"
#include "shared/world/view.hpp"

namespace nightshift::lab {

// What bots work out from a briefing. It is slow to make, so bots in the same level share one.
struct FloorPlan {
  explicit FloorPlan(const Briefing& briefing);

  glm::vec3 floor_under(glm::vec3 point) const {
    return {point.x, solids.ground(point, physique, {}), point.z};
  }

  std::string mode;
  Level level;  // a client's copy, with a marker for each lookout, door and obstacle
  Physique physique;
  Solids solids;
  ai::NavMesh mesh;
  std::vector<glm::vec3> lookouts;  // search points on every floor, a few steps apart
  std::any mode_map;                // whatever else the mode's bots have learnt
};

enum class Temper : std::uint8_t {
  careless,  // ignores Grinny
  careful,   // avoids Grinny, and watches it when it is near
  rusher,    // careless, but knows where the tapes are
  starer,    // careless until it notices Grinny; then it only stares and walks backwards
  skipper,   // ends every round as soon as it has begun
  refuser,   // careful, but lets nobody in
};

constexpr bool takes_care(Temper temper) {
  return temper == Temper::careful || temper == Temper::refuser;
}

// The names of the bots that can play a mode.
std::vector<std::string> bot_names(std::string_view mode);

// Throws BadInput unless that list has the name.
void check_bot_name(const std::string& name, std::string_view mode);

// The plan must outlive the bot. A bot that is a script keeps to a person's limits only behind a
// bots::Driver. Throws BadInput for an unknown name.
std::unique_ptr<bots::Bot> make_bot(const std::string& name, const FloorPlan& plan,
                                    std::uint64_t seed);

}  // namespace nightshift::lab
