#include "tools/bots/searcher.hpp"

#include <limits>

#include "tools/bots/evasion.hpp"

namespace nightshift {
namespace {

constexpr std::uint64_t bot_random_stream = 2;
constexpr Ticks decision_period{6};
constexpr Ticks memory_of_grinny = std::chrono::seconds(2);
// A lookout that has not been seen in this time cannot be reached.
constexpr Ticks lookout_patience = std::chrono::seconds(20);

// A lookout counts as searched only from near enough to see a tape beside it.
constexpr float search_range = Awareness::tape_range - 2;
constexpr float underfoot = 1;

// The beam swings from side to side as it walks.
constexpr float sweep_angle = 0.6F;
constexpr float sweep_rate = 4;  // rad/s

// With Grinny this near it looks back for half of the time, and so still finds what lies ahead.
constexpr float staring_range = 4;
constexpr Ticks stare_time{45};
// How many metres farther away a goal seems, for each metre that Grinny is nearer to it.
constexpr float guarded_goal_cost = 2;

}  // namespace

Searcher::Searcher(const FloorPlan& plan, Temper temper, std::uint64_t seed)
    : plan_(plan),
      temper_(temper),
      awareness_(plan, random_stream(seed, bot_random_stream)),
      route_(plan.mesh) {}

Input Searcher::play(const View& view, std::span<const Event> events) {
  const Entity& self = *find_entity(view, view.self->entity);
  awareness_.observe(view, self, events);
  if (view.tick >= next_decision_) decide(view, self);

  const std::optional<glm::vec3> next = route_.next(self.position);
  const glm::vec2 direction =
      dodge_.value_or(next ? direction_to(self.position, *next) : glm::vec2(0));
  const float sweep = sweep_angle * sine(sweep_rate * static_cast<float>(to_seconds(view.tick)));
  float look = (next ? bearing(self.position, *next) : self.yaw + 1) + sweep;
  if (danger_ && flat_distance(self.position, *danger_) < staring_range &&
      view.tick / stare_time % 2 == 0) {
    look = bearing(self.position, *danger_);
  }
  return hands_.act(view.tick, self, direction, look);
}

void Searcher::decide(const View& view, const Entity& self) {
  next_decision_ = view.tick + decision_period;
  const std::optional<Sighting>& grinny = awareness_.grinny();
  danger_.reset();
  if (temper_ == Temper::careful && awareness_.hunted() && grinny &&
      view.tick - grinny->tick < memory_of_grinny) {
    danger_ = expected_position(*grinny, self.position, view.tick);
  }

  cross_off_lookouts(view, self);
  route_.clear();
  const std::optional<glm::vec3> goal = choose_goal(self.position);
  if (goal) route_.plan(self.position, *goal);

  dodge_.reset();
  if (!danger_ || !goal) return;
  const glm::vec3 next = route_.next(self.position).value_or(*goal);
  const Errand errand{direction_to(self.position, next), *goal, awareness_.exit().has_value()};
  dodge_ = dodge(plan_, view.open_doors, self.position, errand, *danger_);
}

void Searcher::cross_off_lookouts(const View& view, const Entity& self) {
  if (lookout_ && view.tick > lookout_deadline_) std::erase(unsearched_, *lookout_);
  std::erase_if(unsearched_, [&](glm::vec3 point) {
    return glm::distance(point, self.position) < underfoot ||
           awareness_.can_make_out(view, self, point + glm::vec3(0, 0.4F, 0), search_range);
  });
  if (unsearched_.empty()) unsearched_ = plan_.lookouts;
  const std::optional<glm::vec3> best = nearest(unsearched_, self.position);
  if (best != lookout_) lookout_deadline_ = view.tick + lookout_patience;
  lookout_ = best;
}

std::optional<glm::vec3> Searcher::choose_goal(glm::vec3 from) const {
  if (awareness_.exit()) return plan_.floor_under(*awareness_.exit());
  return awareness_.tapes().empty() ? lookout_ : nearest(awareness_.tapes(), from);
}

std::optional<glm::vec3> Searcher::nearest(const std::vector<glm::vec3>& points,
                                           glm::vec3 from) const {
  std::optional<glm::vec3> best;
  float least = std::numeric_limits<float>::max();
  for (const glm::vec3 point : points) {
    float cost = glm::distance(from, point);
    if (danger_) cost += guarded_goal_cost * std::max(cost - glm::distance(*danger_, point), 0.0F);
    if (cost >= least) continue;
    least = cost;
    best = point;
  }
  return best;
}

}  // namespace nightshift
