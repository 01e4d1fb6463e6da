// Overtime's bots: they follow the hum to each tape, carry it to a machine and rewind it.
#pragma once

#include "tools/lab/bots/tape_hunter.hpp"

namespace nightshift::lab {

class Rewinder final : public TapeHunter {
 public:
  using TapeHunter::TapeHunter;

 private:
  struct Job {
    std::optional<glm::vec3> goal;
    std::optional<float> facing;  // to work a machine there
    bool needs_light = false;
  };

  void decide(const View& view, const Entity& self) override;
  Input act(const View& view, const Entity& self) override;
  Job choose_job(const View& view, const Entity& self);
  Job find_tape(const View& view, const Entity& self);
  Job work_machine(const View& view, const Entity& self) const;
  bool wants_light(const Entity& self);
  Input work(const View& view, const Entity& self);

  Job job_;
  std::optional<glm::vec3> threat_;  // where it believes Grinny to be, while facing it
  glm::vec2 way_clear_{0};
  bool light_ = true;
  // A careful bot keeps a reserve for facing Grinny.
  BatteryHabit battery_ =
      temper == Temper::careful ? BatteryHabit{0.55F, 0.85F} : BatteryHabit{0, 0.5F};
};

}  // namespace nightshift::lab
