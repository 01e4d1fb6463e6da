// All that changes in a game: plain data, to be copied and hashed.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "shared/world/random.hpp"
#include "shared/world/view.hpp"

namespace nightshift {

inline constexpr std::size_t max_players = 4;
inline constexpr std::size_t max_tapes = 64;
inline constexpr std::size_t max_haunts = 64;

enum class Seat : std::uint8_t {};
enum class HauntId : std::uint8_t {};

constexpr std::size_t index_of(Seat seat) { return static_cast<std::size_t>(seat); }
constexpr std::size_t index_of(HauntId haunt) { return static_cast<std::size_t>(haunt); }

inline constexpr std::array<Seat, max_players> all_seats{Seat{0}, Seat{1}, Seat{2}, Seat{3}};

// Entity ids follow from the state, and are the same in every game.
constexpr EntityId player_entity(Seat seat) { return EntityId(1 + index_of(seat)); }
inline constexpr EntityId grinny_entity{5};
inline constexpr EntityId exit_entity{6};
constexpr EntityId tape_entity(std::size_t tape) { return EntityId(7 + tape); }

enum class Fate : std::uint8_t { vacant, alive, caught, lost, escaped };

struct Flashlight {
  bool on = true;
  bool shining = true;
  Ticks fails{0};  // the next flicker, or the one in progress
  Ticks recovers{0};
};

struct Player {
  Fate fate = Fate::vacant;
  Ticks since{0};  // when the fate began
  Body body;
  Input input;
  bool waiting = false;  // for a late input; the body holds still until it comes
  Flashlight flashlight;
};

using Players = std::array<Player, max_players>;

// What Grinny's controller asks for. The rules grant as much as they allow.
struct Intent {
  float yaw = 0;       // the way to turn
  float throttle = 0;  // the share of its speed, from 0 to 1
  std::optional<HauntId> teleport;

  bool operator==(const Intent&) const = default;
};

enum class GrinnyState : std::uint8_t { dormant, stalking, attacking };

struct Grinny {
  GrinnyState state = GrinnyState::dormant;
  Ticks since{0};  // when the state began
  Body body;
  Intent intent;
  bool seen = false;
  Ticks unseen_for{0};
  Ticks rested_at{0};  // when the last teleport's cooldown ends
  Ticks next_whisper{0};
  std::uint32_t teleports = 0;
  bool has_caught = false;
};

struct Progress {
  std::bitset<max_tapes> collected;
  bool exit_open = false;
};

// When a field is added here, add it to state_hash() too.
struct State {
  Ticks tick{0};
  Phase phase = Phase::playing;
  bool paused = false;
  Random random;
  Players players;
  Grinny grinny;
  Progress progress;
  DoorSet open_doors;
};

using Events = std::vector<Event>;

// Where a system reports what happens on this tick.
struct Happenings {
  Ticks now;
  Events& events;

  void report(std::string_view kind, EntityId entity, glm::vec3 position,
              std::uint32_t count = 0) const {
    events.push_back({now, std::string(kind), entity, position, count});
  }
};

}  // namespace nightshift
