#include "server/brain/brain.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace nightshift {
namespace {

// The pace that it keeps with its goal behind it. It swings wide, which is a player's chance.
constexpr float turning_throttle = 0.35F;

Intent steer(const GrinnyTuning& tuning, const Body& body, glm::vec3 target) {
  const float yaw = bearing(body.position, target);
  const float error = std::abs(wrap_angle(yaw - body.yaw));
  const bool behind = error > pi / 2;
  // Any faster than this, and the tightest turn that it can make would circle the target.
  const float sideways = std::max(behind ? 1 : sine(error), 0.01F);
  const float limit = tuning.turn_rate * flat_distance(body.position, target) / (2 * sideways);
  const float throttle = std::min(limit / tuning.physique.speed, behind ? turning_throttle : 1);
  return {yaw, throttle};
}

}  // namespace

Brain::Brain(const BrainKit& kit, std::uint64_t seed) : kit_(kit), seed_(seed), route_(kit.mesh) {}

Intent Brain::decide(const Rules& rules, const State& state) {
  const Grinny& grinny = state.grinny;
  Intent intent{.yaw = grinny.body.yaw};
  if (grinny.state != GrinnyState::stalking) return intent;

  std::optional<HauntId> teleport;
  const bool jumped = std::exchange(teleports_, grinny.teleports) != grinny.teleports;
  if (jumped || state.tick >= next_thought_) {
    next_thought_ = state.tick + thinking_period;
    const Plan plan = think(rules, state);
    teleport = plan.teleport;
    route_.clear();
    if (plan.walk_to) route_.plan(grinny.body.position, *plan.walk_to);
  }
  if (const auto target = route_.next(grinny.body.position)) {
    intent = steer(rules.tuning.grinny, grinny.body, *target);
  }
  intent.teleport = teleport;
  return intent;
}

Plan Brain::think(const Rules& rules, const State& state) {
  while (errors_.size() < kit_.scripts.size()) {
    try {
      if (!script_) script_ = std::make_unique<Script>(kit_.scripts[errors_.size()], seed_);
      return script_->think(rules, state);
    } catch (const ScriptError& error) {
      errors_.push_back(error.what() + (" (tick " + std::to_string(state.tick.count()) + ")"));
      script_.reset();
    }
  }
  return {};
}

}  // namespace nightshift
