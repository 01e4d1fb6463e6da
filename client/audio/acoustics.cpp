#include "client/audio/acoustics.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/ext/vector_int3.hpp>

#include "client/scene/door_blocks.hpp"

namespace nightshift::audio {
namespace {

constexpr std::size_t max_openings = 256;
constexpr int max_probes = 64;  // along each side of a wall
constexpr float thickest_wall = 1.3F;
constexpr float probe_height = 1.4F;
constexpr float openings_apart = 3;

struct Loss {
  float gain;
  float treble;
};
constexpr Loss doorway{0.8F, 0.55F};
constexpr Loss shut_door{0.4F, 0.08F};
constexpr Loss wall{0.2F, 0.02F};
constexpr Loss obstacle{0.9F, 0.6F};  // within a room
constexpr Loss partition{0.45F, 0.08F};
// A longer path crosses more walls, so sound through walls halves in gain every this many metres.
constexpr float wall_halving_distance = 7;

}  // namespace

Acoustics::Acoustics(const Level& level) : rooms_(level.rooms) {
  if (rooms_.empty() && level.blocks.empty()) return;
  solids_.emplace(level);
  furniture_ = scene::furniture_in(level);
  for (std::size_t one = 0; one < rooms_.size(); ++one) {
    for (std::size_t other = 0; other < one && openings_.size() < max_openings; ++other)
      join(one, other);
  }
}

// A level does not list its openings, so they are found by probing the wall or floor between rooms.
void Acoustics::join(std::size_t one, std::size_t other) {
  const glm::vec3 low = glm::max(rooms_[one].low, rooms_[other].low);
  const glm::vec3 high = glm::min(rooms_[one].high, rooms_[other].high);
  const glm::vec3 overlap = high - low;
  int axis = 0;  // the axis that passes through the wall
  for (int next = 1; next < 3; ++next) {
    if (overlap[next] < overlap[axis]) axis = next;
  }
  if (overlap[axis] < -thickest_wall || overlap[(axis + 1) % 3] < 0.5F ||
      overlap[(axis + 2) % 3] < 0.5F)
    return;

  const float spacing = axis == 1 ? openings_apart : 0.5F;
  const glm::ivec3 counts(glm::clamp(overlap / spacing, 1.0F, static_cast<float>(max_probes)));
  glm::vec3 across(0);
  across[axis] = std::abs(overlap[axis]) / 2 + 0.3F;
  const DoorSet all_open = DoorSet().set();
  for (int probe = 0; probe < counts.x * counts.z; ++probe) {
    const glm::vec3 share = (glm::vec3(glm::ivec3(probe % counts.x, 0, probe / counts.x)) + 0.5F) /
                            glm::vec3(counts.x, 1, counts.z);
    glm::vec3 at = low + overlap * share;
    if (axis != 1) at.y = low.y + std::min(probe_height, overlap.y / 2);
    if (!solids_->blocks_sight(at - across, at + across, all_open)) add_opening({at, {one, other}});
  }
}

void Acoustics::add_opening(Opening opening) {
  const std::vector<glm::vec3>& sills = solids_->doorways();
  const glm::vec3 lift(0, probe_height, 0);
  float least = openings_apart / 2;
  const glm::vec3 probe = opening.at;
  for (std::size_t door = 0; door < sills.size(); ++door) {
    if (furniture_[door] || glm::distance(sills[door] + lift, probe) >= least) continue;
    least = glm::distance(sills[door] + lift, probe);
    opening.at = sills[door] + lift;
    opening.door = door;
  }
  const auto repeats = [&](const Opening& known) {
    return known.rooms == opening.rooms && known.door == opening.door &&
           glm::distance(known.at, opening.at) < openings_apart;
  };
  if (openings_.size() < max_openings && std::ranges::none_of(openings_, repeats))
    openings_.push_back(opening);
}

void Acoustics::listen_from(glm::vec3 ear, const DoorSet& open_doors) {
  ear_ = ear;
  open_doors_ = open_doors;
  if (rooms_.empty()) return;
  room_ = room_of(ear);
  const auto touches = [](const Opening& opening, std::size_t room) {
    return opening.rooms[0] == room || opening.rooms[1] == room;
  };
  std::vector<Opening*> unsettled;
  for (Opening& opening : openings_) {
    opening.way = {};
    if (touches(opening, room_)) improve(opening, {.gain = 1, .first = opening.at}, ear);
    unsettled.push_back(&opening);
  }
  // Dijkstra's algorithm, settling the opening with the loudest path first.
  while (!unsettled.empty()) {
    std::iter_swap(std::ranges::max_element(unsettled, {},
                                            [](const Opening* one) { return one->way.strength(); }),
                   unsettled.end() - 1);
    const Opening& from = *unsettled.back();
    unsettled.pop_back();
    for (Opening* next : unsettled) {
      if (touches(*next, from.rooms[0]) || touches(*next, from.rooms[1]))
        improve(*next, from.way, from.at);
    }
  }
}

void Acoustics::improve(Opening& opening, Way way, glm::vec3 from) const {
  const Loss loss = opening.door && !open_doors_[*opening.door] ? shut_door : doorway;
  way.length += glm::distance(from, opening.at);
  way.gain *= loss.gain;
  way.treble *= loss.treble;
  if (way.strength() > opening.way.strength()) opening.way = way;
}

Route Acoustics::route_from(glm::vec3 source) const {
  const float distance = glm::distance(source, ear_);
  if (rooms_.empty() || !std::isfinite(distance)) return {};
  // A sound in a doorway comes from the door, so it is heard unmuffled from both sides.
  const bool at_hand = std::ranges::any_of(openings_, [&](const Opening& opening) {
    return opening.door && glm::distance(opening.at, source) < 0.6F &&
           (opening.rooms[0] == room_ || opening.rooms[1] == room_);
  });
  if (at_hand || !solids_->blocks_sight(ear_, source + glm::vec3(0, 0.1F, 0), open_doors_))
    return {};
  const std::size_t room = room_of(source);
  if (room == room_) return {.gain = obstacle.gain, .treble = obstacle.treble};

  Way best{distance, wall.gain * std::exp2(-distance / wall_halving_distance), wall.treble, source};
  for (const Opening& opening : openings_) {
    if (opening.rooms[0] != room && opening.rooms[1] != room) continue;
    Way way = opening.way;
    way.length += glm::distance(opening.at, source);
    if (way.strength() > best.strength()) best = way;
  }
  // The sound seems to come from the direction of the first opening, at the path's full length.
  const glm::vec3 towards = best.first - ear_;
  const glm::vec3 seeming = ear_ + towards * (best.length / std::max(glm::length(towards), 0.01F));
  return {seeming - source, best.gain, best.treble};
}

Route Acoustics::route_of_speech(glm::vec3 mouth) const {
  if (!rooms_.empty()) return route_from(mouth);
  if (!solids_ || !solids_->blocks_reach(ear_, mouth, open_doors_)) return {};
  return {.gain = partition.gain, .treble = partition.treble};
}

// `room_at` expects a position at foot level, and tests the point half a metre above it.
std::size_t Acoustics::room_of(glm::vec3 point) const {
  return room_at(rooms_, point - glm::vec3(0, 0.45F, 0));
}

}  // namespace nightshift::audio
