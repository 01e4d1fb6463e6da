// What Overtime adds to the state.
#pragma once

#include "server/modes/overtime/rules/tuning.hpp"
#include "server/sim/state.hpp"

namespace nightshift::overtime {

enum class TapeStage : std::uint8_t { awaited, hidden, carried, loaded, rewinding };

// The one tape that is in play, from its hiding place to the end of its rewinding.
struct Errand {
  TapeStage stage = TapeStage::awaited;
  Ticks since{0};
  glm::vec3 position{0};
  std::size_t tape_player = 0;  // the tape player that is calling, or that holds the tape
  sim::Seat hand{0};            // the player who is carrying or rewinding the tape
  Ticks wound{0};
  std::bitset<sim::max_tapes> used_places;

  std::optional<sim::Seat> rewinder() const {
    return stage == TapeStage::rewinding ? std::optional(hand) : std::nullopt;
  }
};

struct Ball {
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  glm::vec3 from{0};
  Ticks thrown{0};
  std::optional<Ticks> landed;
  bool found = false;  // by Grinny
};

// What gave a player away, in the order of the names in giveaway.cpp.
enum class Cause : std::uint8_t {
  too_near,
  light,
  steps,
  ball_pit,
  rewind,
  door,
  wreckage,
  thrown_balls,
  circling,
  staring,
  flat_battery,
  seen_hiding,
  breath,
  same_hideout,
  lingering,
  voice,
};

// What Overtime keeps for each player.
struct Watchman {
  bool use_held = false;  // on the last tick
  bool throw_held = false;

  std::size_t hideout = 0;  // while the player is hidden; afterwards, the last
  std::optional<Ticks> hid_at;
  bool practises = false;  // the hideout was entered in the lesson, so Grinny learns nothing of it
  float breath = 1;
  bool winded = false;  // after a gasp, the breath cannot be held until it has partly come back

  int balls = 0;
  int throws = 0;
  std::optional<Ball> ball;  // the last that was thrown

  Cause cause = Cause::too_near;  // why Grinny is after the player, or would find them
  std::optional<Ticks> noticed_at;
  bool caught = false;
};

enum class ChoreKind : std::uint8_t { searching, toppling, forcing };

// Something that Grinny stands still to do. Meanwhile it catches nobody.
struct Chore {
  ChoreKind kind = ChoreKind::searching;
  std::size_t target = 0;  // a hideout's number, or a door's
  Ticks began{0};
  Ticks ends{0};
};

enum class LessonStep : std::uint8_t { light, creep, hiding, breath, done };

struct Lesson {
  LessonStep step = LessonStep::done;
  Ticks practised{0};
};

struct OvertimeState {
  sim::BySeat<sim::Battery> batteries;
  Errand errand;
  sim::BySeat<sim::Overheard> overheard;
  sim::BySeat<sim::Warning> warnings;
  Ticks stared_at{0};  // builds while Grinny is seen, and wears off while it is not
  sim::Director director;
  Ticks chase_ends{0};  // Grinny may run until then, because it has seen a player
  bool woke = false;    // Grinny has begun its first hunt

  sim::BySeat<Watchman> watchmen;
  std::vector<Ticks> spoilt_until;  // for each hideout
  DoorSet locked;
  DoorSet latched;
  DoorSet broken;
  std::optional<Chore> chore;
  std::optional<Ticks> toppled_at;
  std::uint32_t lamp_pattern = 0;
  Lesson lesson;
};

void prepare_state(sim::State& state);

inline OvertimeState& state_of(sim::State& state) {
  return std::any_cast<OvertimeState&>(state.mode_state.value);
}
inline const OvertimeState& state_of(const sim::State& state) {
  return std::any_cast<const OvertimeState&>(state.mode_state.value);
}

}  // namespace nightshift::overtime
