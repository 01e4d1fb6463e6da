#include "client/modes/night_watch/ui/wayfinder.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/ext/vector_int2.hpp>
#include <limits>

namespace nightshift::ui {
namespace {

constexpr float tile_side = 0.5F;
constexpr float probe_radius = 0.2F;  // slim, so that some row of tiles runs through every doorway
constexpr float well_inside = 0.6F;   // a route ends this far inside a room, clear of the doorway
constexpr std::size_t max_tiles = 60'000;  // 15,000 m² of floor
constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max();
constexpr std::array<glm::vec2, 4> compass{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr DoorSet no_doors;

std::int32_t square_of(glm::vec3 feet) {
  constexpr auto stride = static_cast<std::int32_t>(8 * max_level_extent / tile_side);
  const glm::ivec2 square(glm::round(flat(feet) / tile_side));
  return square.y * stride + square.x;
}

}  // namespace

Wayfinder::Wayfinder(const Level& level, const Physique& walker, glm::vec3 start)
    : solids_(level), probe_(walker) {
  probe_.radius = probe_radius;
  const auto add = [&](glm::vec3 at) {
    const auto id = static_cast<TileId>(tiles_.size());
    const std::size_t index = room_at(level.rooms, at);
    const Room& room = level.rooms[index];
    const glm::vec2 inset = glm::min(flat(at - room.low), flat(room.high - at));
    tiles_.push_back({at, index, std::min(inset.x, inset.y) >= well_inside});
    by_square_.emplace(square_of(at), id);
    return id;
  };
  const glm::vec2 first = glm::round(flat(start) / tile_side) * tile_side;
  add({first.x, start.y, first.y});
  for (TileId id = 0; id < tiles_.size() && tiles_.size() < max_tiles; ++id) {
    for (const glm::vec2 way : compass) {
      const std::optional<glm::vec3> next = step(tiles_[id].at, way);
      if (!next) continue;
      const std::optional<TileId> known = tile_at(*next);
      const TileId neighbour = known ? *known : add(*next);
      // The search runs outwards from the destination room, so the reverse edge is stored.
      tiles_[neighbour].neighbours.push_back(id);
      if (tiles_[id].room < tiles_[neighbour].room)
        thresholds_.push_back((tiles_[id].at + *next) / 2.0F);
    }
  }
}

// Moves in two half steps, so as not to pass through a thin wall.
std::optional<glm::vec3> Wayfinder::step(glm::vec3 from, glm::vec2 way) const {
  for (int half = 0; half < 2; ++half) {
    from += glm::vec3(way.x, 0, way.y) * (tile_side / 2);
    const float ground = solids_.ground(from, probe_, ~no_doors);
    if (ground < from.y - probe_.step_height || solids_.overlaps(from, probe_, ~no_doors)) {
      return std::nullopt;
    }
    from.y = ground;
  }
  return from;
}

std::optional<Wayfinder::TileId> Wayfinder::tile_at(glm::vec3 feet) const {
  const auto [first, end] = by_square_.equal_range(square_of(feet));
  for (auto entry = first; entry != end; ++entry) {
    if (std::abs(tiles_[entry->second].at.y - feet.y) < 1) return entry->second;
  }
  return std::nullopt;
}

std::optional<Wayfinder::TileId> Wayfinder::tile_near(glm::vec3 feet) const {
  if (const auto under = tile_at(feet)) return under;
  for (const glm::vec2 way : compass) {
    const auto beside = tile_at(feet + glm::vec3(way.x, 0, way.y) * tile_side);
    if (beside && is_clear(feet, tiles_[*beside].at)) return beside;
  }
  return std::nullopt;
}

// Tests a line for each shoulder; otherwise the route would graze every door post.
bool Wayfinder::is_clear(glm::vec3 from, glm::vec3 to) const {
  const glm::vec3 knee(0, probe_.step_height + 0.1F, 0);
  const glm::vec3 aside = view_direction(bearing(from, to) + pi / 2, 0) * probe_radius * 0.95F;
  return std::ranges::none_of(std::array{knee + aside, knee - aside}, [&](glm::vec3 offset) {
    return solids_.blocks_reach(from + offset, to + offset, ~no_doors);
  });
}

const std::vector<std::uint32_t>& Wayfinder::steps_to(std::size_t room) {
  const auto [entry, fresh] = steps_.try_emplace(room, tiles_.size(), unreached);
  std::vector<std::uint32_t>& steps = entry->second;
  if (!fresh) return steps;
  std::vector<TileId> queue;
  for (TileId id = 0; id < tiles_.size(); ++id) {
    if (tiles_[id].room != room || !tiles_[id].inner) continue;
    steps[id] = 0;
    queue.push_back(id);
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const TileId id = queue[next];
    for (const TileId neighbour : tiles_[id].neighbours) {
      if (steps[neighbour] != unreached) continue;
      steps[neighbour] = steps[id] + 1;
      queue.push_back(neighbour);
    }
  }
  return steps;
}

std::vector<glm::vec3> Wayfinder::way_to(std::size_t room, glm::vec3 feet,
                                         std::size_t max_corners) {
  const std::vector<std::uint32_t>& steps = steps_to(room);
  const std::optional<TileId> start = tile_near(feet);
  if (!start || steps[*start] == unreached || steps[*start] == 0) return {};
  std::vector<glm::vec3> corners;
  TileId here = *start;
  while (steps[here] > 0 && corners.size() < max_corners) {
    const std::vector<TileId>& around = tiles_[here].neighbours;
    const auto next = std::ranges::min_element(around, {}, [&](TileId id) { return steps[id]; });
    if (next == around.end() || steps[*next] >= steps[here]) break;
    if (here != *start && !is_clear(feet, tiles_[*next].at)) {
      feet = corners.emplace_back(tiles_[here].at);
    }
    here = *next;
  }
  if (corners.size() < max_corners) corners.push_back(tiles_[here].at);
  return corners;
}

}  // namespace nightshift::ui
