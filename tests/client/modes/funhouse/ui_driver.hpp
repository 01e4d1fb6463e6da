// A UI driver with a fake game of Funhouse behind it.
#pragma once

#include "shared/modes/funhouse/kinds.hpp"
#include "tests/client/ui/ui_driver.hpp"

namespace nightshift::ui {

inline constexpr EntityId rival{8};

struct FunhouseDriver : UiDriver {
  explicit FunhouseDriver(bool duel, Source source = Source::playing) : UiDriver(source) {
    context.briefing = &briefing;
    player().light = false;
    player().carrying = true;
    view().stage = "seeking";
    view().objectives = {{"photograph"}};
    view().gauges = {{"round", 1}, {"rounds_to_win", duel ? 3 : 1}};
    view().entities.push_back({.id = EntityId{20}, .kind = "lamp", .state = "burning", .look = 7});
    view().entities.push_back({.id = EntityId{30}, .kind = "contestant", .name = "Ann", .look = 7});
    if (duel) {
      view().entities.push_back(
          {.id = EntityId{31}, .kind = "contestant", .name = "Ben", .look = 8});
    }
    if (source != Source::playing) view().self.reset();
    frame(1);
  }

  View& view() { return frame_state.view; }
  Entity& lamp() { return view().entities[1]; }
  Entity& contestant(std::size_t seat) { return view().entities.at(2 + seat); }

  void judge(EntityId winner, const std::string& cause, Phase phase = Phase::playing) {
    view().stage = view().screen = "verdict";
    view().phase = phase;
    view().panels = {{.kind = "verdict", .subject = winner, .lines = {{.kind = cause}}}};
    view().interactions = {{has_ended(phase) ? "retry" : "pause"}};
    view().gauges.resize(2);
    if (!has_ended(phase)) view().gauges.push_back({"next_round", 3});
    frame();
    frame(1);
  }

  Briefing briefing{.mode = std::string(funhouse_name), .player_gaze = {.angle = from_degrees(12)}};
};

}  // namespace nightshift::ui
