// What a mode adds to the user interface.
#pragma once

#include <memory>

#include "client/modes/registry.hpp"
#include "client/ui/key_list.hpp"
#include "client/ui/menu.hpp"
#include "client/ui/question.hpp"
#include "client/ui/subtitles.hpp"

namespace nightshift::ui {

// A mode's HUD. It may keep state from frame to frame.
class Hud {
 public:
  virtual ~Hud() = default;

  // Once a frame. `player` is whom the picture is about, or null. Returns cues that only the
  // captions are to have.
  virtual std::vector<scene::Cue> observe(const Context& context, const scene::Scene& scene,
                                          const Entity* player) = 0;
  // Whether the player holds `use`.
  virtual void hold_use(bool /*held*/) {}

  // `covered` is the height at the bottom of the canvas that something else takes. Returns the room
  // that is left for subtitles.
  virtual Rect add(scene::Overlay& overlay, const client::FrameState& frame_state,
                   const Entity* player, const Style& style, float covered) const = 0;
  virtual bool hides_names(const View& /*view*/, const Entity* /*player*/) const { return false; }

  // The map is drawn only if there is one.
  virtual bool has_map() const { return false; }
  virtual scene::Overlay draw_map(const View& /*view*/, const Entity& /*player*/,
                                  const Style& /*style*/, float /*covered*/) const {
    return {};
  }
};

// A sheet is a page that the server has opened. Its widgets only send requests; it changes when the
// view does.
struct Sheets {
  bool (*is_open)(const View&);
  // A spectator has no progress, and their page omits the buttons that the client adds.
  Page (*lay_out)(const View&, const Style&, const Progress*);
  // Whether the view's sheet leaves room for warnings and captions.
  bool (*has_room_for_warnings)(const View&);
};

// The page that is shown between rounds, and after the last.
struct Verdicts {
  Page (*page)(const Style&, const View&, const EndingOffers&);
  float button_y;
};

// Any of these may be null.
struct ModeUi {
  // Returns the menu to show before a requested game, or null if nothing is left to choose. With
  // `at_once`, a campaign resumes from its save without asking.
  std::unique_ptr<Menu> (*menu_before)(const Requests&, const Settings&, bool at_once) = nullptr;
  std::unique_ptr<Hud> (*make_hud)() = nullptr;  // replaces the default tape HUD
  News news = nullptr;
  // The interaction that a key asks for in play; null if it asks for none that is on offer.
  const Interaction* (*offer_for)(platform::Key, const Bindings&, const View&) = nullptr;
  std::optional<Question> (*question_before)(const Interaction&, const View&) = nullptr;
  // Whether the camera, or a ball, can be used now.
  bool (*is_armed)(const View&) = nullptr;
  // The mode's own keys, for the lobby and a pause.
  KeyList (*keys)(const Style&) = nullptr;
  std::size_t (*count_seats)(const View&) = nullptr;
  const Sheets* sheets = nullptr;
  const Verdicts* verdicts = nullptr;
  std::string_view death_panel;  // the kind of panel whose title says why the player was caught
};

// Empty if the view gives none.
inline std::string_view cause_of_death(const ModeUi& mode, const View& view) {
  const Panel* panel = find_kind(view.panels, mode.death_panel);
  return panel != nullptr ? std::string_view(panel->title) : "";
}

inline const client::ClientMode& mode_of(const Context& context) {
  return client::client_mode(context.briefing != nullptr ? context.briefing->mode : context.mode);
}

inline const ModeUi& ui_of(const client::ClientMode& mode) {
  static constexpr ModeUi plain;
  return mode.ui != nullptr ? *mode.ui : plain;
}

inline const ModeUi& ui_of(const Context& context) { return ui_of(mode_of(context)); }

// The context must have a game.
inline bool shows_sheet(const Context& context) {
  const Sheets* sheets = ui_of(context).sheets;
  return sheets != nullptr && sheets->is_open(context.frame_state->view);
}

inline bool shows_verdict(const Context& context) {
  return mode_of(context).is_between_rounds(context.frame_state->view);
}

}  // namespace nightshift::ui
