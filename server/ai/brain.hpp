// Grinny's controller. A script or an external program makes plans, and the brain steers Grinny to
// follow the current plan on every tick.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "server/ai/route.hpp"
#include "server/ai/script.hpp"
#include "server/sim/rules.hpp"

namespace nightshift::ai {

inline constexpr Ticks thinking_period{6};

// Where a server puts the script each time that its author saves it. Only the thread that runs the
// games may touch it.
struct ScriptSlot {
  std::shared_ptr<const CompiledScript> latest;
};

// The resources that a Brain is built from. Games share one copy.
struct BrainKit {
  NavMesh mesh;
  // The user's scripts, in order of preference. When a script fails, the next takes over for the
  // rest of the game.
  std::vector<CompiledScript> scripts;
  // The last resort: the mode's built-in scripts, one for each behaviour.
  std::vector<CompiledScript> built_in;
  // A script put in this slot takes over from those above, in every game, the next time Grinny
  // thinks.
  std::shared_ptr<ScriptSlot> edits = std::make_shared<ScriptSlot>();
};

// Throws BadInput if the script cannot be loaded in this level.
void try_script(const CompiledScript& script, const sim::Rules& rules, const NavMesh& mesh);

struct ScriptFailure {
  std::string cause;  // with its file and line
  Ticks tick{0};

  std::string text() const;
};

class Brain {
 public:
  // `kit` must outlive the brain.
  Brain(const BrainKit& kit, std::uint64_t seed);

  // What Grinny should try on the next tick.
  sim::Intent decide(const sim::Rules& rules, const sim::State& state);

  // Call this with each tick's events.
  void hear(std::span<const Event> events);
  // Those that Grinny has learnt of since the last plan.
  const std::vector<Noise>& news() const { return news_; }

  // Follows `plan` instead of the script's plans, until the next obey() or resume_script().
  void obey(const Plan& plan);
  void resume_script();

  // Reuses the memory of `thought`.
  void tell(Thought& thought) const;
  // Whether the last decision changed the plan.
  bool has_replanned() const { return replanned_; }

  // One for each script that has failed.
  const std::vector<ScriptFailure>& errors() const { return errors_; }
  // What scripts have printed since the last call, each line with its file, line number and tick.
  std::vector<std::string> take_printed() { return std::exchange(printed_, {}); }

 private:
  bool is_wakeful(const sim::Rules& rules, const sim::State& state) const;
  void replan(const sim::Rules& rules, const sim::State& state);
  void plan_route(const sim::Rules& rules, const sim::State& state, glm::vec3 goal);
  void think(const sim::Rules& rules, const sim::State& state);
  void drop_script(const CompiledScript& failed, std::string cause);
  void take_up_edit();
  void gather_printed();
  const CompiledScript* preferred_script(const sim::Rules& rules, const sim::State& state) const;

  const BrainKit& kit_;
  std::uint64_t seed_;
  std::shared_ptr<const CompiledScript> latest_edit_;
  std::vector<std::shared_ptr<const CompiledScript>> sound_edits_;  // oldest first
  std::size_t failed_kit_scripts_ = 0;
  std::unique_ptr<Script> script_;
  bool wants_news_ = false;
  std::vector<Noise> news_;
  Senses senses_;
  Plan plan_;
  std::optional<Plan> orders_;  // the plan from an external program
  Route route_;
  bool replanned_ = false;
  sim::GrinnyState planned_in_ = sim::GrinnyState::dormant;
  Ticks next_thought_{0};
  std::uint32_t teleports_ = 0;
  std::vector<ScriptFailure> errors_;
  std::string shown_error_;  // for spectators
  std::vector<std::string> printed_;
};

}  // namespace nightshift::ai
