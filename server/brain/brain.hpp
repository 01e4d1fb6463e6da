// Grinny's controller: a script decides a few times a second, and this steers on every tick.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/brain/route.hpp"
#include "server/brain/script.hpp"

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

  // One line for each script that has failed, with its file, line and tick.
  const std::vector<std::string>& errors() const { return errors_; }

 private:
  Plan think(const Rules& rules, const State& state);

  const BrainKit& kit_;
  std::uint64_t seed_;
  std::unique_ptr<Script> script_;
  Route route_;
  Ticks next_thought_{0};
  std::uint32_t teleports_ = 0;
  std::vector<std::string> errors_;
};

}  // namespace nightshift
