#include "server/modes/classic/bot/watcher.hpp"

#include "server/bots/skills/evasion.hpp"

namespace nightshift::classic {
namespace {

// These were found by searching for the highest win rate on the last shift.
constexpr bots::Pursuit while_watched{.pace = 2.5F, .comfortable_gap = 4, .fear = 0.5F};
constexpr float rush_pace = 5.5F;
constexpr Ticks memory = std::chrono::seconds(3);
constexpr float freshness = 0.5F;  // seconds, for which a sight or a sound is taken as it is
constexpr float watch_within = 6;
constexpr float search_beyond = 7;
constexpr float stare_cost = 0.3F;  // after a long stare it looks away sooner, by so many m/s
constexpr float guarded_cost = 4;
constexpr float pull_of_the_hum = 1.5F;

// Where Grinny is by now, if it has rushed at the bot since it was last noticed.
glm::vec3 rushed_to(const bots::Sighting& last, glm::vec3 self, Ticks now) {
  constexpr float closest = 2.5F;
  const float run = rush_pace * std::max(seconds_in(now - last.tick) - freshness, 0.0F);
  const float room = std::max(flat_distance(last.position, self) - closest, 0.0F);
  return along(last.position, direction_to(last.position, self), std::min(run, room));
}

}  // namespace

void Watcher::decide(const View& view, const Entity& self) {
  grinny_.reset();
  if (const std::optional<bots::Sighting> last = perception.recent_grinny(view.tick, memory))
    grinny_ = rushed_to(*last, self.position, view.tick);
  const float gap = grinny_ ? flat_distance(*grinny_, self.position) : max_level_extent;
  stared_ =
      std::max(stared_ + (watching_ ? bots::decision_period : -bots::decision_period), Ticks(0));
  const float wear = stare_cost * seconds_in(stared_);
  watching_ = gap < (watching_ ? std::max(search_beyond - wear, watch_within) : watch_within);

  const std::optional<glm::vec3> goal =
      choose_goal(view, self, grinny_, guarded_cost, pull_of_the_hum);
  if (dodge_) walker.stray();
  walker.head_for(view.tick, self.position, goal);
  dodge_.reset();
  if (!grinny_ || !goal) return;
  const glm::vec3 next = walker.next(self.position).value_or(*goal);
  const bots::Destination errand{direction_to(self.position, next), *goal,
                                 makes_for_exit(view, self)};
  dodge_ = bots::dodge(plan, view.open_doors, self.position, errand, *grinny_, while_watched);
}

Input Watcher::act(const View& view, const Entity& self) {
  const std::optional<glm::vec3> next = walker.next(self.position);
  const glm::vec2 direction =
      dodge_.value_or(next ? direction_to(self.position, *next) : glm::vec2(0));
  const float look =
      watching_ ? bearing(self.position, *grinny_)
                : (next ? bearing(self.position, *next) : self.yaw + 1) + bots::sweep(view.tick);
  return walker.walk(view.tick, self, direction, look);
}

}  // namespace nightshift::classic
