#include "shared/levels/plan/signs.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>

#include "shared/levels/plan/shell.hpp"
#include "shared/levels/plan/wall_space.hpp"

namespace nightshift::levels::plan {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr std::size_t max_destinations = 5;
constexpr float board_gap = 9;  // along a passage
constexpr float line_height = 0.21F;

std::string in_capitals(std::string text) {
  for (char& c : text) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return text;
}

// The walking distance from each opening to the room `goal`, by thoroughfares where possible.
std::vector<float> distances_to(const Plan& plan, const Layout& layout, std::size_t goal) {
  std::vector<float> distances(layout.openings.size(), infinity);
  std::queue<std::size_t> improved;
  const auto offer = [&](std::size_t opening, float distance) {
    if (!layout.openings[opening].walkable() || distance >= distances[opening]) return;
    distances[opening] = distance;
    improved.push(opening);
  };
  for (const std::size_t opening : layout.chambers[goal].openings) offer(opening, 0);
  for (; !improved.empty(); improved.pop()) {
    const std::size_t from = improved.front();
    for (const std::size_t room : layout.openings[from].rooms) {
      const float toll = is_thoroughfare(plan.rooms[room]) ? 0 : 10;
      for (const std::size_t to : layout.chambers[room].openings) {
        offer(to, distances[from] + toll +
                      glm::distance(layout.openings[from].middle(), layout.openings[to].middle()));
      }
    }
  }
  return distances;
}

}  // namespace

Signwriter::Signwriter(const Plan& plan, const Layout& layout) : plan_(&plan), layout_(&layout) {
  for (std::size_t room = 0; room < plan.rooms.size(); ++room) {
    if (plan.rooms[room].signpost.empty() || destinations_.size() == max_destinations) continue;
    destinations_.push_back({room, distances_to(plan, layout, room)});
  }
}

std::string Signwriter::directions(std::size_t room, const Wall& wall, float along) const {
  const glm::vec3 here = wall.point(along, layout_->chambers[room].y);
  // Rightwards as seen by someone who faces the wall.
  const float rightwards = wall.axis == 0 ? wall.inward : -wall.inward;
  std::string text;
  for (const Destination& destination : destinations_) {
    float shortest = infinity;
    float offset = 0;
    for (const std::size_t index : layout_->chambers[room].openings) {
      const glm::vec3 exit = layout_->openings[index].middle();
      const float walk = glm::distance(here, exit) + destination.distances[index];
      if (walk >= shortest) continue;
      shortest = walk;
      offset = (flat(exit)[wall.axis] - along) * rightwards;
    }
    const std::string& name = plan_->rooms[destination.room].signpost;
    if (destination.room == room || std::abs(offset) < 0.5F ||
        text.size() + name.size() + 2 > max_level_text_bytes) {
      continue;
    }
    text += (text.empty() ? "" : "|") + in_capitals(offset < 0 ? "<" + name : name + ">");
  }
  return text;
}

bool Signwriter::put_up_board(std::size_t room, float near, Level& level) const {
  const Chamber& chamber = layout_->chambers[room];
  for (const float offset : {2.0F, -2.0F, 3.2F, -3.2F}) {
    for (const Wall& wall : chamber.walls()) {
      if (wall.axis != chamber.long_axis()) continue;
      const std::string text = directions(room, wall, near + offset);
      const float height = line_height * static_cast<float>(std::ranges::count(text, '|') + 1);
      const Block board{.kind = "plate",
                        .at = {0, 1.75F - height / 2, 0},
                        .size = {1.5F, height, 0.02F},
                        .text = text};
      if (!text.empty() && hang(board, *layout_, chamber, wall, near + offset, level)) return true;
    }
  }
  return false;
}

void Signwriter::sign(std::size_t room, Level& level) const {
  const Chamber& chamber = layout_->chambers[room];
  std::vector<float> boards;
  for (const std::size_t index : chamber.openings) {
    const Opening& opening = layout_->openings[index];
    if (!opening.walkable()) continue;
    const std::array walls = chamber.walls();
    const Wall& wall =
        *std::ranges::find_if(walls, [&](const Wall& side) { return opening.in(side); });
    const std::string& name = plan_->rooms[opening.beyond(room)].name;
    const float width = std::min(0.25F + 0.115F * static_cast<float>(name.size()), 2.2F);
    level.decor.push_back({.kind = "plate",
                           .at = wall.point((opening.from + opening.to) / 2, opening.top + 0.1F),
                           .size = {width, 0.28F, 0.02F},
                           .yaw = wall.yaw(),
                           .text = in_capitals(name)});

    const float place = flat(opening.middle())[chamber.long_axis()];
    const auto is_near = [&](float board) { return std::abs(board - place) < board_gap; };
    if (is_thoroughfare(plan_->rooms[room]) && !chamber.slope &&
        std::ranges::none_of(boards, is_near) && put_up_board(room, place, level)) {
      boards.push_back(place);
    }
  }
}

}  // namespace nightshift::levels::plan
