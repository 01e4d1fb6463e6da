// A player that is a program. It is given a player's views, and nothing else.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/ai/nav_mesh.hpp"
#include "shared/world/solids.hpp"
#include "shared/world/view.hpp"

namespace nightshift {

namespace patrol {
class Map;
}

// What bots work out from a briefing. It is slow to make, so bots in the same level share one.
struct FloorPlan {
  explicit FloorPlan(const Briefing& briefing);

  glm::vec3 floor_under(glm::vec3 point) const {
    return {point.x, solids.ground(point, physique, {}), point.z};
  }

  std::string mode;
  Physique physique;
  Solids solids;
  NavMesh mesh;
  std::vector<glm::vec3> lookouts;              // places on every floor, a few steps apart
  std::shared_ptr<const patrol::Map> building;  // in Night Watch
};

enum class Temper : std::uint8_t {
  careless,  // pays Grinny no heed
  careful,   // keeps out of its way, and keeps an eye on it when it is near
  rusher,    // careless, but knows where the tapes are
  starer,    // careless until it notices Grinny; then it only stares and walks backwards
  skipper,   // ends every round as soon as it has begun
  refuser,   // careful, but lets nobody in
};

constexpr bool takes_care(Temper temper) {
  return temper == Temper::careful || temper == Temper::refuser;
}

class Bot {
 public:
  virtual ~Bot() = default;

  // Is given views in order, each with the events since the last. The input holds until the next.
  virtual Input play(const View& view, std::span<const Event> events) = 0;

  // If not, `play` reads nothing of that view but its tick, so the rest may be left stale.
  virtual bool looks_at(Ticks /*tick*/) const { return true; }

  // What it asks for before the input of the last `play` is used. Call it until it gives none.
  virtual std::optional<Interaction> take_request() { return std::nullopt; }
};

// Those that can play a mode.
std::vector<std::string> bot_names(std::string_view mode = "classic");

// The plan must outlive the bot. Throws BadInput for an unknown name.
std::unique_ptr<Bot> make_bot(const std::string& name, const FloorPlan& plan, std::uint64_t seed);

}  // namespace nightshift
