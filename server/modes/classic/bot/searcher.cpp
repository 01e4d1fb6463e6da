#include "server/modes/classic/bot/searcher.hpp"

#include "server/bots/skills/evasion.hpp"

namespace nightshift::classic {
namespace {

constexpr Ticks memory_of_grinny = std::chrono::seconds(2);

// With Grinny this near, the bot looks back only half of the time, so it still finds what lies
// ahead.
constexpr float staring_range = 4;
constexpr Ticks stare_time{45};
// How many metres farther away a goal seems, for each metre that Grinny is nearer to it.
constexpr float guarded_goal_cost = 2;

}  // namespace

Input Searcher::act(const View& view, const Entity& self) {
  if (danger_ && temper == bots::Temper::starer) return walker.back_away(view.tick, self, *danger_);

  const std::optional<glm::vec3> next = walker.next(self.position);
  const glm::vec2 direction =
      dodge_.value_or(next ? direction_to(self.position, *next) : glm::vec2(0));
  float look = (next ? bearing(self.position, *next) : self.yaw + 1) + bots::sweep(view.tick);
  if (danger_ && flat_distance(self.position, *danger_) < staring_range &&
      view.tick / stare_time % 2 == 0) {
    look = bearing(self.position, *danger_);
  }
  return walker.walk(view.tick, self, direction, look);
}

void Searcher::decide(const View& view, const Entity& self) {
  const std::optional<bots::Sighting> grinny =
      perception.recent_grinny(view.tick, memory_of_grinny);
  danger_.reset();
  if (temper != bots::Temper::careless && grinny)
    danger_ = bots::expected_position(*grinny, self.position, view.tick);

  const std::optional<glm::vec3> goal = choose_goal(view, self, danger_, guarded_goal_cost);
  if (dodge_) walker.stray();
  walker.head_for(view.tick, self.position, goal);

  dodge_.reset();
  if (!danger_ || !goal) return;
  const glm::vec3 next = walker.next(self.position).value_or(*goal);
  const bots::Destination errand{direction_to(self.position, next), *goal,
                                 makes_for_exit(view, self)};
  dodge_ = bots::dodge(plan, view.open_doors, self.position, errand, *danger_);
}

}  // namespace nightshift::classic
