#include "server/ai/brain.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "server/ai/approach.hpp"
#include "server/ai/grinnys_world.hpp"
#include "server/sim/ducts.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/step.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::ai {
namespace {

// The throttle that Grinny keeps while its goal is behind it. Grinny therefore turns in a wide arc,
// which gives a player a chance to get away.
constexpr float turning_throttle = 0.35F;

constexpr std::size_t most_news = 32;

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

std::string with_tick(const std::string& line, Ticks tick) {
  return line + " (tick " + std::to_string(tick.count()) + ")";
}

// Replays get shared, and spectators may be strangers, so they are not told the script's folder.
std::string without_folder(std::string error, const std::string& folder) {
  for (std::size_t at = 0; !folder.empty() && (at = error.find(folder, at)) != std::string::npos;)
    error.erase(at, folder.size());
  return plain_text(error, max_script_error_bytes);
}

}  // namespace

void try_script(const CompiledScript& script, const sim::Rules& rules, const NavMesh& mesh) {
  if (script.api == 1) return;  // it cannot ask about the level
  const sim::State state = sim::start(rules, 0);
  const Senses senses{.position = state.grinny.body.position};
  const PathFinder finder(mesh);
  try_loading(script, GrinnysWorld(rules, state, senses, finder).get());
}

std::string ScriptFailure::text() const { return with_tick(cause, tick); }

Brain::Brain(const BrainKit& kit, std::uint64_t seed) : kit_(kit), seed_(seed), route_(kit.mesh) {}

sim::Intent Brain::decide(const sim::Rules& rules, const sim::State& state) {
  const sim::Grinny& grinny = state.grinny;
  const bool jumped = std::exchange(teleports_, grinny.teleports) != grinny.teleports;
  const bool changed = std::exchange(planned_in_, grinny.state) != grinny.state;
  const bool walks =
      grinny.state == sim::GrinnyState::stalking || grinny.state == sim::GrinnyState::retreating;
  replanned_ =
      jumped || changed || (state.tick >= next_thought_ && (walks || is_wakeful(rules, state)));
  if (replanned_) replan(rules, state);

  sim::Intent intent{.yaw = grinny.body.yaw};
  if (const auto target = route_.next(grinny.body.position))
    intent = steer(rules.tuning.grinny, grinny, *target, plan_.pace);
  else if (plan_.face && flat_distance(grinny.body.position, *plan_.face) > 0)
    intent.yaw = bearing(grinny.body.position, *plan_.face);
  intent.sound = std::exchange(plan_.sound, Utterance::none);
  intent.deed = plan_.deed;
  if (plan_.vent && *plan_.vent < sim::max_fixtures)
    intent.vent = static_cast<sim::VentId>(*plan_.vent);
  if (const auto haunt = std::exchange(plan_.teleport, std::nullopt);
      haunt && *haunt < sim::max_haunts)
    intent.teleport = static_cast<sim::HauntId>(*haunt);
  return intent;
}

void Brain::hear(std::span<const Event> events) {
  if (!wants_news_) return;
  for (const Event& event : events) {
    // A copy that is placed for one player's ears would show where that player is.
    if (!sim::reaches_grinny(event) || !event.is_for(EntityId::none)) continue;
    if (news_.size() == most_news) news_.erase(news_.begin());
    news_.push_back({event.kind, event.position, event.tick});
  }
}

void Brain::obey(const Plan& plan) {
  orders_ = plan;
  wants_news_ = true;
  news_.clear();
  next_thought_ = Ticks(0);
}

void Brain::resume_script() {
  orders_.reset();
  next_thought_ = Ticks(0);
}

void Brain::tell(Thought& thought) const {
  thought.why = plan_.why;
  thought.path.assign(route_.ahead().begin(), route_.ahead().end());
  thought.marks = plan_.marks;
  thought.error = orders_ ? "" : shown_error_;
}

// Whether there is a controller that plans even while Grinny cannot follow it. A script has to be
// loaded before that is known.
bool Brain::is_wakeful(const sim::Rules& rules, const sim::State& state) const {
  if (state.grinny.state == sim::GrinnyState::attacking) return false;
  if (orders_) return next_thought_ == Ticks(0);
  if (latest_edit_ != kit_.edits->latest) return true;
  if (script_) return script_->always_thinks();
  const CompiledScript* script = preferred_script(rules, state);
  return script != nullptr && script->api >= 2;
}

