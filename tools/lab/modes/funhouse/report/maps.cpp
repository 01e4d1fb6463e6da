#include "tools/lab/modes/funhouse/report/maps.hpp"

#include <fmt/core.h>

#include <numeric>

#include "tools/lab/batch/text_format.hpp"
#include "tools/lab/modes/funhouse/map/cell_shapes.hpp"

namespace nightshift::lab {
namespace {

constexpr Ticks bold_trail = std::chrono::seconds(10);
constexpr std::size_t max_trail_points = 700;

std::string path_through(const LevelMap& level_map, const std::vector<glm::vec2>& points) {
  std::string path;
  for (const glm::vec2 point : points)
    path += path_step(path.empty() ? 'M' : 'L', level_map.project(point));
  return path;
}

std::string outline_of(const LevelMap& level_map, std::size_t cell) {
  return path_through(level_map, maze_plan::corners_of(cell)) + 'Z';
}

Fields at(glm::vec2 point) { return {{"x", units(point.x)}, {"y", units(point.y)}}; }

double share_in(const Whereabouts& side, std::size_t cell) {
  return side.ticks.at(cell) / std::max(std::reduce(side.ticks.begin(), side.ticks.end()), 1.0);
}

struct Peaks {
  double share = 0;
  std::size_t defeats = 8;  // a minimum, or a lone defeat would fill its cell
};

Fields cell_map(const LevelMap& level_map, std::size_t rings, const Whereabouts& side,
                const Peaks& peaks) {
  constexpr double widest_circle = 0.62 * hex_grid::apothem;
  FieldList cells;
  FieldList defeats;
  for (std::size_t cell = 0; cell < hex_grid::cells_within(rings); ++cell) {
    const double share = share_in(side, cell);
    const std::size_t count = side.defeats.at(cell);
    const std::string tip =
        fmt::format("{:.1f}% of the time, {}", 100 * share, counted(count, "defeat"));
    cells.emplace_back(Fields{{"outline", outline_of(level_map, cell)},
                              {"heat", fmt::format("{:.2f}", share > 0 ? share / peaks.share : 0)},
                              {"tip", tip}});
    if (count == 0) continue;
    Fields circle = at(level_map.project(hex_grid::cells()[cell].centre));
    const double size = std::sqrt(static_cast<double>(count) / static_cast<double>(peaks.defeats));
    circle.emplace("radius",
                   units(std::max(6.0, widest_circle * size * level_map.units_per_metre())));
    circle.emplace("tip", tip);
    defeats.emplace_back(circle);
  }
  return {
      {"cells", cells},
      {"defeats", defeats},
      {"defeat_count", counted(std::reduce(side.defeats.begin(), side.defeats.end()), "defeat")}};
}

Fields plan_of(const LevelMap& level_map, const MazeRound& round) {
  std::string floor;
  std::string closed;
  for (std::size_t cell = 0; cell < hex_grid::cells_within(round.rings); ++cell)
    (hex_grid::cells()[cell].ring > round.open_rings ? closed : floor) +=
        outline_of(level_map, cell);
  std::string mirrors;
  for (const maze_plan::Wall& wall : maze_plan::walls_within(round.rings)) {
    if (wall.side && round.doors[wall.side->door]) {
      const auto [near, far] = maze_plan::jambs_of(wall);
      mirrors +=
          path_through(level_map, {wall.from, near}) + path_through(level_map, {far, wall.to});
    } else {
      mirrors += path_through(level_map, {wall.from, wall.to});
    }
  }
  return {{"floor", floor}, {"closed", closed}, {"mirrors", mirrors}};
}

std::string trail_of(const LevelMap& level_map, std::span<const Glimpse> glimpses,
                     glm::vec3 Glimpse::* body) {
  std::vector<glm::vec2> points;
  const std::size_t step = glimpses.size() / max_trail_points + 1;
  for (std::size_t index = (glimpses.size() - 1) % step; index < glimpses.size(); index += step) {
    if (body != &Glimpse::grinny || glimpses[index].afoot)
      points.push_back(flat(glimpses[index].*body));
  }
  return path_through(level_map, points);
}

}  // namespace

LevelMap maze_level_map(std::span<const BatchStats> batches) {
  const glm::vec2 corner = maze_plan::half_extent(maze_stats(batches.front()).rings);
  return LevelMap(Bounds{-corner, corner});
}

FieldList cell_maps(const LevelMap& level_map, std::span<const BatchStats> batches) {
  Peaks peaks;
  for (const BatchStats& batch : batches) {
    for (const Whereabouts* side : {&maze_stats(batch).player, &maze_stats(batch).opponent}) {
      for (std::size_t cell = 0; cell < hex_grid::cell_count; ++cell)
        peaks.share = std::max(peaks.share, share_in(*side, cell));
      peaks.defeats = std::max(peaks.defeats, std::ranges::max(side->defeats));
    }
  }
  FieldList sides;
  for (std::size_t side = 0; side < batches.size(); ++side) {
    const MazeBatchStats& batch = maze_stats(batches[side]);
    const auto map = [&](const Whereabouts& whose, const char* party, const char* title) {
      Fields fields = cell_map(level_map, batch.rings, whose, peaks);
      fields.insert({{"party", party}, {"title", title}, {"first", &whose == &batch.player}});
      return fields;
    };
    sides.emplace_back(
        Fields{{"letter", letter_of(side)},
               {"figures", FieldList{map(batch.player, "player", "Player"),
                                     batch.duel ? map(batch.opponent, "rival", "Rival")
                                                : map(batch.opponent, "grinny", "Grinny")}}});
  }
  return sides;
}

Fields round_map(const LevelMap& level_map, const GameStats& stats, const Gaze& frame) {
  const MazeRound& round = maze_stats(stats).rounds.back();
  const std::span<const Glimpse> whole = stats.during(round.began, round.ended);
  const std::span<const Glimpse> lately =
      stats.during(std::max(round.began, round.ended - bold_trail), round.ended);
  FieldList bodies;
  const auto add_body = [&](const char* party, glm::vec3 Glimpse::* body) {
    Fields fields = at(level_map.project(whole.back().*body));
    fields.insert({{"party", party},
                   {"earlier", trail_of(level_map, whole, body)},
                   {"lately", trail_of(level_map, lately, body)}});
    bodies.emplace_back(fields);
  };
  if (!whole.empty()) {
    if (whole.back().afoot) add_body("grinny", &Glimpse::grinny);
    if (maze_stats(stats).duel) add_body("rival", &Glimpse::rival);
    add_body("player", &Glimpse::player);
  }

  FieldList flashes;
  for (const FlashFired& flash : round.flashes) {
    const auto outline =
        maze_plan::frame_outline(flash.swings, flash.lens, flash.yaw, frame.angle, frame.lit_range);
    Fields fields = at(level_map.project(flash.lens));
    fields.insert({{"outline", path_through(level_map, outline) + 'Z'},
                   {"result", flash.hit ? "hit" : "missed"},
                   {"time", clock_time(flash.tick)}});
    flashes.emplace_back(fields);
  }
  Fields map = plan_of(level_map, round);
  map.insert({{"bodies", bodies}, {"flashes", flashes}});
  return map;
}

}  // namespace nightshift::lab
