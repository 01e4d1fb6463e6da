#include "tools/lab/survey/survey.hpp"

#include <algorithm>
#include <glm/ext/vector_double3.hpp>

#include "server/ai/approach.hpp"
#include "server/sim/perception.hpp"
#include "shared/world/movement.hpp"

namespace nightshift::lab::survey {
namespace {

// Grinny goes where its navigation mesh leads. The mesh is made from a grid, so it stays up to this
// much farther from a wall than Grinny's body would. The flood uses a body that is this much wider,
// and so finds only places that Grinny is sure to get to.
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

glm::vec3 middle_of(std::span<const glm::vec3> points, const sim::Rules& rules) {
  glm::dvec3 sum(0);
  for (const glm::vec3 point : points) sum += point;
  const glm::vec3 mean = sum / static_cast<double>(points.size());
  const auto rounded = [](glm::vec3 point) { return glm::round(point * 10.0F) / 10.0F; };
  return rounded(std::ranges::min(points, {}, [&](glm::vec3 point) {
    return std::pair(!rules.solids.standing_room(rounded(point), rules.tuning.player),
                     glm::distance(point, mean));
  }));
}

std::vector<SafeSpot> spots_among(const PointGrid& places, const sim::Rules& rules) {
  std::vector<SafeSpot> spots;
  std::vector<bool> taken(places.points().size());
  for (std::size_t first = 0; first < taken.size(); ++first) {
    if (taken[first]) continue;
    std::vector<glm::vec3> points;
    const auto take = [&](std::size_t index) {
      if (!taken[index]) points.push_back(places.points()[index]);
      taken[index] = true;
      return false;
    };
    take(first);
    for (std::size_t next = 0; next < points.size();)
      places.any_near(points[next++], one_stride, 2 * one_stride, take);
    spots.push_back({middle_of(points, rules), std::move(points)});
  }
  std::ranges::stable_sort(spots, std::greater(), &SafeSpot::area);
  return spots;
}

}  // namespace

Survey::Survey(const sim::Rules& rules, const ai::NavMesh& mesh, const MarkerNeeds& needs)
    : rules_(rules),
      doors_(doors_that_open(rules.level)),
      player_(rules.level, rules.tuning.player, rules.bottom),
      grinny_(grinnys_territory(rules)),
      trails_(rules.level) {
  player_.spread_from(rules.places.spawns.front().at);
  grinny_.spread_from(rules.places.grinny.at);
  first_entered_ = grinny_.footholds().points().size();
  for (const Marker& marker : rules.level.markers) {
    if (std::ranges::count(needs.entrances, marker.kind) > 0) grinny_.spread_from(marker.at);
  }
  end_of_entered_ = grinny_.footholds().points().size();
  safe_spots_ = spots_among(find_safe_places(mesh), rules);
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
  return grinny_.footholds().any_near(
      feet, one_stride + mesh_margin, one_stride,
      [&](std::size_t index) { return index < first_entered_ || index >= end_of_entered_; });
}

// As sim::catch_player() judges it.
bool Survey::can_be_caught(glm::vec3 feet) const {
  const sim::GrinnyTuning& grinny = rules_.tuning.grinny;
  const float waist = rules_.tuning.player.height / 2;
  const auto from_any = [&](const PointGrid& places, std::size_t count) {
    const auto is_clear = [&](std::size_t index) {
      return index < count && !rules_.solids.blocks_reach(sim::above(places.points()[index], waist),
                                                          sim::above(feet, waist), doors_);
    };
    return places.any_near(feet, grinny.catch_distance, grinny.physique.height, is_clear);
  };
  // A chase may slip through a gap on its way to one place and not to the next, so the footholds
  // that chases have added prove nothing.
  return from_any(grinny_.footholds(), end_of_entered_) ||
         from_any(trails_, trails_.points().size());
}

// Walks Grinny from its start towards a player, as its brain would, and adds the places that it
// gets to. Returns how long that took.
Ticks Survey::chase(glm::vec3 feet, ai::Route& route) {
  constexpr Ticks longest = std::chrono::minutes(3);
  constexpr Ticks replan_gap{30};
  const sim::GrinnyTuning& grinny = rules_.tuning.grinny;
  Body body{.position = rules_.places.grinny.at};
  glm::vec3 planned_at = body.position;
  Ticks tick{0};
  for (; tick < longest && body.position.y > rules_.bottom; ++tick) {
    if (tick % replan_gap == Ticks(0)) {
      if (tick > Ticks(0) && glm::distance(planned_at, body.position) < sampling_error) break;
      planned_at = body.position;
      ai::plan_approach(route, rules_, body.position, feet, doors_);
    }
    const std::optional<glm::vec3> corner = route.next(body.position);
    if (!corner) break;
    const glm::vec3 before = body.position;
    move_body(body, direction_to(before, *corner) * grinny.physique.speed, grinny.physique,
              {rules_.solids, doors_, {}});
    if (!grinny_.footholds().any_near(body.position, PointGrid::spacing, one_stride))
      grinny_.spread_from(body.position);
    if (flat_distance(body.position, feet) < 2 * grinny.catch_distance &&
        !trails_.any_near(body.position, 0.05F, one_stride))
      trails_.add(body.position);
  }
  return tick;
}

// Where the flood leaves a doubt, a chase settles it.
PointGrid Survey::find_safe_places(const ai::NavMesh& mesh) {
  Ticks budget{500'000};
  ai::Route route(mesh);
  PointGrid chased(rules_.level);
  std::vector<glm::vec3> doubtful;
  for (const glm::vec3 feet : player_.footholds().points()) {
    if (can_be_caught(feet)) continue;
    doubtful.push_back(feet);
    if (budget < Ticks(0) || chased.any_near(feet, one_stride, one_stride)) continue;
    budget -= chase(feet, route);
    if (!can_be_caught(feet)) chased.add(feet);
  }
  PointGrid safe(rules_.level);
  for (const glm::vec3 feet : doubtful) {
    if (!can_be_caught(feet)) safe.add(feet);
  }
  return safe;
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
