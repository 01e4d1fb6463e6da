// A UI driver that runs the real rules of Night Watch behind a simulated network delay.
#pragma once

#include <deque>

#include "shared/modes/night_watch/face.hpp"
#include "tests/client/ui/ui_driver.hpp"
#include "tests/support/night_game.hpp"

namespace nightshift::ui {

struct NightWatchDriver : UiDriver {
  // A request reaches the rules `lag` frames after it was made.
  explicit NightWatchDriver(int frames_of_lag = 1, const sim::Rules& rules = shipped_night_rules())
      : UiDriver(Source::playing),
        game(rules),
        briefing(sim::briefing_of(rules)),
        lag(frames_of_lag) {
    context.briefing = &briefing;
    scene.subject = game.view().self->entity;
    frame_state.cut = true;
    serve = [this](const Requests& requests) { carry(requests); };
    frame();
  }

  void wait(int frames) {
    for (; frames > 0; --frames) frame();
  }
  // Waits long enough for an answer to arrive, and for a new screen to accept input.
  void settle() { wait(lag + 25); }

  void adjust(const std::string& operation) {
    game.adjust(operation);
    frame_state.cut = true;
    settle();
  }

  void log_on() {
    adjust("go computer");
    tap({platform::Key::e});
    settle();
  }

  const View& view() const { return frame_state.view; }

  NightGame game;
  Briefing briefing;
  int lag;
  std::vector<std::string> asked;  // the kind and option of each request

 private:
  void carry(const Requests& requests) {
    if (const Interaction& request = requests.interaction; !request.kind.empty()) {
      asked.push_back(request.option.empty() ? request.kind : request.kind + " " + request.option);
      in_flight_.emplace_back(frames_ + lag, request);
    }
    for (; !in_flight_.empty() && in_flight_.front().first <= frames_; in_flight_.pop_front()) {
      const Interaction& request = in_flight_.front().second;
      const bool pauses = request.kind == interaction_kind::pause;
      sim::apply(game.rules, game.state,
                 pauses || request.kind == interaction_kind::resume
                     ? nightshift::sim::Command(sim::command::Pause{pauses})
                     : sim::command::Act{NightGame::seat, request});
    }
    if (!frame_state.cut) game.player().input = input();
    game.run(Ticks(1));
    ++frames_;
    context.awaits_answer = !in_flight_.empty();
    frame_state.view = game.view();
    frame_state.seconds = scene.seconds = to_seconds(frame_state.view.tick);
    frame_state.recent = game.events;
  }

  int frames_ = 0;
  std::deque<std::pair<int, Interaction>> in_flight_;
};

// Shows a fake visitor at the booth's window, so that a test can choose what each part holds.
inline void show_inspection(UiDriver& driver, const std::string& words, int exchanges,
                            int questions) {
  constexpr EntityId visitor{50};
  View& view = driver.frame_state.view;
  view.screen = screen_kind::inspection;
  view.panels = {
      {"papers",
       "ID card",
       visitor,
       {{"photo", "", "", packed(Face{.glasses = Glasses::round})},
        {"field", "Name", words},
        {"field", "Number", "4471"},
        {"field", "Department", "Electrical"},
        {"field", "Expires", "03/99"}}},
      {"crew_list", "", {}, {{"person", "Ida Voss", words, packed(Face{}), {.department = words}}}},
      {"transcript"}};
  for (int i = 0; i < exchanges; ++i) {
    view.panels.back().lines.push_back({"question", "", "Question " + std::to_string(i)});
    view.panels.back().lines.push_back({"answer", "Ida Voss", words});
  }
  view.interactions = {{"chat", visitor, "", "Chat"}, {"lamp", visitor, "", "UV lamp"}};
  for (int i = 0; i < questions; ++i) {
    view.interactions.push_back({"ask", visitor, std::to_string(i), "Ask " + std::to_string(i)});
  }
  for (const char* kind : {"admit", "refuse", "lock_down"})
    view.interactions.push_back({kind, visitor});
  view.interactions.push_back({"close", {}, "", "Step back"});
  driver.frame();
  driver.frame(1);
}

}  // namespace nightshift::ui
