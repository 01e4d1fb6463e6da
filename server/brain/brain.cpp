#include "server/brain/brain.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "server/sim/ducts.hpp"
#include "server/sim/senses.hpp"

namespace nightshift {
namespace {

// The pace that it keeps with its goal behind it. It swings wide, which is a player's chance.
constexpr float turning_throttle = 0.35F;

Intent steer(const GrinnyTuning& tuning, const Grinny& grinny, glm::vec3 target, float pace) {
  const Body& body = grinny.body;
  const float yaw = bearing(body.position, target);
  const float error = std::abs(wrap_angle(yaw - body.yaw));
  const bool behind = error > pi / 2;
  // Any faster than this, and the tightest turn that it can make would circle the target.
  const float sideways = std::max(behind ? 1 : sine(error), 0.01F);
  const float limit = tuning.turn_rate * flat_distance(body.position, target) / (2 * sideways);
  const float throttle = std::min({limit / grinny.top_speed, behind ? turning_throttle : 1, pace});
  return {yaw, throttle};
}

}  // namespace

Brain::Brain(const BrainKit& kit, std::uint64_t seed) : kit_(kit), seed_(seed), route_(kit.mesh) {}

Intent Brain::decide(const Rules& rules, const State& state) {
  const Grinny& grinny = state.grinny;
  const bool jumped = std::exchange(teleports_, grinny.teleports) != grinny.teleports;
  const bool changed = std::exchange(planned_in_, grinny.state) != grinny.state;
  const bool walks =
      grinny.state == GrinnyState::stalking || grinny.state == GrinnyState::retreating;
  replanned_ = jumped || changed || (walks && state.tick >= next_thought_);
  if (replanned_) replan(rules, state);

  Intent intent{.yaw = grinny.body.yaw};
  if (const auto target = route_.next(grinny.body.position))
    intent = steer(rules.tuning.grinny, grinny, *target, plan_.pace);
  if (const auto haunt = std::exchange(plan_.teleport, std::nullopt); haunt && *haunt < max_haunts)
    intent.teleport = static_cast<HauntId>(*haunt);
  return intent;
}

void Brain::obey(const Plan& plan) {
  orders_ = plan;
  next_thought_ = Ticks(0);
}

void Brain::resume_script() {
  orders_.reset();
  next_thought_ = Ticks(0);
}

void Brain::tell(Thought& thought) const {
  thought.why = plan_.why;
  thought.path.assign(route_.ahead().begin(), route_.ahead().end());
}

void Brain::replan(const Rules& rules, const State& state) {
  const Grinny& grinny = state.grinny;
  next_thought_ = state.tick + thinking_period;
  if (grinny.state == GrinnyState::retreating) {
    plan_ = {.walk_to = vent_to_retreat_to(rules, grinny, state.players).at,
             .why = "called off by the director"};
  } else if (grinny.state != GrinnyState::stalking) {
    plan_ = {};
  } else if (orders_) {
    plan_ = *orders_;
  } else {
    think(rules, state);
  }
  if (orders_) orders_->teleport.reset();
  route_.clear();
  if (plan_.walk_to) route_.plan(grinny.body.position, *plan_.walk_to);
}

void Brain::think(const Rules& rules, const State& state) {
  fill_senses(rules, state, senses_);
  while (errors_.size() < kit_.scripts.size()) {
    try {
      if (!script_) script_ = std::make_unique<Script>(kit_.scripts[errors_.size()], seed_);
      script_->think(senses_, plan_);
      return;
    } catch (const ScriptError& error) {
      errors_.push_back(error.what() + (" (tick " + std::to_string(state.tick.count()) + ")"));
      script_.reset();
    }
  }
  plan_ = {};
}

}  // namespace nightshift
