// The report's stats for each round of a game of Funhouse.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/modes/funhouse/hex_grid.hpp"
#include "tools/lab/report/game_stats.hpp"

namespace nightshift::funhouse {
struct MazeState;
}

namespace nightshift::lab {

// The player has the first seat, and a rival the second.
enum class Role : std::uint8_t { player, rival, grinny, nobody };

struct FlashFired {
  Ticks tick{0};
  Role by = Role::player;
  glm::vec3 lens{0};
  float yaw = 0;
  hex_grid::Swings swings{};
  bool hit = false;
};

struct MazeRound {
  Ticks began{0};
  Ticks ended{0};  // when its verdict was reached; or, if it has no cause, the latest tick
  std::size_t rings = 0;
  std::size_t open_rings = 0;            // at its end
  DoorSet doors;                         // at its start
  std::optional<Ticks> first_encounter;  // from its start
  std::string cause;                     // of its verdict; empty if the game timed out first
  Role winner = Role::nobody;
  bool heard = false;  // Grinny won it by hiding its face
  std::vector<FlashFired> flashes;

  Ticks length() const { return ended - began; }
  std::size_t misses() const {
    return static_cast<std::size_t>(std::ranges::count(flashes, false, &FlashFired::hit));
  }
  // Whether a flash had its subject in the frame, but after its photographer had lost.
  bool came_late(const FlashFired& flash) const {
    return flash.hit && winner != flash.by && winner != Role::nobody;
  }
};

struct MazeGameStats {
  std::vector<MazeRound> rounds;
  bool duel = false;
};

inline const MazeGameStats& maze_stats(const GameStats& stats) {
  return std::any_cast<const MazeGameStats&>(stats.mode_stats);
}

// Updates `rounds`. Call this with the state on every tick.
void follow_rounds(const funhouse::MazeState& own, Ticks tick, std::vector<MazeRound>& rounds);

// As in "Grinny was photographed". `duel` says that there is a rival.
std::string outcome_of(const MazeRound& round, bool duel);

}  // namespace nightshift::lab
