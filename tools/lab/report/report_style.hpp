// What a mode changes in a batch's report.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift::lab {

struct BatchStats;
struct GameStats;
struct Glimpse;
struct RoundSections;

struct ReportStyle {
  bool grinny_comes_and_goes = false;  // Grinny is away for much of a game
  bool survives_captures = false;      // the game goes on in the same place after a capture
  Ticks chart_step{12};
  // Adds the mode's own figures, on each tick. The view is a spectator's, and may be a little old.
  void (*observe)(const sim::State&, const View&, GameStats&,
                  Glimpse&) = [](const sim::State&, const View&, GameStats&, Glimpse&) {};
  const RoundSections* rounds = nullptr;
};

inline constexpr ReportStyle plain_report;

}  // namespace nightshift::lab
