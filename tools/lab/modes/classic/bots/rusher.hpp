// The bot that knows the room: it runs the shortest round of the tapes, and ignores Grinny.
#pragma once

#include "server/modes/classic/bot/searcher.hpp"
#include "tools/lab/bots/bot.hpp"

namespace nightshift::lab {

class Rusher final : public bots::Bot {
 public:
  Rusher(const FloorPlan& plan, std::uint64_t seed)
      : plan_(plan), walker_(plan.mesh), searcher_(plan, bots::Temper::careless, seed) {}

  Input play(const View& view, std::span<const Event> events) override;

 private:
  void plan_round(const View& view, glm::vec3 from);

  const FloorPlan& plan_;
  bots::Walker walker_;
  classic::Searcher searcher_;    // for when walls hide every tape that is left
  std::vector<glm::vec3> round_;  // the tapes that are left, in order
  std::optional<glm::vec3> start_;
  Ticks next_plan_{0};
};

}  // namespace nightshift::lab
