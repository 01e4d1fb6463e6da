// What Grinny's controller (a script or another program) is told, what it answers, and what a
// spectator is shown of both.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/entity_id.hpp"
#include "shared/world/geometry.hpp"
#include "shared/world/ticks.hpp"

namespace nightshift::inline world {

inline constexpr std::size_t max_why_bytes = 80;

// A player whom Grinny can make out now.
struct Prey {
  EntityId id = EntityId::none;
  glm::vec3 position{0};
  float yaw = 0;
  bool light = false;  // their beam shines

  bool operator==(const Prey&) const = default;
};

namespace noise_kind {
inline constexpr std::string_view steps = "steps";
inline constexpr std::string_view beam = "beam";  // its glow, noticed from any side
inline constexpr std::string_view ball_pit = "ball_pit";
inline constexpr std::string_view rewind = "rewind";
}  // namespace noise_kind

struct Noise {
  std::string kind;
  glm::vec3 position{0};
  Ticks tick{0};

  bool operator==(const Noise&) const = default;
};

struct Haunt {
  glm::vec3 position{0};
  bool allowed = false;  // a teleport there would be granted now

  bool operator==(const Haunt&) const = default;
};

// From the director: on that tick, a player was somewhere in this circle.
struct Hint {
  glm::vec3 position{0};
  float radius = 0;
  Ticks tick{0};

  bool operator==(const Hint&) const = default;
};

struct Senses {
  Ticks tick{0};
  std::uint32_t tapes = 0;  // how many are done
  glm::vec3 position{0};
  float yaw = 0;
  bool seen = false;
  std::vector<Prey> players;
  std::vector<Noise> noises;
  std::vector<Haunt> haunts;
  std::optional<Hint> hint;
  // In a maze: the centre of Grinny's cell, followed by the centre of each cell that a door leads
  // to from there.
  std::vector<glm::vec3> cells;

  bool operator==(const Senses&) const = default;
};

// What the controller asks for. A plan holds until the next plan, but a teleport is tried only
// once.
struct Plan {
  std::optional<glm::vec3> walk_to;
  float pace = 1;                         // the share of the speed that the rules allow
  std::optional<std::uint32_t> teleport;  // an index of Senses::haunts, from 0
  std::string why;                        // plain text for spectators, of up to max_why_bytes

  bool operator==(const Plan&) const = default;
};

// What came of the latest plan. No rule depends on it.
struct Thought {
  std::string why;
  std::vector<glm::vec3> path;  // the corners that lie ahead

  bool operator==(const Thought&) const = default;
};

namespace director_mood {
inline constexpr std::string_view build_up = "build_up";
inline constexpr std::string_view retreat = "retreat";
inline constexpr std::string_view lull = "lull";
}  // namespace director_mood

struct Mind {
  Senses senses;
  Thought thought;
  std::string director;  // the director's mood; empty in a mode with no director
  float pressure = 0;    // from 0 to 1: the director's measure, or else the greatest threat

  bool operator==(const Mind&) const = default;
};

}  // namespace nightshift::inline world
