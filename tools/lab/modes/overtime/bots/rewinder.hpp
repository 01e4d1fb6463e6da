// The bots that ignore Grinny: they follow the hum to each tape, and rewind it at a machine.
#pragma once

#include "server/bots/skills/tape_hunter.hpp"

namespace nightshift::lab {

class Rewinder final : public bots::TapeHunter {
 public:
  using TapeHunter::TapeHunter;

 private:
  struct Job {
    std::optional<glm::vec3> goal;
    std::optional<float> facing;  // to work a machine there
  };

  void decide(const View& view, const Entity& self) override;
  Input act(const View& view, const Entity& self) override;
  Job choose_job(const View& view, const Entity& self);
  Job find_tape(const View& view, const Entity& self);
  Job work_machine(const View& view, const Entity& self) const;

  Job job_;
  bool light_ = true;
  bots::BatteryHabit battery_{0, 0.5F};
};

}  // namespace nightshift::lab
