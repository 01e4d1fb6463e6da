// The top level of the user interface: it chooses the screen, routes each key and draws the
// overlay. It performs no I/O.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/ui/chat_box.hpp"
#include "client/ui/controls.hpp"
#include "client/ui/menu.hpp"
#include "client/ui/menu_keys.hpp"
#include "client/ui/options_menu.hpp"
#include "client/ui/pause_switch.hpp"
#include "client/ui/pending_request.hpp"
#include "client/ui/question.hpp"
#include "client/ui/screen.hpp"
#include "client/ui/spectator_controls.hpp"
#include "client/ui/talk_key.hpp"
#include "client/ui/viewfinder.hpp"

namespace nightshift::ui {

class Interface {
 public:
  // If `first_mode` is given, that mode starts instead of the first title screen.
  explicit Interface(bool with_notice, std::string first_mode = "",
                     client::MatchChoice first_match = {}, std::uint32_t first_shift = 0,
                     client::SiteChoice first_site = {})
      : notice_(with_notice),
        first_game_{.command = Command::begin,
                    .mode = std::move(first_mode),
                    .match = std::move(first_match),
                    .shift = first_shift,
                    .site = std::move(first_site)} {}

  // Each frame, call update(), advance the game and the scene builder, then call observe() and
  // draw(). Positions in `devices` are in canvas units.
  Requests update(double dt, platform::Devices devices, const Context& context, Settings& settings);
  void observe(const Context& context, const scene::Scene& scene,
               std::vector<scene::NameTag> tags = {});
  scene::Overlay draw(const Context& context, const Settings& settings,
                      const platform::KeyLabels& labels) const;

  // The clipboard's text, after update() has asked for it.
  Requests paste(std::string_view text, const Context& context, Settings& settings);

  // Shows a sentence for a while.
  void tell(std::string note);

  Screen screen() const { return screen_; }
  std::string title() const { return window_title(screen_, sheet_name_); }
  // Until the notice has been accepted, nothing may move or sound.
  bool is_still() const { return notice_; }
  bool wants_pointer() const;
  bool is_typing() const { return chat_.draft() != nullptr; }
  const Input& input() const { return controls_.input(); }
  scene::Viewpoint viewpoint() const;
  audio::MicrophoneUse microphone_use() const;
  // Seconds of tape for each real second.
  double tape_speed() const {
    return screen_ == Screen::watching ? spectator_controls_.speed() : 0;
  }

 private:
  Screen due_screen(const Context& context) const;
  void follow(const Context& context);
  Menu* shown_menu() const;
  Page page(const Context& context, const Settings& settings, const Style& style) const;
  Page page(const Turn& turn) const {
    return page(turn.context, turn.settings, Style(turn.settings));
  }
  const Cursor& cursor() const;
  Cursor& cursor() { return const_cast<Cursor&>(std::as_const(*this).cursor()); }

  void press(platform::Key key, Turn& turn);
  void press_in_world(platform::Key key, Turn& turn);
  void press_on_page(platform::Key key, Turn& turn);
  void click(glm::vec2 point, Turn& turn);
  void obey(Turn& turn);
  void ask_first(bool closing, Turn& turn);
  void answer(bool yes, Turn& turn);
  void steer(double dt, platform::Devices devices, const Turn& turn);
  void open_menu_of_mode(Turn& turn, bool at_once);

  bool notice_;
  Requests first_game_;  // its mode is empty if there is none
  bool menu_open_ = false;
  bool players_open_ = false;       // over the pause menu
  bool on_gamepad_ = false;         // the last press came from the gamepad
  std::optional<Step> questioned_;  // the step that awaits confirmation
  bool confirmed_ = false;          // this frame's request has been confirmed
  std::unique_ptr<OptionsMenu> options_;
  std::vector<std::unique_ptr<Menu>> menus_;  // each was opened from the one before
  Source source_ = Source::none;
  Screen screen_ = Screen::notice;
  std::string note_;
  double note_age_ = 0;
  bool under_sheet_ = false;  // the server has a sheet open, even if a menu covers it
  std::string sheet_name_;
  double afterglow_ = 0;         // seconds left in which a closed sheet's keys are ignored
  std::uint32_t teleports_ = 0;  // of the player, in the last frame

  KeyRepeat repeat_;
  Cursor cursor_;  // on any page but a menu's or a sheet
  Cursor sheet_cursor_;
  ChatBox chat_;
  PauseSwitch pause_;
  PendingRequest pending_request_;
  Controls controls_;
  Controls flying_;
  TalkKey talk_key_;
  SpectatorControls spectator_controls_;
  Viewfinder viewfinder_;
};

}  // namespace nightshift::ui
