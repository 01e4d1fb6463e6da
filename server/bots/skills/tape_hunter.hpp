// The parts of a bot that searches for tapes by flashlight, in any mode that has them.
#pragma once

#include "server/bots/bot.hpp"
#include "server/bots/skills/edges.hpp"
#include "server/bots/skills/search.hpp"
#include "server/bots/skills/temper.hpp"
#include "server/bots/skills/walker.hpp"

namespace nightshift::bots {

class TapeHunter : public Bot {
 public:
  TapeHunter(const FloorPlan& floor_plan, Temper its_temper, std::uint64_t seed)
      : plan(floor_plan),
        temper(its_temper),
        perception(plan, random_stream(seed, bot_random_stream)),
        walker(plan.mesh),
        search(plan) {}

  Input play(const View& view, std::span<const Event> events) final {
    const Entity& self = *find_entity(view, view.self->entity);
    perception.observe(view, self, events);
    hear(events);
    if (view.tick >= next_decision_) {
      next_decision_ = view.tick + decision_period;
      decide(view, self);
    }
    return stop_at_edges(plan, self.position, act(view, self));
  }

 protected:
  // The exit, or else the nearest tape that it has seen, or else a place to search. A goal seems
  // `guarded_cost` metres farther away for each metre that `danger` is nearer to it, and a
  // place to search seems `pull` metres farther for each metre from the last tape player to hum.
  std::optional<glm::vec3> choose_goal(const View& view, const Entity& self,
                                       const std::optional<glm::vec3>& danger, float guarded_cost,
                                       float pull = 0) {
    if (makes_for_exit(view, self)) return plan.floor_under(*perception.exit());
    const auto cost_of = [&](glm::vec3 point) {
      const float distance = glm::distance(self.position, point);
      const float head_start = danger ? distance - glm::distance(*danger, point) : 0;
      return distance + guarded_cost * std::max(head_start, 0.0F);
    };
    const std::optional<glm::vec3>& hum = perception.tape_player();
    const std::optional<glm::vec3> lookout = search.next(view, self, [&](glm::vec3 point) {
      return cost_of(point) + (hum ? pull * glm::distance(*hum, point) : 0) +
             cost_of_crowding(view.tick, self.position, point);
    });
    return perception.tapes().empty() ? lookout : cheapest(perception.tapes(), cost_of);
  }

  // The exit does not let the server's bot out before the people, so it then walks about for a
  // while, and tries again.
  bool makes_for_exit(const View& view, const Entity& self) {
    constexpr float doorstep = 1;
    constexpr Ticks stroll = std::chrono::seconds(4);
    if (!perception.exit()) return false;
    if (flat_distance(self.position, *perception.exit()) < doorstep &&
        std::ranges::count(view.entities, entity_kind::player, &Entity::kind) > 1)
      next_try_of_exit_ = view.tick + stroll;
    return view.tick >= next_try_of_exit_;
  }

  const FloorPlan& plan;
  Temper temper;
  Perception perception;
  Walker walker;
  Search search;

 private:
  // How much farther a place to search seems because a teammate is nearer to it. This spreads a
  // team out.
  float cost_of_crowding(Ticks now, glm::vec3 feet, glm::vec3 point) const {
    constexpr Ticks memory = std::chrono::seconds(6);
    constexpr float longest_lead = 6;
    float lead = 0;
    for (const auto& [id, last] : perception.teammates()) {
      if (now - last.tick < memory)
        lead = std::max(lead, glm::distance(feet, point) - glm::distance(last.position, point));
    }
    return 2 * std::min(lead, longest_lead);
  }

  virtual void hear(std::span<const Event> /*events*/) {}
  // A bot decides several times a second, and acts on every view.
  virtual void decide(const View& view, const Entity& self) = 0;
  virtual Input act(const View& view, const Entity& self) = 0;

  Ticks next_decision_{0};
  Ticks next_try_of_exit_{0};
};

}  // namespace nightshift::bots
