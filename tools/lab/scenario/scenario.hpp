// A test of Grinny: scenes to start from, what the players do, and what is expected to happen.
#pragma once

#include "tools/bots/bot.hpp"
#include "tools/lab/scenario/expectation.hpp"
#include "tools/lab/scenario/limits.hpp"
#include "tools/lab/scenario/scene.hpp"

namespace nightshift::scenarios {

// A scripted player's controls, from one time until their next cue.
struct Cue {
  Ticks time{0};
  Input input;
  std::optional<Facing> facing;  // with none, they face as the scene set them
};

struct Scenario {
  std::string file;  // as errors should give it
  std::string name;
  std::uint64_t first_seed = 0;
  std::uint64_t seeds = 1;
  Ticks duration{0};
  std::size_t players = 1;
  std::vector<Scene> scenes;  // each is played with every seed
  BySeat<std::vector<Cue>> cues;
  std::string bot;  // plays those who have no cues; with none, they stand still
  std::optional<FloorPlan> floor_plan;
  std::vector<Expectation> expectations;
};

}  // namespace nightshift::scenarios
