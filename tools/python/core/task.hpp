// A task: everything that an environment's episodes share. It never changes.
#pragma once

#include "server/session/setup.hpp"
#include "shared/text/address.hpp"
#include "tools/lab/bots/bot_choice.hpp"
#include "tools/lab/modes/mode.hpp"
#include "tools/python/core/grinny_observer.hpp"
#include "tools/python/core/modes/mode.hpp"

namespace nightshift::gym {

struct TaskOptions {
  std::string mode;
  std::string level;
  std::vector<std::string> tuning;
  std::string script;
  std::map<std::string, std::string> params;
  std::map<std::string, std::string> choices;  // named as the lab's flags are, with no dashes
  std::optional<std::string> bot;  // with one, it is the player, and the agent is Grinny
  std::int64_t ticks_per_step = 4;
  std::int64_t max_ticks = 36'000;
  bool drawn = false;  // episodes keep what a map needs

  std::string server;  // if not empty, episodes are played there
  std::string session;
  bool real_time = false;  // on a server, a step takes as long as its ticks would
};

struct Task {
  // Throws BadInput.
  explicit Task(TaskOptions asked);

  TaskOptions options;
  const GymMode& mode;
  std::optional<sim::Choices> choices;
  std::shared_ptr<const session::Setup> setup;
  Scenery scenery;
  std::optional<lab::BotChoice> bot;
  std::optional<lab::FloorPlan> floor_plan;  // for the bot
  std::optional<Address> server;
  ActionNames actions;
  std::vector<std::string> observation_names;
};

}  // namespace nightshift::gym
