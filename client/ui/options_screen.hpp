// The options screen: a page for each topic, worked by keyboard, gamepad or mouse.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "client/platform/devices.hpp"
#include "client/ui/menu_keys.hpp"
#include "client/ui/options.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// Every change is made in the settings at once. Positions are on the canvas.
class OptionsScreen {
 public:
  explicit OptionsScreen(Topic topic) : topic_(topic) {}

  // These return the menu sound to play, if any.
  std::optional<audio::MenuSound> press(platform::Key key, Settings& settings);
  std::optional<audio::MenuSound> click(glm::vec2 point, Settings& settings);
  std::optional<audio::MenuSound> point(glm::vec2 point, bool button_held, Settings& settings);

  // Whether DEFAULTS has been chosen since the last call. It changes nothing by itself.
  bool take_wish_for_defaults() { return std::exchange(wants_defaults_, false); }
  void restore_defaults(Settings& settings) const;

  bool closed() const { return closed_; }
  bool awaits_key() const { return awaits_key_; }

  // A note takes the place of the selected row's help.
  scene::Overlay draw(const Settings& settings, const Style& style, std::string_view note) const;

 private:
  // Rows are numbered from the top: the tabs, the topic's entries, then the buttons.
  std::size_t button_row() const;
  const Option* selected_option() const;
  std::string_view help() const;

  void turn_page(int direction);
  audio::MenuSound take_key(platform::Key key, Settings& settings);
  void move_sideways(int direction, Settings& settings);
  audio::MenuSound choose(Settings& settings);
  bool select_at(glm::vec2 point, const Settings& settings);
  void drag(glm::vec2 point, Settings& settings) const;

  Topic topic_;
  std::size_t row_ = 1;
  std::size_t column_ = 0;  // which of an action's keys, or of the buttons
  bool awaits_key_ = false;
  bool dragging_ = false;
  bool wants_defaults_ = false;
  bool closed_ = false;
};

}  // namespace nightshift::ui
