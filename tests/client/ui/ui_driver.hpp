// A UI driver: works the user interface as a player would, with a fake game behind it.
#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <vector>

#include "client/ui/interface.hpp"

namespace nightshift::ui {

inline constexpr EntityId watchman{7};

struct UiDriver {
  explicit UiDriver(Source source = Source::none, bool with_notice = false)
      : interface(with_notice) {
    frame_state.view = {
        .self = Self{.entity = watchman},
        .entities = {{.id = watchman, .kind = "player", .state = "alive", .light = true}},
        .objectives = {{"tapes", 0, 6}},
        .interactions = {{"pause"}}};
    show(source);
  }
  UiDriver(const UiDriver&) = delete;
  UiDriver& operator=(const UiDriver&) = delete;

  void show(Source source) {
    context.source = source;
    context.frame_state = source >= Source::playing ? &frame_state : nullptr;
    frame();
  }

  Requests frame(double dt = 1.0 / 60) {
    const Requests requests = interface.update(dt, devices, context, settings);
    if (serve) serve(requests);
    interface.observe(context, scene);
    devices.begin_frame();
    scene.cues.clear();
    frame_state.cut = false;
    return requests;
  }

  // Taps all the keys within one frame.
  Requests tap(std::initializer_list<platform::Key> keys) {
    for (const platform::Key key : keys) {
      devices.set(key, true);
      devices.set(key, false);
    }
    return frame();
  }

  Requests type(const std::string& text) {
    devices.typed = text;
    return frame();
  }

  Requests click(glm::vec2 point) {
    devices.pointer = devices.clicked_at = point;
    return tap({platform::Key::mouse_left});
  }
  Requests click(const std::string& text) { return click(bounds(label(text)).middle()); }

  void end(Phase phase) {
    frame_state.view.phase = phase;
    frame_state.view.screen = phase == Phase::won ? "escaped" : "signal_lost";
    frame_state.view.interactions = {{"retry"}};
    frame();
    frame(1);
  }

  // Adds another player.
  Entity& seat(const std::string& name) {
    const auto id = static_cast<EntityId>(frame_state.view.entities.size() + 10);
    return frame_state.view.entities.emplace_back(
        Entity{.id = id, .kind = "player", .state = "alive", .name = name});
  }

  // Adds a battery, and a tape player in this state with the objective that goes with it.
  Entity& run_errand(const std::string& objective, const std::string& machine_state) {
    player().battery = 1;
    frame_state.view.objectives.resize(1);
    frame_state.view.objectives.push_back({objective, 0, 1});
    frame_state.view.entities.resize(1);
    return frame_state.view.entities.emplace_back(
        Entity{.id = EntityId{40}, .kind = "tape_player", .state = machine_state});
  }

  scene::Overlay overlay() const { return interface.draw(context, settings, labels); }

  scene::Label label(const std::string& text) const {
    for (const scene::Label& shown : overlay().labels) {
      if (shown.text == text) return shown;
    }
    throw std::runtime_error("the screen does not say " + text);
  }

  std::vector<std::string> lines() const {
    std::vector<std::string> found;
    for (const scene::Label& shown : overlay().labels) found.push_back(shown.text);
    return found;
  }

  // With wrapped lines joined again.
  std::string text() const {
    std::string all;
    for (const std::string& line : lines()) all += line + " ";
    return all;
  }

  Entity& player() { return frame_state.view.entities[0]; }
  Screen screen() const { return interface.screen(); }
  const Input& input() const { return interface.input(); }

  std::function<void(const Requests&)> serve;  // moves the game on, within each frame
  Interface interface;
  Settings settings;
  platform::KeyLabels labels;
  platform::Devices devices;
  client::FrameState frame_state;
  scene::Scene scene{.room = true, .subject = watchman};
  Context context{.tape_length = Ticks(1200)};
};

}  // namespace nightshift::ui
