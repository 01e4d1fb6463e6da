#include "server/sim/rules.hpp"

#include <cmath>
#include <stdexcept>
#include <string>

namespace nightshift {
namespace {

std::vector<Marker> markers(const Level& level, const std::string& kind, std::size_t least,
                            std::size_t most) {
  std::vector<Marker> found;
  for (const Marker& marker : level.markers) {
    if (marker.kind == kind) found.push_back(marker);
  }
  if (found.size() < least || found.size() > most) {
    const std::string range = least == most ? "" : " to " + std::to_string(most);
    throw std::invalid_argument("a level needs " + std::to_string(least) + range + " of the '" +
                                kind + "' marker, and this has " + std::to_string(found.size()));
  }
  return found;
}

// Those markers, each set down on the ground where a body of this build will stand on it.
std::vector<Marker> grounded(std::vector<Marker> markers, const Physique& physique,
                             const Solids& solids) {
  for (std::size_t i = 0; i < markers.size(); ++i) {
    Marker& marker = markers[i];
    const std::string name = "'" + marker.kind + "' marker " + std::to_string(i + 1);
    const float ground = solids.ground(marker.at, physique, {});
    if (std::abs(ground - marker.at.y) > physique.step_height) {
      throw std::invalid_argument(name + " has no floor under it");
    }
    marker.at.y = ground;
    if (solids.overlaps(marker.at, physique, {})) {
      throw std::invalid_argument(name + " leaves no room for a body: it touches a block");
    }
  }
  return markers;
}

std::vector<glm::vec3> positions(const std::vector<Marker>& markers) {
  std::vector<glm::vec3> points(markers.size());
  std::ranges::transform(markers, points.begin(), &Marker::at);
  return points;
}

}  // namespace

Rules::Rules(const Mode& game_mode, Level game_level, const Tuning& game_tuning)
    : mode(game_mode), level(std::move(game_level)), tuning(game_tuning), solids(level) {
  const Physique& grinny = tuning.grinny.physique;
  places.spawns = grounded(markers(level, "player", 1, max_players), tuning.player, solids);
  places.grinny = grounded(markers(level, "grinny", 1, 1), grinny, solids).front();
  places.haunts = positions(grounded(markers(level, "haunt", 0, max_haunts), grinny, solids));
  places.tapes = positions(markers(level, "tape", 1, max_tapes));
  places.exit = markers(level, "exit", 1, 1).front().at;
}

}  // namespace nightshift
