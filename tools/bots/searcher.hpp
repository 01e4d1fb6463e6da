// The bots that do not know where the tapes are, and search for them with the flashlight.
#pragma once

#include "server/brain/route.hpp"
#include "tools/bots/awareness.hpp"
#include "tools/bots/hands.hpp"

namespace nightshift {

enum class Temper : std::uint8_t {
  careless,  // pays Grinny no heed
  careful,   // gives it a wide berth, and keeps an eye on it when it is near
};

class Searcher final : public Bot {
 public:
  Searcher(const FloorPlan& plan, Temper temper, std::uint64_t seed);

  Input play(const View& view, std::span<const Event> events) override;

 private:
  void decide(const View& view, const Entity& self);
  void cross_off_lookouts(const View& view, const Entity& self);
  std::optional<glm::vec3> choose_goal(glm::vec3 from) const;
  std::optional<glm::vec3> nearest(const std::vector<glm::vec3>& points, glm::vec3 from) const;

  const FloorPlan& plan_;
  Temper temper_;
  Awareness awareness_;
  Route route_;
  Hands hands_;
  std::vector<glm::vec3> unsearched_;
  std::optional<glm::vec3> lookout_;  // the one that it is making for
  Ticks lookout_deadline_{0};
  Ticks next_decision_{0};
  std::optional<glm::vec3> danger_;  // where it believes Grinny to be
  std::optional<glm::vec2> dodge_;
};

}  // namespace nightshift
