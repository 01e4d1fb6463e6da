// The non-interactive overlay on a game's picture: the HUD or the map, names, subtitles,
// captions, chat and pins. It keeps their state from frame to frame.
#pragma once

#include <vector>

#include "client/ui/captions.hpp"
#include "client/ui/mode_ui.hpp"
#include "client/ui/player_list.hpp"
#include "client/ui/text_field.hpp"

namespace nightshift::ui {

class Viewfinder {
 public:
  // Once a frame.
  void observe(const Context& context, const scene::Scene& scene,
               std::vector<scene::NameTag> tags = {});

  void show_map(bool wanted) { map_up_ = wanted && hud_ && hud_->has_map(); }
  bool shows_map() const { return map_up_; }
  void hold_use(bool held) {
    if (hud_) hud_->hold_use(held);
  }

  // `covered` is the height at the bottom of the canvas that something else takes. `draft` is the
  // line of chat that is being typed.
  scene::Overlay draw(const client::FrameState& frame_state, const Style& style, float covered = 0,
                      const TextField* draft = nullptr) const;
  // Adds the warnings and captions that a player must not miss while a server screen is open, if
  // that screen has room.
  void add_warnings(scene::Overlay& overlay, const client::FrameState& frame_state,
                    const Style& style) const;

 private:
  std::vector<std::string> captions(const Style& style) const;

  EntityId subject_ = EntityId::none;
  scene::Camera camera_;
  bool map_up_ = false;
  Captions captions_;
  Roster roster_;
  const audio::SpeechStatus* speech_ = &audio::no_speech;
  const client::ClientMode* mode_ = client::client_modes().front();
  std::unique_ptr<Hud> hud_;  // the mode's HUD; null for the default tape HUD
  std::vector<scene::NameTag> tags_;
};

}  // namespace nightshift::ui
