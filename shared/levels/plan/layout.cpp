#include "shared/levels/plan/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::levels::plan {
namespace {

constexpr std::size_t nowhere = max_rooms;
constexpr float headroom = 2.4F;

Cell step(int axis) { return axis == 0 ? Cell(1, 0) : Cell(0, 1); }

bool is_slope(char c) { return glyph::slopes.find(c) != std::string_view::npos; }

class BatchRecorder {
 public:
  explicit BatchRecorder(const Plan& plan)
      : plan_(plan), drawn_(plan.rooms.size()), owners_(plan.floors.size()) {
    layout_.chambers.resize(plan.rooms.size());
  }

  Layout run() && {
    each_character([&](std::size_t floor, Cell cell) { check_character(floor, cell); });
    each_character([&](std::size_t floor, Cell cell) {
      if (is_inside(floor, cell) && owner(floor, cell) == nowhere) find_room(floor, cell);
    });
    for (std::size_t room = 0; room < drawn_.size(); ++room) {
      if (drawn_[room] > 0) continue;
      throw BadInput(plan_.file, plan_.rooms[room].line,
                     fmt::format("no drawing has a room with the key {}", plan_.rooms[room].key));
    }
    for (std::size_t room = 0; room < drawn_.size(); ++room) find_heights(room);
    each_character([&](std::size_t floor, Cell cell) { find_opening(floor, cell); });
    return std::move(layout_);
  }

