// The parts of a bot that searches for tapes by flashlight, in any mode that has them.
#pragma once

#include "tools/lab/bots/search.hpp"
#include "tools/lab/bots/walker.hpp"

namespace nightshift::lab {

class TapeHunter : public bots::Bot {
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
    if (view.tick >= next_decision_) {
      next_decision_ = view.tick + decision_period;
      decide(view, self);
    }
    return act(view, self);
  }

 protected:
  const FloorPlan& plan;
  Temper temper;
  Perception perception;
  Walker walker;
  Search search;

 private:
  // A bot decides several times a second, and acts on every view.
  virtual void decide(const View& view, const Entity& self) = 0;
  virtual Input act(const View& view, const Entity& self) = 0;

  Ticks next_decision_{0};
};

}  // namespace nightshift::lab
