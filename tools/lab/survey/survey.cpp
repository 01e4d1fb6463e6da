#include "tools/lab/survey/survey.hpp"

#include <algorithm>

#include "server/sim/perception.hpp"

namespace nightshift::lab::survey {
namespace {

// Grinny goes where its navigation mesh leads. The mesh is made from a grid, so it stays up to this
// much farther from a wall than Grinny's body would.
constexpr float mesh_margin = 0.125F;
// A body can get about this much nearer to a point than the nearest foothold is.
constexpr float sampling_error = PointGrid::spacing / 2;
constexpr float one_stride = 0.5F;

Territory grinnys_territory(const sim::Rules& rules) {
  Level level{.blocks = rules.level.blocks};
  for (Block& block : level.blocks) {
    block.ramp = block.ramp && block.size.y <= block.size.z;  // the mesh has none of over 45°
    // Moved back, a ramp brings the wider body as high as the real one by the ledge at its top.
    if (block.ramp) block.at = along(block.at, heading(block.yaw), -mesh_margin);
  }
  Physique physique = rules.tuning.grinny.physique;
  physique.radius += mesh_margin;
  return {level, physique, rules.bottom};
}

}  // namespace

Survey::Survey(const sim::Rules& rules, const MarkerNeeds& needs)
    : rules_(rules),
      player_(rules.level, rules.tuning.player, rules.bottom),
      grinny_(grinnys_territory(rules)) {
  player_.spread_from(rules.places.spawns.front().at);
  grinny_.spread_from(rules.places.grinny.at);
  walked_to_ = grinny_.footholds().points().size();
  for (const Marker& marker : rules.level.markers) {
    if (std::ranges::count(needs.entrances, marker.kind) > 0) grinny_.spread_from(marker.at);
  }
  find_safe_spots();
}

bool Survey::player_reaches(glm::vec3 point, float reach) const {
  const PointGrid& footholds = player_.footholds();
  reach += sampling_error;
  return footholds.any_near(point, reach, rules_.tuning.player.height, [&](std::size_t index) {
    const sim::Player player{.fate = sim::Fate::alive,
                             .body = {.position = footholds.points()[index]}};
    return sim::reaches(rules_, player, point, reach, doors_);
  });
}

bool Survey::player_walks_to(glm::vec3 feet) const {
  return player_.footholds().any_near(feet, one_stride, one_stride);
}

bool Survey::grinny_walks_to(glm::vec3 feet) const {
  return grinny_.footholds().any_near(feet, one_stride + mesh_margin, one_stride,
                                      [&](std::size_t index) { return index < walked_to_; });
}

// As sim::catch_player() judges it. Grinny walks straight for the last of the way, off its mesh.
bool Survey::can_be_caught(glm::vec3 feet) const {
  const sim::GrinnyTuning& grinny = rules_.tuning.grinny;
  const float waist = rules_.tuning.player.height / 2;
  const float reach = grinny.catch_distance + mesh_margin + 2 * sampling_error;
  const PointGrid& footholds = grinny_.footholds();
  return footholds.any_near(feet, reach, grinny.physique.height, [&](std::size_t index) {
    return !rules_.solids.blocks_reach(sim::above(footholds.points()[index], waist),
                                       sim::above(feet, waist), doors_);
  });
}

void Survey::find_safe_spots() {
  PointGrid safe(rules_.level);
  for (const glm::vec3 feet : player_.footholds().points()) {
    if (!can_be_caught(feet)) safe.add(feet);
  }
  std::vector<bool> taken(safe.points().size());
  for (std::size_t first = 0; first < taken.size(); ++first) {
    if (taken[first]) continue;
    std::vector<glm::vec3> points;
    const auto take = [&](std::size_t index) {
      if (!taken[index]) points.push_back(safe.points()[index]);
      taken[index] = true;
      return false;
    };
    take(first);
    glm::dvec3 sum(0);
    for (std::size_t next = 0; next < points.size(); ++next) {  // NOLINT(modernize-loop-convert)
      sum += points[next];
      safe.any_near(points[next], one_stride, 2 * one_stride, take);
    }
    const glm::vec3 mean = sum / static_cast<double>(points.size());
    const glm::vec3 middle =
        std::ranges::min(points, {}, [&](glm::vec3 point) { return glm::distance(point, mean); });
    safe_spots_.push_back({middle, std::move(points)});
  }
  std::ranges::stable_sort(safe_spots_, std::greater(), &SafeSpot::area);
}

std::string_view cut_off_in_a_hunt(const Survey& survey, const Marker& marker) {
  const auto& reach = survey.rules().tuning.reach;
  const std::string& kind = marker.kind;
  if (kind == "player") return survey.player_walks_to(marker.at) ? "" : "the first player";
  if (kind == "exit") return survey.player_reaches(marker.at, reach.exit) ? "" : the_player;
  if (kind == "tape" || kind == "hiding_place" || kind == "tape_player")
    return survey.player_reaches(marker.at, reach.tape) ? "" : the_player;
  // Grinny has to walk to a vent to leave by it. A haunt is of use if it leads to a player.
  const bool useless = kind == "vent" || (kind == "haunt" && !survey.player_walks_to(marker.at));
  return useless && !survey.grinny_walks_to(marker.at) ? "Grinny" : "";
}

}  // namespace nightshift::lab::survey
