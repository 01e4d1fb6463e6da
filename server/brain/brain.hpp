// Grinny's controller: a script or another program makes plans, and this steers on every tick.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/brain/route.hpp"
#include "server/brain/script.hpp"
#include "server/sim/rules.hpp"

namespace nightshift {

inline constexpr Ticks thinking_period{6};

// What brains are made from. Games share one copy.
struct BrainKit {
  NavMesh mesh;
  // In order of preference: when one fails, the next takes over for the rest of the game.
  std::vector<CompiledScript> scripts;
};

class Brain {
 public:
  // The kit must outlive it.
  Brain(const BrainKit& kit, std::uint64_t seed);

  // What Grinny should try on the next tick.
  Intent decide(const Rules& rules, const State& state);

  // Follows this plan in place of the script's, until the next or until resume_script().
  void obey(const Plan& plan);
  void resume_script();

  // Reuses the memory of `thought`.
  void tell(Thought& thought) const;
  // Whether the last decision changed the plan.
  bool has_replanned() const { return replanned_; }

  // One line for each script that has failed, with its file, line and tick.
  const std::vector<std::string>& errors() const { return errors_; }

 private:
  void replan(const Rules& rules, const State& state);
  void think(const Rules& rules, const State& state);

  const BrainKit& kit_;
  std::uint64_t seed_;
  std::unique_ptr<Script> script_;
  Senses senses_;
  Plan plan_;
  std::optional<Plan> orders_;  // another program's
  Route route_;
  bool replanned_ = false;
  GrinnyState planned_in_ = GrinnyState::dormant;
  Ticks next_thought_{0};
  std::uint32_t teleports_ = 0;
  std::vector<std::string> errors_;
};

}  // namespace nightshift
