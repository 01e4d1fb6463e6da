// The report sections that replace the usual maps and charts, in a mode that is played in rounds
// with a new place for each.
#pragma once

#include "tools/lab/report/batch_stats.hpp"
#include "tools/lab/report/fields.hpp"

namespace nightshift::lab {

struct RoundSections {
  void (*add_game)(const GameStats&, BatchStats&);
  LevelMap (*level_map)(std::span<const BatchStats>);
  Fields (*page_fields)(const LevelMap&, std::span<const BatchStats>);
  Fields (*card_fields)(const sim::Rules&, const LevelMap&, const GameStats&);
  // One game's result, as a sentence.
  std::string (*account)(const GameStats&);
};

}  // namespace nightshift::lab