void Brain::replan(const sim::Rules& rules, const sim::State& state) {
  const sim::Grinny& grinny = state.grinny;
  const bool stalks = grinny.state == sim::GrinnyState::stalking;
  if (!stalks) plan_.marks.clear();
  if (rules.mode.barred_doors != nullptr) route_.bar(rules.mode.barred_doors(rules, state));
  if (orders_) {
    if (stalks) plan_ = *orders_;
    plan_.vent = orders_->vent;
    plan_.marks = orders_->marks;
    orders_->teleport.reset();
    orders_->sound = Utterance::none;
  } else if (stalks || is_wakeful(rules, state)) {
    think(rules, state);
  }
  next_thought_ = state.tick + thinking_period;
  if (!stalks) {
    plan_ = {.why = std::move(plan_.why), .vent = plan_.vent, .marks = std::move(plan_.marks)};
    plan_.why.clear();  // the string's memory is kept
    if (grinny.state == sim::GrinnyState::retreating) {
      plan_.walk_to = sim::vent_to_retreat_to(rules, grinny, state.players).at;
      plan_.why = "called off by the director";
    }
  }
  route_.clear();
  if (plan_.walk_to) plan_route(rules, state, *plan_.walk_to);
}

void Brain::plan_route(const sim::Rules& rules, const sim::State& state, glm::vec3 goal) {
  if (rules.mode.find_route != nullptr)
    return rules.mode.find_route(rules, state, goal, route_.rewrite());
  plan_approach(route_, rules, state.grinny.body.position, goal, state.open_doors);
}

void Brain::think(const sim::Rules& rules, const sim::State& state) {
  sim::fill_senses(rules, state, senses_);
  take_up_edit();
  const GrinnysWorld world(rules, state, senses_, route_.finder());
  while (const CompiledScript* compiled = preferred_script(rules, state)) {
    wants_news_ = compiled->api >= 2;
    const bool stalks = state.grinny.state == sim::GrinnyState::stalking;
    if (!stalks && compiled->api == 1) return;
    try {
      if (!script_) script_ = std::make_unique<Script>(*compiled, seed_, world.get());
      if (!stalks && !script_->always_thinks()) return;
      if (wants_news_ && senses_.mode.empty()) {
        sim::complete_senses(rules, state, senses_);
        senses_.events.swap(news_);
      }
      script_->think(senses_, plan_, world.get());
      return gather_printed();
    } catch (const ScriptError& error) {
      drop_script(*compiled, error.what());
    }
  }
  plan_ = {};
}

void Brain::drop_script(const CompiledScript& failed, std::string cause) {
  errors_.push_back({std::move(cause), senses_.tick});
  shown_error_ = without_folder(errors_.back().text(), failed.folder());
  if (script_) gather_printed();
  script_.reset();
  if (sound_edits_.empty()) {
    ++failed_kit_scripts_;
  } else {
    sound_edits_.pop_back();
  }
}

void Brain::take_up_edit() {
  if (latest_edit_ == kit_.edits->latest) return;
  latest_edit_ = kit_.edits->latest;
  script_.reset();
  shown_error_.clear();
  // The previous edit is kept as a fallback, in case the new edit fails.
  if (sound_edits_.size() > 1) sound_edits_.erase(sound_edits_.begin());
  sound_edits_.push_back(latest_edit_);
}

void Brain::gather_printed() {
  for (const std::string& line : script_->take_printed())
    printed_.push_back(with_tick(line, senses_.tick));
}

const CompiledScript* Brain::preferred_script(const sim::Rules& rules,
                                              const sim::State& state) const {
  if (!sound_edits_.empty()) return sound_edits_.back().get();
  if (failed_kit_scripts_ < kit_.scripts.size()) return &kit_.scripts[failed_kit_scripts_];
  if (failed_kit_scripts_ > kit_.scripts.size() || kit_.built_in.empty()) return nullptr;
  return &kit_.built_in.at(rules.mode.behaviour != nullptr ? rules.mode.behaviour(state) : 0);
}

}  // namespace nightshift::ai
