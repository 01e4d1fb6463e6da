#include "shared/levels/plan/sight_lines.hpp"

#include <algorithm>
#include <bitset>

namespace nightshift::levels::plan {
namespace {

using glm::vec2;

// The work allowed for each room. A room that needs more is assumed to see all the other rooms.
constexpr std::int64_t budget = 400'000;

// Follows chains of openings out of one room, for as long as a line passes through them all.
class Search {
 public:
  Search(const Layout& layout, std::size_t from) : layout_(layout) { enter(from); }

  bool sees(std::size_t room) const { return left_ < 0 || seen_[room]; }

 private:
  // Whether the line from `a` to `b` has each opening's jambs on their proper sides.
  bool parts_jambs(vec2 a, vec2 b) const {
    for (std::size_t index = 0; index < jambs_.size(); ++index) {
      const vec2 offset = jambs_[index] - a;
      const float side = (b.x - a.x) * offset.y - (b.y - a.y) * offset.x;
      if ((index % 2 == 0 ? side : -side) > 1e-3F) return false;
    }
    return true;
  }

  // If any line passes through all the openings, it can be slid until it touches two jambs.
  bool has_line() {
    left_ -= static_cast<std::int64_t>(jambs_.size() * jambs_.size());
    return std::ranges::any_of(jambs_, [&](vec2 a) {
      return std::ranges::any_of(jambs_, [&](vec2 b) { return a != b && parts_jambs(a, b); });
    });
  }

  // NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than there are rooms.
  void enter(std::size_t room) {
    if (on_path_[room] || --left_ < 0) return;
    seen_[room] = true;
    on_path_[room] = true;
    const Chamber& chamber = layout_.chambers[room];
    if (chamber.below) enter(*chamber.below);
    for (std::size_t other = 0; chamber.open_above && other < layout_.chambers.size(); ++other) {
      if (layout_.chambers[other].below == room) enter(other);
    }
    for (const std::size_t index : chamber.openings) {
      const Opening& opening = layout_.openings[index];
      const vec2 from = flat(point_at(opening.axis, opening.from, opening.line, 0));
      const vec2 to = flat(point_at(opening.axis, opening.to, opening.line, 0));
      const bool from_is_left = (opening.rooms[0] == room) == (opening.axis == 1);
      jambs_.push_back(from_is_left ? from : to);
      jambs_.push_back(from_is_left ? to : from);
      if (left_ >= 0 && !on_path_[opening.beyond(room)] && has_line()) enter(opening.beyond(room));
      jambs_.resize(jambs_.size() - 2);
    }
    on_path_[room] = false;
  }

  const Layout& layout_;
  std::vector<vec2> jambs_;  // left and right, in turn
  std::bitset<max_rooms> seen_;
  std::bitset<max_rooms> on_path_;
  std::int64_t left_ = budget;
};

}  // namespace

std::vector<std::vector<std::uint32_t>> rooms_in_sight(const Layout& layout) {
  const std::size_t count = layout.chambers.size();
  std::vector<std::vector<std::uint32_t>> in_sight(count);
  for (std::size_t room = 0; room < count; ++room) {
    const Search search(layout, room);
    for (std::uint32_t other = 0; other < count; ++other) {
      if (other != room && search.sees(other)) in_sight[room].push_back(other);
    }
  }
  return in_sight;
}

}  // namespace nightshift::levels::plan
