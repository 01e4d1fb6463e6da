// Grinny's observations and actions. It is told what a script would be told, and answers with a
// script's plan.
#pragma once

#include "server/sim/rules.hpp"
#include "tools/python/core/controls.hpp"
#include "tools/python/core/scenery.hpp"

namespace nightshift::gym {

// The name of each part of an action, with the names of its choices.
using ActionNames = std::vector<std::pair<std::string, std::vector<std::string>>>;

ActionNames grinnys_actions(const sim::Rules& rules);

// For one game. The rules and the scenery must outlive it.
class GrinnyObserver {
 public:
  GrinnyObserver(const sim::Rules& rules, const Scenery& scenery)
      : rules_(rules), scenery_(scenery) {}

  void observe(const Senses& senses, Features& out);

  // `senses` are those of the last observation.
  Plan plan_for(Action action, const Senses& senses) const;

 private:
  void put_leads(const Senses& senses, const Pose& pose, Features& out) const;
  void put_fixtures(const Senses& senses, const Pose& pose, Features& out) const;

  const sim::Rules& rules_;
  const Scenery& scenery_;
  std::optional<Prey> prey_;  // as last sensed
  Ticks sensed_{0};
  std::optional<Noise> noise_;
};

}  // namespace nightshift::gym
