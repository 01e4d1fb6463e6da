// A scenario is a test of a game: scenes to start from, what the players do, and what is expected
// to happen.
#pragma once

#include "tools/lab/bots/bot_choice.hpp"
#include "tools/lab/scenario/expectation.hpp"
#include "tools/lab/scenario/guide.hpp"
#include "tools/lab/scenario/limits.hpp"
#include "tools/lab/scenario/scene.hpp"

namespace nightshift::lab::scenarios {

// A change in a scripted player's controls, and what the player does at that moment. A cue plays
// after the previous cue, no earlier than `time`, and `wait` after `when` first holds.
struct Cue {
  std::size_t line = 0;
  Ticks time{0};
  std::optional<Condition> when;
  Ticks wait{0};

  Input input;  // all but its yaw and pitch
  bool talk = false;
  std::optional<Facing> facing;
  std::optional<float> pitch;
  bool press = false;  // `use` is down for one tick
  bool shove = false;  // likewise
  bool flash = false;
  bool throw_ball = false;
  Ticks shown{0};  // what was on the screen at the flash; 0 for the newest tick
  std::vector<std::string> operations;     // the sandbox's
  std::string choice;                      // an interaction's kind, and any of its option or label
  std::optional<Destination> destination;  // to walk to; the next cue waits for the arrival
};

struct Scenario {
  std::string file;  // as errors should give it
  std::string name;
  std::uint64_t first_seed = 0;
  std::uint64_t seeds = 1;
  float pass_rate = 1;  // the share of its games that must pass
  Ticks duration{0};
  Scope scope;
  std::vector<Scene> scenes;  // each is played with every seed
  sim::BySeat<std::vector<Cue>> cues;
  std::optional<BotChoice> bot;  // plays the seats with no cues; with none, they stand still
  std::optional<FloorPlan> floor_plan;
  ai::NavMesh walking_mesh;  // for the player's body; made only if a guide needs it
  std::vector<Expectation> expectations;
};

}  // namespace nightshift::lab::scenarios