 private:
  template <typename Visit>
  void each_character(Visit visit) const {
    for (std::size_t floor = 0; floor < plan_.floors.size(); ++floor) {
      const std::vector<std::string>& rows = plan_.floors[floor].rows;
      for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
          visit(floor, Cell(column, row));
        }
      }
    }
  }

  char at(std::size_t floor, Cell cell) const { return plan_.floors[floor].at(cell); }

  const OpeningKind* opening_kind(char c) const {
    const auto found = std::ranges::find(plan_.openings, c, &OpeningKind::glyph);
    return found == plan_.openings.end() ? nullptr : &*found;
  }
  bool is_wall(std::size_t floor, Cell cell) const {
    return at(floor, cell) == glyph::wall || opening_kind(at(floor, cell)) != nullptr;
  }
  bool is_inside(std::size_t floor, Cell cell) const {
    return at(floor, cell) != glyph::outside && !is_wall(floor, cell);
  }

  std::size_t owner(std::size_t floor, Cell cell) const {
    for (const std::size_t room : owners_[floor]) {
      const Chamber& chamber = layout_.chambers[room];
      if (cell.x > chamber.low.x && cell.x < chamber.high.x && cell.y > chamber.low.y &&
          cell.y < chamber.high.y) {
        return room;
      }
    }
    return nowhere;
  }

  void check_character(std::size_t floor, Cell cell) const {
    const char c = at(floor, cell);
    if (c == '\t') fail_at(plan_, floor, cell, "a tab has no set width; use spaces");
    if (c < ' ' || c > '~') fail_at(plan_, floor, cell, "a drawing takes only ASCII characters");
    if (is_inside(floor, cell) && c != glyph::floor && c != glyph::drop && !is_slope(c) &&
        !glyph::spells_key(c) &&
        std::ranges::find(plan_.symbols, c, &Symbol::glyph) == plan_.symbols.end()) {
      fail_at(plan_, floor, cell, fmt::format("no opening or symbol has the glyph '{}'", c));
    }
  }

  Chamber outline(std::size_t floor, Cell first) const {
    Chamber chamber{.low = first - 1, .high = first, .floor = floor, .y = plan_.floors[floor].y};
    while (is_inside(floor, {chamber.high.x, first.y})) ++chamber.high.x;
    while (is_inside(floor, {first.x, chamber.high.y})) ++chamber.high.y;
    each_cell({.low = chamber.low - 1, .high = chamber.high + 1}, [&](Cell cell) {
      const bool edge = cell.x == chamber.low.x || cell.x == chamber.high.x ||
                        cell.y == chamber.low.y || cell.y == chamber.high.y;
      if (edge && !is_wall(floor, cell)) {
        fail_at(plan_, floor, cell, "a wall is missing here: a room is a rectangle of '#'");
      }
      if (!edge && !is_inside(floor, cell)) {
        fail_at(plan_, floor, cell, "this is inside a room, where floor is '.' and no wall can be");
      }
    });
    return chamber;
  }

  void find_room(std::size_t floor, Cell first) {
    const Chamber chamber = outline(floor, first);
    std::string key;
    each_cell(chamber, [&](Cell cell) {
      if (glyph::spells_key(at(floor, cell))) key += at(floor, cell);
    });
    if (key.empty()) fail_at(plan_, floor, first, "this room needs its key in it, in capitals");
    const auto entry = std::ranges::find(plan_.rooms, key, &RoomEntry::key);
    if (entry == plan_.rooms.end()) {
      std::vector<std::string> keys;
      keys.reserve(plan_.rooms.size());
      for (const RoomEntry& room : plan_.rooms) keys.push_back(room.key);
      fail_at(plan_, floor, first, unknown_word("room key", key, keys));
    }
    const auto room = static_cast<std::size_t>(entry - plan_.rooms.begin());
    Chamber& known = layout_.chambers[room];
    if (drawn_[room]++ == 0) {
      known = chamber;
    } else if (known.floor + 1 != floor || known.low != chamber.low || known.high != chamber.high) {
      fail_at(plan_, floor, first,
              fmt::format("{} is drawn twice; only a ramp is, in one place on two floors", key));
    }
    owners_[floor].push_back(room);
  }

  void find_slope(std::size_t room) {
    Chamber& chamber = layout_.chambers[room];
    char arrow = 0;
    Cell low = chamber.high;
    Cell high = chamber.low;
    each_cell(chamber, [&](Cell cell) {
      const char c = at(chamber.floor, cell);
      if (!is_slope(c)) return;
      if (drawn_[room] == 1) {
        fail_at(plan_, chamber.floor, cell, "a ramp's room must be drawn on the floor above too");
      }
      if (arrow != 0 && c != arrow) {
        fail_at(plan_, chamber.floor, cell, "a ramp's arrows must all point one way, uphill");
      }
      arrow = c;
      low = glm::min(low, cell);
      high = glm::max(high, cell);
    });
    if (drawn_[room] == 1) return;
    if (arrow == 0) {
      fail_at(plan_, chamber.floor, chamber.low + 1,
              "a room on two floors needs arrows, ^ v < or >, that point up its ramp");
    }
    const int axis = arrow == '<' || arrow == '>' ? 0 : 1;
    Slope slope{axis, static_cast<float>(low[axis]) - 0.5F, static_cast<float>(high[axis]) + 0.5F,
                plan_.floors[chamber.floor + 1].y - chamber.y};
    if (low[axis] == chamber.low[axis] + 1 || high[axis] == chamber.high[axis] - 1) {
      fail_at(plan_, chamber.floor, low, "a ramp needs a landing at each end");
    }
    if (slope.head - slope.foot < 1.5F * slope.rise) {
      fail_at(plan_, chamber.floor, low,
              fmt::format("this ramp is too steep: it needs a length of {:.0f}",
                          std::ceil(1.5F * slope.rise)));
    }
    if (arrow == '<' || arrow == '^') std::swap(slope.foot, slope.head);
    chamber.slope = slope;
  }

  void find_drop(std::size_t room, Cell cell) {
    Chamber& chamber = layout_.chambers[room];
    const std::size_t under = chamber.floor == 0 ? nowhere : owner(chamber.floor - 1, cell);
    if (under == nowhere || drawn_[under] > 1 || drawn_[room] > 1 ||
        layout_.chambers[under].low != chamber.low ||
        layout_.chambers[under].high != chamber.high) {
      fail_at(plan_, chamber.floor, cell,
              "'~' needs a room with the same walls on the floor below");
    }
    chamber.below = under;
    layout_.chambers[under].open_above = true;
    layout_.chambers[under].ceiling = chamber.y - slab;
  }

  void find_heights(std::size_t room) {
    find_slope(room);
    Chamber& chamber = layout_.chambers[room];
    each_cell(chamber, [&](Cell cell) {
      if (!chamber.below && at(chamber.floor, cell) == glyph::drop) find_drop(room, cell);
    });
    if (chamber.open_above) return;
    const std::size_t top = chamber.floor + (chamber.slope ? 1 : 0);
    chamber.ceiling = plan_.floors[top].y + plan_.styles[plan_.rooms[room].style].height;
    if (top + 1 < plan_.floors.size()) {
      chamber.ceiling = std::min(chamber.ceiling, plan_.floors[top + 1].y - 2 * slab);
    }
  }

  void check_landing(const Opening& opening, std::size_t room, Cell cell) const {
    const Chamber& chamber = layout_.chambers[room];
    const bool level =
        chamber.floor_at(point_at(0, static_cast<float>(cell.x), static_cast<float>(cell.y), 0)) ==
        chamber.y + (opening.floor == chamber.floor ? 0 : chamber.slope->rise);
    if (!level || (opening.walkable() && at(opening.floor, cell) == glyph::drop)) {
      fail_at(plan_, opening.floor, cell, "an opening needs level floor on each side of it");
    }
  }

  void find_opening(std::size_t floor, Cell first) {
    const OpeningKind* const kind = opening_kind(at(floor, first));
    if (kind == nullptr) return;
    const int axis = is_inside(floor, first - step(1)) ? 0 : 1;
    const Cell side = step(across(axis));
    const auto rooms_at = [&](Cell cell) {
      return std::array{owner(floor, cell - side), owner(floor, cell + side)};
    };
    Opening opening{kind, rooms_at(first), floor, axis, static_cast<float>(first[across(axis)])};
    if (opening.rooms[0] == nowhere || opening.rooms[1] == nowhere) {
      fail_at(plan_, floor, first, "an opening needs a room on each side of it");
    }
    const auto continues = [&](Cell cell) {
      return at(floor, cell) == kind->glyph && rooms_at(cell) == opening.rooms;
    };
    if (continues(first - step(axis))) return;

    Cell end = first;
    for (; continues(end); end += step(axis)) {
      check_landing(opening, opening.rooms[0], end - side);
      check_landing(opening, opening.rooms[1], end + side);
    }
    opening.from = static_cast<float>(first[axis]) - (1 + kind->extra) / 2;
    opening.to = static_cast<float>(end[axis] - 1) + (1 + kind->extra) / 2;
    opening.bottom = plan_.floors[floor].y + kind->sill;
    opening.top = plan_.floors[floor].y + kind->top;
    for (const std::size_t room : opening.rooms) {
      const Chamber& chamber = layout_.chambers[room];
      opening.from = std::max(opening.from, static_cast<float>(chamber.low[axis]) + half_wall);
      opening.to = std::min(opening.to, static_cast<float>(chamber.high[axis]) - half_wall);
      opening.top = std::min(opening.top, std::max(chamber.ceiling, chamber.y + headroom));
    }
    opening.first = first;
    opening.cells = (end - first)[axis];
    add(opening);
  }

  void add(const Opening& opening) {
    const Cell first = opening.first;
    if (layout_.openings.size() == max_doors) {
      fail_at(plan_, opening.floor, first, fmt::format("the limit is {} openings", max_doors));
    }
    for (const std::size_t room : opening.rooms) {
      for (const std::size_t index : layout_.chambers[room].openings) {
        const Opening& other = layout_.openings[index];
        if (other.axis == opening.axis && other.line == opening.line && other.to > opening.from &&
            other.from < opening.to) {
          fail_at(plan_, opening.floor, first, "this opening needs more wall beside it");
        }
      }
      layout_.chambers[room].openings.push_back(layout_.openings.size());
    }
    layout_.openings.push_back(opening);
  }

  const Plan& plan_;
  Layout layout_;
  std::vector<int> drawn_;  // for each room, the number of floors that show it
  std::vector<std::vector<std::size_t>> owners_;  // the rooms on each floor
};

}  // namespace

glm::vec3 Chamber::middle() const {
  const glm::vec2 place = glm::vec2(low + high) / 2.0F;
  return {place.x, y, place.y};
}

float Chamber::floor_at(glm::vec3 point) const {
  if (!slope) return y;
  const float share = (flat(point)[slope->axis] - slope->foot) / (slope->head - slope->foot);
  return y + slope->rise * std::clamp(share, 0.0F, 1.0F);
}

std::array<Wall, 4> Chamber::walls() const {
  const glm::vec2 near(low);
  const glm::vec2 far(high);
  const glm::vec2 from = near + half_wall;
  const glm::vec2 to = far - half_wall;
  return {{{0, near.y, 1, from.x, to.x},
           {0, far.y, -1, from.x, to.x},
           {1, near.x, 1, from.y, to.y},
           {1, far.x, -1, from.y, to.y}}};
}

Layout survey(const Plan& plan) { return BatchRecorder(plan).run(); }

}  // namespace nightshift::levels::plan
