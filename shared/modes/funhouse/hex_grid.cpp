#include "shared/modes/funhouse/hex_grid.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace nightshift::hex_grid {
namespace {

// A cell's axial coordinates: steps to the north, and steps to the north-west.
struct Axial {
  int north;
  int north_west;

  Axial operator+(Axial other) const {
    return {north + other.north, north_west + other.north_west};
  }
  bool operator==(const Axial&) const = default;
};

constexpr std::array<Axial, 6> steps{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};
constexpr float column_width = 1.5F * wall_length;

float yaw_of(std::size_t side) { return wrap_angle(static_cast<float>(side) * (pi / 3)); }

glm::vec3 centre_of(Axial place) {
  return {static_cast<float>(-place.north_west) * column_width, 0,
          static_cast<float>(-2 * place.north - place.north_west) * apothem};
}

struct Hall {
  Hall() {
    cells.push_back({glm::vec3(0), 0});
    for (std::size_t ring = 1; ring <= max_rings; ++ring) {
      Axial place{static_cast<int>(ring), 0};
      for (std::size_t step = 0; step < 6 * ring; ++step) {
        add_cell(place, ring);
        place = place + steps.at((step / ring + 2) % 6);
      }
    }
  }

  std::optional<std::size_t> find(Axial place) const {
    const auto found = std::ranges::find(places, place);
    return found == places.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - places.begin());
  }

  void add_cell(Axial place, std::size_t ring) {
    const std::size_t added = cells.size();
    cells.push_back({centre_of(place), ring});
    for (std::size_t side = 0; side < steps.size(); ++side) {
      const std::optional<std::size_t> other = find(place + steps.at(side));
      if (!other) continue;
      cells[added].sides.push_back({doorways.size(), *other});
      cells[*other].sides.push_back({doorways.size(), added});
      const glm::vec3 sill = (cells[added].centre + cells[*other].centre) / 2.0F;
      doorways.push_back({sill, yaw_of(side), heading(yaw_of(side)), {added, *other}});
    }
    places.push_back(place);
  }

  std::vector<Axial> places{{0, 0}};
  std::vector<Cell> cells;
  std::vector<Doorway> doorways;
};

const Hall& hall() {
  static const Hall constant;
  return constant;
}

// A point's coordinates relative to the doorway's sill: (along the wall, through the doorway).
glm::vec2 from_sill(const Doorway& doorway, glm::vec3 point) {
  const glm::vec2 offset = flat(point - doorway.sill);
  return {offset.x * doorway.through.y - offset.y * doorway.through.x,
          glm::dot(offset, doorway.through)};
}

// Whether a line passes the door's leaves, which make a funnel from the jambs to their free edges.
bool passes(const Doorway& doorway, int swing, glm::vec3 from, glm::vec3 to) {
  constexpr int least_swing = wide_open / 4;  // a gap of 10 cm; less shows nothing useful
  if (std::abs(swing) < least_swing) return false;
  const glm::vec2 a = from_sill(doorway, from);
  const glm::vec2 b = from_sill(doorway, to);
  const auto fits = [&](float depth, float half_width) {
    const float share = (depth - a.y) / (b.y - a.y);
    return share < 0 || share > 1 || std::abs(a.x + (b.x - a.x) * share) <= half_width;
  };
  const float angle = static_cast<float>(swing) * (pi / 2 / wide_open);
  return fits(0, leaf_width) && fits(leaf_width * sine(angle), leaf_width * (1 - cosine(angle)));
}

Block wall(glm::vec3 at, float yaw, float length) {
  return {.kind = "wall", .at = at, .size = {length, height, wall_thickness}, .yaw = yaw};
}

}  // namespace

const std::vector<Cell>& cells() { return hall().cells; }
const std::vector<Doorway>& doorways() { return hall().doorways; }

std::size_t cell_at(glm::vec3 point) {
  const std::vector<Cell>& all = cells();
  const auto distance = [&](std::size_t cell) {
    const glm::vec2 offset = flat(point - all[cell].centre);
    return glm::dot(offset, offset);
  };
  std::size_t nearest = 0;
  float least = distance(0);
  for (std::size_t from = cell_count; from != nearest;) {
    from = nearest;
    for (const Side& side : all[from].sides) {
      if (const float next = distance(side.beyond); next < least) {
        least = next;
        nearest = side.beyond;
      }
    }
  }
  return nearest;
}

bool is_clear(const Swings& swings, glm::vec3 from, glm::vec3 to) {
  const std::size_t last = cell_at(to);
  for (std::size_t cell = cell_at(from); cell != last;) {
    const Side* exit = nullptr;
    float soonest = 2;
    for (const Side& side : cells()[cell].sides) {
      const Doorway& doorway = doorways()[side.door];
      const glm::vec2 outwards = doorway.cells[0] == cell ? doorway.through : -doorway.through;
      const float approach = glm::dot(flat(to - from), outwards);
      if (approach <= 0) continue;
      if (const float share = glm::dot(flat(doorway.sill - from), outwards) / approach;
          share < soonest) {
        soonest = share;
        exit = &side;
      }
    }
    if (exit == nullptr || !passes(doorways()[exit->door], swings.at(exit->door), from, to))
      return false;
    cell = exit->beyond;
  }
  return true;
}

void build(Level& level) {
  constexpr float slab = 0.2F;
  const glm::vec3 extent((2 * max_rings + 1) * column_width + wall_length, slab,
                         (2 * max_rings + 1) * 2 * apothem + wall_length);
  level.blocks.push_back({.kind = "floor", .at = {0, -slab, 0}, .size = extent});
  level.blocks.push_back({.kind = "ceiling", .at = {0, height, 0}, .size = extent});

  constexpr float pier = wall_length / 2 - leaf_width;
  for (const Doorway& doorway : doorways()) {
    const glm::vec3 aside =
        glm::vec3(doorway.through.y, 0, -doorway.through.x) * (leaf_width + pier / 2);
    level.blocks.push_back(wall(doorway.sill + aside, doorway.yaw, pier));
    level.blocks.push_back(wall(doorway.sill - aside, doorway.yaw, pier));
    level.blocks.push_back({.kind = "mirror_door",
                            .at = doorway.sill,
                            .size = {2 * leaf_width, door_height, wall_thickness},
                            .yaw = doorway.yaw,
                            .door = true});
  }
  for (std::size_t cell = cells_within(max_rings - 1); cell < cell_count; ++cell) {
    for (std::size_t side = 0; side < steps.size(); ++side) {
      const Axial beyond = hall().places[cell] + steps.at(side);
      if (hall().find(beyond)) continue;
      const glm::vec3 middle = (cells()[cell].centre + centre_of(beyond)) / 2.0F;
      level.blocks.push_back(wall(middle, yaw_of(side), wall_length));
    }
  }
}

bool is_built_in(const Level& level) {
  const auto is_door = [](const Block& block) { return block.door && block.kind == "mirror_door"; };
  return std::ranges::count_if(level.blocks, is_door) == std::ptrdiff_t{door_count};
}

}  // namespace nightshift::hex_grid
