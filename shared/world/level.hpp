// A level's data. The same description is used for drawing, collision, sight and pathfinding.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "shared/world/geometry.hpp"

namespace nightshift::inline world {

// Limits on any level, whether it comes from a file, a server or a replay.
inline constexpr float max_level_extent = 200;  // metres from the origin
inline constexpr float max_zone_radius = 10;
inline constexpr std::size_t max_level_parts = 4096;  // in each list
inline constexpr std::size_t max_level_text_bytes = 256;
inline constexpr std::size_t max_doors = 512;
inline constexpr std::size_t max_rooms = 255;

// Which doors stand open. Doors are numbered in the order of their blocks.
using DoorSet = std::bitset<max_doors>;

// A box, rotated about the vertical axis. At yaw 0 its width lies along x and its front faces
// north.
struct Block {
  std::string kind;   // what it looks like, such as `wall` or `shelf`
  glm::vec3 at{0};    // the middle of its underside
  glm::vec3 size{0};  // width, height, depth
  float yaw = 0;
  bool ramp = false;   // its top rises from nothing at the back to full height at the front
  bool opaque = true;  // it blocks sight as well as bodies
  bool door = false;   // it blocks nothing while open
  std::string text;    // what is written on it

  bool operator==(const Block&) const = default;
};

// Decor that is there only from one shift to another. In a campaign, each night is a shift.
struct ShiftDecor {
  Block block;
  std::uint32_t first = 0;
  std::uint32_t last = 0;

  bool operator==(const ShiftDecor&) const = default;
};

struct Lamp {
  std::string kind;
  glm::vec3 at{0};
  float yaw = 0;
  glm::vec3 colour{1};      // linear red, green and blue; its length is the lamp's strength
  float flicker = 0;        // from 0, steady, to 1, failing
  std::uint32_t first = 0;  // it is dark before this shift

  bool operator==(const Lamp&) const = default;
};

// A round patch of floor that is walked through, such as the ball pit.
struct Zone {
  std::string kind;
  glm::vec3 at{0};
  float radius = 0;

  bool operator==(const Zone&) const = default;
};

// A point to which a mode gives a meaning, such as `player`, `tape` or `haunt`.
struct Marker {
  std::string kind;
  glm::vec3 at{0};
  float yaw = 0;

  bool operator==(const Marker&) const = default;
};

// A named box of space. Rooms do not overlap, and together they cover every place to stand.
struct Room {
  std::string kind;  // what it is for, such as `office` or `bay`
  std::string name;  // as on its signs; no two are alike
  glm::vec3 low{0};  // `low.y` is its lowest floor
  glm::vec3 high{0};
  std::vector<std::uint32_t> in_sight;  // other rooms visible from here, with every door open

  bool operator==(const Room&) const = default;
};

struct Level {
  std::string name;
  float sight = 0;            // darkness hides all that is farther away than this
  std::vector<Block> blocks;  // these stop bodies
  std::vector<Block> decor;   // these are only drawn
  std::vector<Lamp> lamps;
  std::vector<Zone> zones;
  std::vector<Room> rooms;      // empty if the level is not divided into rooms
  std::vector<Marker> markers;  // stay on the server: a client's copy has none
  std::vector<ShiftDecor> shift_decor;

  bool operator==(const Level&) const = default;
};

// The index of the room that contains a body's feet, or else of the nearest room. `rooms` must not
// be empty.
std::size_t room_at(const std::vector<Room>& rooms, glm::vec3 feet);

}  // namespace nightshift::inline world
