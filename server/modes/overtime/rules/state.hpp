// What Overtime adds to the state and to the tuning.
#pragma once

#include "server/sim/state.hpp"

namespace nightshift::overtime {

struct TapeTuning {
  int count = 0;
  Ticks delay{0};
  float min_distance = 0;
  Ticks rewind_time{0};
  float rewind_reach = 0;
  float rewind_angle = 0;
};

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

struct OvertimeState {
  sim::BySeat<sim::Battery> batteries;
  Errand errand;
  sim::BySeat<sim::Overheard> overheard;
  sim::BySeat<sim::Warning> warnings;
  Ticks stared_at{0};  // builds while Grinny is seen, and wears off while it is not
  sim::Director director;
};

void prepare_state(sim::State& state);

inline OvertimeState& state_of(sim::State& state) {
  return std::any_cast<OvertimeState&>(state.mode_state.value);
}
inline const OvertimeState& state_of(const sim::State& state) {
  return std::any_cast<const OvertimeState&>(state.mode_state.value);
}

}  // namespace nightshift::overtime
