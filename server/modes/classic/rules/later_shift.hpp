// What the shifts after the first add to Classic: hidden tapes, dying lamps and other deaths.
#pragma once

#include "server/sim/rules.hpp"
#include "shared/modes/classic/kinds.hpp"

namespace nightshift::classic {

struct ShiftTuning {
  Ticks grace{0};
  float speed = 0;  // Grinny's while unseen, before the first tape
  sim::PaceTuning pace;
  sim::FlickerTuning flicker;
};

struct LaterShifts {
  std::vector<std::string> footage;  // the piece that each shift earns, from the first
  int tapes_at_once = 0;
  float tape_distance = 0;    // the least from a new tape to a player, or to another tape
  float grinny_distance = 0;  // the least from Grinny's start to a spawn
  sim::GrowlTuning growl;
  std::array<ShiftTuning, classic_shifts - 1> shifts;  // from the second
};

// The first shift has no such state, so its hashes do not depend on any of this.
struct LaterShift {
  std::uint32_t number = 0;
  std::vector<glm::vec3> tapes;  // those that have been hidden so far, collected or not
  std::uint32_t dead_lamps = 0;  // a bit for each
  Ticks stared_at{0};
  sim::BySeat<sim::Warning> warnings;
  sim::BySeat<DeathKind> deaths{};

  const ShiftTuning& tuning(const sim::Rules& rules) const {
    return rules.tuning.part<LaterShifts>().shifts.at(number - 2);
  }
};

// Null on the first shift.
inline LaterShift* later_shift(sim::State& state) {
  return std::any_cast<LaterShift>(&state.mode_state.value);
}
inline const LaterShift* later_shift(const sim::State& state) {
  return std::any_cast<LaterShift>(&state.mode_state.value);
}

// Hides the first tapes and places Grinny, by the seed. Does nothing unless `number` is a later
// shift's.
void begin_shift(const sim::Rules& rules, sim::State& state, std::uint32_t number);

// Hides another tape for each that has been taken, until all have been hidden. The tape player that
// is nearest to it gives the players a hint.
void hide_tapes(const sim::Rules& rules, LaterShift& shift, sim::State& state,
                const sim::EventSink& events);

// Kills the living lamp that is nearest to each tape that has been taken on this tick.
void blow_lamps(const sim::Rules& rules, LaterShift& shift, const sim::EventSink& events);

// Chooses the death of each player who has just been caught, from where and how that happened.
void choose_deaths(const sim::Rules& rules, LaterShift& shift, const sim::State& state);

}  // namespace nightshift::classic
