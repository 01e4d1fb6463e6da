// Overtime's bots: they follow the hum to each tape, carry it to a machine and rewind it.
#pragma once

#include "tools/lab/bots/hands.hpp"
#include "tools/lab/bots/legs.hpp"
#include "tools/lab/bots/search.hpp"

namespace nightshift::lab {

class Rewinder final : public bots::Bot {
 public:
  Rewinder(const FloorPlan& plan, Temper temper, std::uint64_t seed);

  Input play(const View& view, std::span<const Event> events) override;

 private:
  struct Job {
    std::optional<glm::vec3> goal;
    std::optional<float> facing;  // to work a machine there
    bool needs_light = false;
  };

  void decide(const View& view, const Entity& self);
  Job choose_job(const View& view, const Entity& self);
  Job find_tape(const View& view, const Entity& self);
  Job work_machine(const View& view, const Entity& self) const;
  bool wants_light(const Entity& self);
  Input work(const View& view, const Entity& self);

  const FloorPlan& plan_;
  Temper temper_;
  Perception awareness_;
  Legs legs_;
  Hands hands_;
  Search search_;
  Ticks next_decision_{0};
  Job job_;
  std::optional<glm::vec3> threat_;  // where it believes Grinny to be, while facing it
  glm::vec2 way_clear_{0};
  bool light_ = true;
  bool recharging_ = false;
};

}  // namespace nightshift::lab
