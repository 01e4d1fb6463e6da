#include "server/sim/rules.hpp"

#include <cmath>

namespace nightshift::sim {
namespace {

// Checks that each marker can be reached, and moves the markers where a body will stand onto the
// ground.
void settle_markers(Level& level, const Tuning& tuning, const Solids& solids) {
  for (std::size_t index = 0; index < level.markers.size(); ++index) {
    Marker& marker = level.markers[index];
    const bool for_grinny = marker.kind == "grinny" || marker.kind == "haunt" ||
                            marker.kind == "vent" || marker.kind == "lair";
    const bool for_body = for_grinny || marker.kind == "player" || marker.kind == "threshold";
    if (marker.kind == "camera") continue;
    const Physique& physique = for_grinny ? tuning.grinny.physique : tuning.player;
    const float ground = solids.ground(marker.at, physique, {});
    if (std::abs(ground - marker.at.y) >= (for_body ? physique.step_height : physique.height)) {
      throw BadMarkers("this '" + marker.kind + "' marker has no floor close under it", index);
    }
    if (!for_body) continue;
    marker.at.y = ground;
    if (solids.overlaps(marker.at, physique, {})) {
      throw BadMarkers(
          "this '" + marker.kind + "' marker leaves no room for a body: it touches a block", index);
    }
  }
}

// Deep enough for a fall to be felt, and no deeper than a body can go.
float bottom_of(const Level& level) {
  constexpr float drop = 6;
  float lowest = max_level_extent;
  for (const Block& block : level.blocks) lowest = std::min(lowest, block.at.y);
  return std::max(lowest - drop, -max_level_extent);
}

Level adapted(const ModeRules& mode, Level level) {
  if (mode.adapt_level != nullptr) mode.adapt_level(level);
  return level;
}

}  // namespace

std::vector<Marker> markers(const Level& level, const std::string& kind, std::size_t least,
                            std::size_t most) {
  std::vector<Marker> found;
  for (const Marker& marker : level.markers) {
    if (marker.kind == kind) found.push_back(marker);
  }
  if (found.size() < least || found.size() > most) {
    const std::string range = least == most ? "" : " to " + std::to_string(most);
    throw BadMarkers("a level needs " + std::to_string(least) + range + " of the '" + kind +
                         "' marker, and this has " + std::to_string(found.size()),
                     std::nullopt);
  }
  return found;
}

std::vector<glm::vec3> marker_positions(const Level& level, const std::string& kind,
                                        std::size_t least, std::size_t most) {
  const std::vector<Marker> found = markers(level, kind, least, most);
  std::vector<glm::vec3> points(found.size());
  std::ranges::transform(found, points.begin(), &Marker::at);
  return points;
}

Rules::Rules(const ModeRules& game_mode, Level game_level, const Tuning& game_tuning)
    : mode(game_mode),
      level(adapted(mode, std::move(game_level))),
      tuning(game_tuning),
      solids(level),
      bottom(bottom_of(level)) {
  settle_markers(level, tuning, solids);
  places.spawns = markers(level, "player", 1, max_players);
  places.grinny = markers(level, "grinny", 1, 1).front();
  mode.find_places(level, tuning, places);
}

}  // namespace nightshift::sim
