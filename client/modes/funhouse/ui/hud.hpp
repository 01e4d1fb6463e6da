// Funhouse's HUD.
#pragma once

#include <optional>
#include "client/modes/funhouse/ui/hinges.hpp"
#include "client/ui/mode_ui.hpp"

namespace nightshift::ui {

class MazeHud final : public Hud {
 public:
  std::vector<scene::Cue> observe(const Context& context, const scene::Scene& scene,
                                  const Entity* /*player*/) override {
    follow(*context.frame_state, *context.briefing, scene);
    return hinges_.notice(scene);
  }

  // The view does not say whose hand is on a door.
  void hold_use(bool held) override { holding_ = held; }

  Rect add(scene::Overlay& overlay, const client::FrameState& frame_state, const Entity* player,
           const Style& style, float covered) const override;

  // A name tag would give away a player whom the light has only half revealed.
  bool hides_names(const View& view, const Entity* player) const override {
    return view.self || is_first_person(player);
  }

 private:
  void follow(const client::FrameState& frame_state, const Briefing& briefing,
              const scene::Scene& scene);
  // Whether the picture is what `player` sees.
  bool is_first_person(const Entity* player) const;

  HingeCaptions hinges_;
  scene::Camera camera_;
  bool holding_ = false;
  float frame_angle_ = 0;        // from the middle of the photograph to each edge
  std::optional<double> began_;  // game time at which the viewer's first round began
};

}  // namespace nightshift::ui
