// Decides what a viewer could see by turning round. The view cone is ignored, because a turn is
// instant.
#pragma once

#include <optional>

#include "server/sim/rules.hpp"

namespace nightshift::sim {

class Vantage {
 public:
  // With no seat, the vantage is a spectator's and sees everything.
  Vantage(const Rules& rules, const State& state, std::optional<Seat> seat)
      : rules_(rules), state_(state), seat_(seat) {}

  bool sees(glm::vec3 point) const;
  std::optional<Seat> seat() const { return seat_; }

 private:
  bool sees_from(const Player& player, glm::vec3 point) const;
  bool clear(glm::vec3 from, glm::vec3 to) const;

  const Rules& rules_;
  const State& state_;
  std::optional<Seat> seat_;
};

}  // namespace nightshift::sim
