#include "shared/world/ways.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>
#include <tuple>

namespace nightshift::inline world {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr std::size_t max_waypoints = 1536;  // the tables grow with its square
constexpr float clearance = 0.3F;            // from a walker's side to a corner that it rounds
constexpr float floor_gap = 4.5F;            // between waypoints on open floor
constexpr float longest_link = 16;
constexpr float doorway_link = 1.5F;  // so that a doorway is entered squarely
constexpr float detour = 1.04F;       // a link is dropped if a detour is within this factor

const DoorSet& all_open() {
  static const DoorSet doors = DoorSet().set();
  return doors;
}

Level without_turnstiles(const Level& level) {
  Level open{.blocks = level.blocks};
  std::erase_if(open.blocks, [](const Block& block) { return block.kind == "turnstile"; });
  return open;
}

std::vector<Room> rooms_or_whole(const Level& level) {
  if (!level.rooms.empty()) return level.rooms;
  return {Room{.low = vec3(-max_level_extent), .high = vec3(max_level_extent)}};
}

bool holds(const Room& room, vec3 feet) {
  constexpr float slack = 0.01F;
  return feet.x > room.low.x - slack && feet.x < room.high.x + slack &&
         feet.z > room.low.z - slack && feet.z < room.high.z + slack &&
         feet.y > room.low.y - slack && feet.y < room.high.y - slack;
}

// The floor under a body's very middle, so that it is not lifted by a slope or a kerb beside it.
float floor_under(const Solids& solids, vec3 feet, Physique physique) {
  physique.radius = 0.01F;
  return solids.ground(feet, physique, all_open());
}

}  // namespace

Ways::Ways(const Level& level, const Physique& physique)
    : physique_(physique),
      solids_(without_turnstiles(level)),
      rooms_(rooms_or_whole(level)),
      members_(rooms_.size()) {
  for (const Marker& marker : level.markers) add_place(marker.at, 0.01F);
  for (const Block& block : level.blocks) {
    // In a building, markers stand at the openings, so the walls need no corner waypoints.
    const bool shell = block.kind == "floor" || block.kind == "ceiling" || block.door ||
                       (block.kind == "wall" && !level.rooms.empty());
    if (!shell) add_corners(block);
  }
  for (const Room& room : level.rooms) add_open_floor(room);
  if (places_.empty()) {
    places_.emplace_back(0);
    in_doorway_.push_back(false);
  }

  Links links(places_.size());
  for (const auto& members : members_) link_room(members, links);
  // Nobody should be sent to a gap behind the furniture.
  for (auto& members : members_) {
    const auto alone = [&](std::uint16_t point) { return links[point].empty(); };
    if (!std::ranges::all_of(members, alone)) std::erase_if(members, alone);
  }
  find_routes(links);
}

// Adds a waypoint, unless the graph is full, no body could stand there, or another waypoint is
// within `apart`.
void Ways::add_place(vec3 near, float apart) {
  const vec3 feet(near.x, floor_under(solids_, near, physique_), near.z);
  if (places_.size() == max_waypoints || near.y - feet.y > physique_.height ||
      solids_.overlaps(feet, physique_, all_open()) ||
      std::ranges::any_of(places_,
                          [&](vec3 other) { return glm::distance(other, feet) < apart; })) {
    return;
  }
  int rooms = 0;
  for (std::size_t room = 0; room < rooms_.size(); ++room) {
    if (!holds(rooms_[room], feet)) continue;
    members_[room].push_back(static_cast<std::uint16_t>(places_.size()));
    ++rooms;
  }
  if (rooms == 0) return;
  places_.push_back(feet);
  in_doorway_.push_back(rooms > 1);
}

void Ways::add_corners(const Block& block) {
  const vec2 front = heading(block.yaw);
  const vec2 reach = flat(block.size) / 2.0F + physique_.radius + clearance;
  for (const vec2 corner : {vec2(-1, -1), vec2(-1, 1), vec2(1, -1), vec2(1, 1)}) {
    const vec2 offset =
        vec2(-front.y, front.x) * (corner.x * reach.x) + front * (corner.y * reach.y);
    add_place(block.at + vec3(offset.x, 0, offset.y), clearance);
  }
}

void Ways::add_open_floor(const Room& room) {
  const vec2 size = flat(room.high - room.low);
  const int columns = std::max(static_cast<int>(std::lround(size.x / floor_gap)), 1);
  const int rows = std::max(static_cast<int>(std::lround(size.y / floor_gap)), 1);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const vec2 offset = size * (vec2(column, row) + 0.5F) / vec2(columns, rows);
      add_place(room.low + vec3(offset.x, 0, offset.y), floor_gap / 3);
    }
  }
}

bool Ways::runs_straight(vec3 from, vec3 to, float radius) const {
  Physique body = physique_;
  body.radius = radius;
  // A kerb may be stepped onto or off, but not walked across.
  const float unevenness = std::clamp(std::abs(to.y - from.y), 0.1F, physique_.step_height);
  const int strides = static_cast<int>(flat_distance(from, to) / std::max(radius, 0.1F)) + 1;
  for (int stride = 1; stride < strides; ++stride) {
    const vec3 feet =
        from + (to - from) * (static_cast<float>(stride) / static_cast<float>(strides));
    if (solids_.overlaps(feet, body, all_open()) ||
        std::abs(floor_under(solids_, feet, body) - feet.y) > unevenness) {
      return false;
    }
  }
  return true;
}

