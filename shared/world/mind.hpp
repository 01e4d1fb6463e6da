// What Grinny's controller (a script or another program) is told, what it answers, and what a
// spectator is shown of both.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/entity_id.hpp"
#include "shared/world/geometry.hpp"
#include "shared/world/ticks.hpp"

namespace nightshift::inline world {

inline constexpr std::size_t max_why_bytes = 80;  // also of a mark's text
inline constexpr std::size_t max_marks = 64;
inline constexpr std::size_t max_script_error_bytes = 512;

// A player whom Grinny can make out now.
struct Prey {
  EntityId id = EntityId::none;
  glm::vec3 position{0};
  float yaw = 0;
  bool light = false;     // their beam shines
  glm::vec3 velocity{0};  // only in a controller's senses

  bool operator==(const Prey&) const = default;
};

namespace noise_kind {
inline constexpr std::string_view steps = "steps";
inline constexpr std::string_view beam = "beam";  // its glow, noticed from any side
inline constexpr std::string_view ball_pit = "ball_pit";
inline constexpr std::string_view rewind = "rewind";
inline constexpr std::string_view ball = "ball";  // a thrown one has landed
inline constexpr std::string_view breath = "breath";
inline constexpr std::string_view door = "door";
inline constexpr std::string_view wreckage = "wreckage";
inline constexpr std::string_view voice = "voice";
}  // namespace noise_kind

// Something that made itself known at a place and a time: a noise, or an event.
struct Noise {
  std::string kind;
  glm::vec3 position{0};
  Ticks tick{0};
  std::optional<glm::vec3> from;  // where a ball was thrown from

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

// A tape player, as the players see it too.
struct Machine {
  glm::vec3 position{0};
  float yaw = 0;
  std::string state;
  float progress = 0;

  bool operator==(const Machine&) const = default;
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

  // The rest is only in a controller's senses. Spectators learn it from the entities and events.
  std::string mode;
  std::string state;    // Grinny's
  float top_speed = 0;  // what full pace gives now
  float pressure = 0;   // the director's measure, from 0 to 1
  std::vector<Machine> machines;
  std::vector<glm::vec3> vents;
  std::vector<Noise> events;         // since the last plan
  std::vector<glm::vec3> furniture;  // the pieces that stand near Grinny

  bool operator==(const Senses&) const = default;
};

// Something that a controller draws for spectators.
struct Mark {
  enum class Shape : std::uint8_t { point, line, label };

  Shape shape = Shape::point;
  glm::vec3 at{0};
  glm::vec3 to{0};   // a line's other end
  std::string text;  // a label's; plain text

  bool operator==(const Mark&) const = default;
};

// A sound that Grinny can choose to make. Players get the event of the same name.
enum class Utterance : std::uint8_t { none, whisper, growl, laugh };
inline constexpr std::array<std::string_view, 4> utterance_names{"", "whisper", "growl", "laugh"};

// What Grinny can do to the nearest hideout, or piece of furniture, within its reach.
enum class Deed : std::uint8_t { none, search, topple };
inline constexpr std::array<std::string_view, 3> deed_names{"", "search", "topple"};

// What the controller asks for. A plan holds until the next plan, but a teleport and a sound are
// tried only once.
struct Plan {
  std::optional<glm::vec3> walk_to;
  float pace = 1;                         // the share of the speed that the rules allow
  std::optional<std::uint32_t> teleport;  // an index of Senses::haunts, from 0
  std::string why;                        // plain text for spectators, of up to max_why_bytes
  std::optional<glm::vec3> face;          // what to turn to, once there is nowhere to walk
  Utterance sound = Utterance::none;
  std::optional<std::uint32_t> vent;  // to come out of: an index of Senses::vents, from 0
  std::vector<Mark> marks;
  Deed deed = Deed::none;

  bool operator==(const Plan&) const = default;
};

// What came of the latest plan. No rule depends on it.
struct Thought {
  std::string why;
  std::vector<glm::vec3> path;  // the corners that lie ahead
  std::vector<Mark> marks;
  // Why the user's script was stopped. While this is not empty, the rest comes from the script that
  // took over.
  std::string error;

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
