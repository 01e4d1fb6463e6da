// The careful bot of Classic's later shifts, on which Grinny is slow only while it is watched.
#pragma once

#include "server/modes/classic/bot/searcher.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::classic {

// It searches while Grinny is far, and runs on with its eyes on Grinny while Grinny is near.
class Watcher final : public bots::TapeHunter {
 public:
  Watcher(const bots::FloorPlan& floor_plan, std::uint64_t seed)
      : TapeHunter(floor_plan, bots::Temper::careful, seed) {}

 private:
  void hear(std::span<const Event> events) override {
    if (std::ranges::count(events, event_kind::tape_appeared, &Event::kind) > 0) search.restart();
  }
  void decide(const View& view, const Entity& self) override;
  Input act(const View& view, const Entity& self) override;

  std::optional<glm::vec3> grinny_;  // where it believes Grinny to be
  bool watching_ = false;
  Ticks stared_{0};  // builds while it watches, and wears off while it does not
  std::optional<glm::vec2> dodge_;
};

// Plays each shift in the way that suits it.
class CarefulPlayer final : public bots::Bot {
 public:
  CarefulPlayer(const bots::FloorPlan& plan, std::uint64_t seed)
      : searcher_(plan, bots::Temper::careful, seed), watcher_(plan, seed) {}

  Input play(const View& view, std::span<const Event> events) override {
    return shift_of(view) == 1 ? searcher_.play(view, events) : watcher_.play(view, events);
  }

 private:
  Searcher searcher_;
  Watcher watcher_;
};

}  // namespace nightshift::classic