// Shortest pairs first, so that a long link is tried only if short ones do not already serve.
void Ways::link_room(const std::vector<std::uint16_t>& members, Links& links) const {
  const std::size_t count = members.size();
  std::vector<std::tuple<float, std::uint16_t, std::uint16_t>> pairs;
  for (std::size_t a = 0; a < count; ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const vec3 from = places_[members[a]];
      const vec3 to = places_[members[b]];
      const float length = glm::distance(from, to);
      const bool doorway = in_doorway_[members[a]] || in_doorway_[members[b]];
      const bool climbs = std::abs(from.y - to.y) > physique_.height;
      if (doorway ? length < doorway_link : climbs || length < longest_link) {
        pairs.emplace_back(length, a, b);
      }
    }
  }
  std::ranges::sort(pairs);

  Links nearby(count);
  std::vector<float> known(count * count, infinity);
  for (const auto& [length, a, b] : pairs) {
    float best = infinity;
    for (const Link& link : nearby[a])
      best = std::min(best, link.length + known[link.to * count + b]);
    if (best > length * detour &&
        runs_straight(places_[members[a]], places_[members[b]], physique_.radius)) {
      best = length;
      nearby[a].push_back({b, length});
      nearby[b].push_back({a, length});
      links[members[a]].push_back({members[b], length});
      links[members[b]].push_back({members[a], length});
    }
    known[a * count + b] = known[b * count + a] = best;
  }
}

// Dijkstra's algorithm, run from each destination. Ties are broken by waypoint number, so routes
// are deterministic.
void Ways::find_routes(const Links& links) {
  const std::size_t count = places_.size();
  next_.resize(count * count);
  distances_.assign(count * count, infinity);
  using Arrival = std::pair<float, std::uint16_t>;
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> frontier;
  for (std::size_t goal = 0; goal < count; ++goal) {
    const std::size_t row = goal * count;
    for (std::size_t start = 0; start < count; ++start) {
      next_[row + start] = static_cast<Waypoint>(start);
    }
    distances_[row + goal] = 0;
    frontier.emplace(0, goal);
    while (!frontier.empty()) {
      const auto [distance, point] = frontier.top();
      frontier.pop();
      if (distance > distances_[row + point]) continue;
      for (const Link& link : links[point]) {
        if (distance + link.length >= distances_[row + link.to]) continue;
        distances_[row + link.to] = distance + link.length;
        next_[row + link.to] = Waypoint{point};
        frontier.emplace(distance + link.length, link.to);
      }
    }
  }
}

Waypoint Ways::nearest(vec3 feet) const {
  using Candidate = std::pair<float, std::uint16_t>;
  const std::vector<std::uint16_t>& members = members_[room_at(rooms_, feet)];
  const auto closest_after = [&](Candidate last) {
    Candidate best{infinity, 0};
    for (const std::uint16_t point : members) {
      const vec3 gap = places_[point] - feet;
      const Candidate candidate{glm::dot(gap, gap), point};
      if (candidate < best && candidate > last) best = candidate;
    }
    return best;
  };
  constexpr int tries = 8;
  const Candidate closest = closest_after({-1, 0});
  // The caller's body may be thinner than the graph's walkers, and pressed against a wall.
  const float radius = 0.75F * physique_.radius;
  Candidate candidate = closest;
  for (int tried = 0; tried < tries && candidate.first < max_level_extent * max_level_extent;
       ++tried) {
    if (runs_straight(feet, places_[candidate.second], radius)) return Waypoint{candidate.second};
    candidate = closest_after(candidate);
  }
  return Waypoint{closest.second};
}

Waypoint Ways::next(Waypoint from, Waypoint to) const {
  return next_[static_cast<std::size_t>(to) * size() + static_cast<std::size_t>(from)];
}

float Ways::distance(Waypoint from, Waypoint to) const {
  return distances_[static_cast<std::size_t>(to) * size() + static_cast<std::size_t>(from)];
}

std::vector<vec3> Ways::way_into(std::size_t room, vec3 feet) const {
  const Waypoint start = nearest(feet);
  Course course{start, start};
  float least = infinity;
  for (const std::uint16_t member : members_[room]) {
    const float length = distance(start, Waypoint{member});
    if (in_doorway_[member] || length >= least) continue;
    least = length;
    course.last = Waypoint{member};
  }
  if (least == infinity) return {};
  std::vector<vec3> corners;
  for (; course.next; course.pass_waypoint(*this)) {
    const vec3 corner = place(*course.next);
    if (corners.size() == 1 && runs_straight(feet, corner, physique_.radius / 2)) corners.clear();
    corners.push_back(corner);
  }
  return corners;
}

}  // namespace nightshift::inline world
