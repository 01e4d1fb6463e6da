#include "server/ai/brain.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "server/sim/ducts.hpp"
#include "server/sim/senses.hpp"

namespace nightshift::ai {
namespace {

// The throttle that Grinny keeps while its goal is behind it. Grinny therefore turns in a wide arc,
// which gives a player a chance to get away.
constexpr float turning_throttle = 0.35F;

sim::Intent steer(const sim::GrinnyTuning& tuning, const sim::Grinny& grinny, glm::vec3 target,
                  float pace) {
  const Body& body = grinny.body;
  const float yaw = bearing(body.position, target);
  const float error = std::abs(wrap_angle(yaw - body.yaw));
  const bool behind = error > pi / 2;
  // At any higher speed, Grinny's tightest turn would circle the target without reaching it.
  const float sideways = std::max(behind ? 1 : sine(error), 0.01F);
  const float limit = tuning.turn_rate * flat_distance(body.position, target) / (2 * sideways);
  const float throttle = std::min({limit / grinny.top_speed, behind ? turning_throttle : 1, pace});
  return {yaw, throttle};
}

}  // namespace

Brain::Brain(const BrainKit& kit, std::uint64_t seed) : kit_(kit), seed_(seed), route_(kit.mesh) {}

sim::Intent Brain::decide(const sim::Rules& rules, const sim::State& state) {
  const sim::Grinny& grinny = state.grinny;
  const bool jumped = std::exchange(teleports_, grinny.teleports) != grinny.teleports;
  const bool changed = std::exchange(planned_in_, grinny.state) != grinny.state;
  const bool walks =
      grinny.state == sim::GrinnyState::stalking || grinny.state == sim::GrinnyState::retreating;
  replanned_ = jumped || changed || (walks && state.tick >= next_thought_);
  if (replanned_) replan(rules, state);

  sim::Intent intent{.yaw = grinny.body.yaw};
  if (const auto target = route_.next(grinny.body.position))
    intent = steer(rules.tuning.grinny, grinny, *target, plan_.pace);
  if (const auto haunt = std::exchange(plan_.teleport, std::nullopt);
      haunt && *haunt < sim::max_haunts)
    intent.teleport = static_cast<sim::HauntId>(*haunt);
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

void Brain::replan(const sim::Rules& rules, const sim::State& state) {
  const sim::Grinny& grinny = state.grinny;
  next_thought_ = state.tick + thinking_period;
  if (grinny.state == sim::GrinnyState::retreating) {
    plan_ = {.walk_to = sim::vent_to_retreat_to(rules, grinny, state.players).at,
             .why = std::move(plan_.why)};  // reuses the string's memory
    plan_.why = "called off by the director";
  } else if (grinny.state != sim::GrinnyState::stalking) {
    plan_ = {};
  } else if (orders_) {
    plan_ = *orders_;
  } else {
    think(rules, state);
  }
  if (orders_) orders_->teleport.reset();
  route_.clear();
  if (plan_.walk_to) plan_route(rules, state, *plan_.walk_to);
}

void Brain::plan_route(const sim::Rules& rules, const sim::State& state, glm::vec3 goal) {
  if (rules.mode.find_route != nullptr)
    return rules.mode.find_route(rules, state, goal, route_.rewrite());
  const sim::Grinny& grinny = state.grinny;
  route_.plan(grinny.body.position, goal);
  // If the goal is inside or beyond a wall, Grinny stops as near as it can get, and does not keep
  // walking into the wall.
  const std::span<const glm::vec3> corners = route_.ahead();
  const glm::vec3 edge = corners.size() > 1 ? corners[corners.size() - 2] : grinny.body.position;
  const glm::vec3 waist(0, rules.tuning.grinny.physique.height / 2, 0);
  if (rules.solids.blocks_reach(edge + waist, corners.back() + waist, state.open_doors))
    route_.stop_short();
}

void Brain::think(const sim::Rules& rules, const sim::State& state) {
  sim::fill_senses(rules, state, senses_);
  take_up_edit();
  while (const CompiledScript* compiled = preferred_script(rules, state)) {
    try {
      if (!script_) script_ = std::make_unique<Script>(*compiled, seed_);
      script_->think(senses_, plan_);
      gather_printed();
      return;
    } catch (const ScriptError& error) {
      errors_.push_back(with_tick(error.what()));
      if (script_) gather_printed();
      script_.reset();
      if (sound_edits_.empty()) {
        ++failed_kit_scripts_;
      } else {
        sound_edits_.pop_back();
      }
    }
  }
  plan_ = {};
}

void Brain::take_up_edit() {
  if (latest_edit_ == kit_.edits->latest) return;
  latest_edit_ = kit_.edits->latest;
  // The previous edit is kept as a fallback, in case the new edit fails.
  if (sound_edits_.size() > 1) sound_edits_.erase(sound_edits_.begin());
  sound_edits_.push_back(latest_edit_);
  script_.reset();
}

void Brain::gather_printed() {
  for (const std::string& line : script_->take_printed()) printed_.push_back(with_tick(line));
}

const CompiledScript* Brain::preferred_script(const sim::Rules& rules,
                                              const sim::State& state) const {
  if (!sound_edits_.empty()) return sound_edits_.back().get();
  if (failed_kit_scripts_ < kit_.scripts.size()) return &kit_.scripts[failed_kit_scripts_];
  if (failed_kit_scripts_ > kit_.scripts.size() || kit_.built_in.empty()) return nullptr;
  return &kit_.built_in.at(rules.mode.behaviour != nullptr ? rules.mode.behaviour(state) : 0);
}

std::string Brain::with_tick(const std::string& line) const {
  return line + " (tick " + std::to_string(senses_.tick.count()) + ")";
}

}  // namespace nightshift::ai
