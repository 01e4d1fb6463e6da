#include "client/ui/options_screen.hpp"

#include <utility>

#include "client/ui/calibration.hpp"
#include "client/ui/options_layout.hpp"

namespace nightshift::ui {
namespace {

constexpr std::size_t tab_row = 0;
constexpr std::size_t columns = 2;
constexpr std::size_t back_column = 0;
constexpr float slider_slack = 8;  // a click this far past an end still takes hold

std::size_t step_round(std::size_t index, int direction, std::size_t count) {
  return (index + (direction > 0 ? 1 : count - 1)) % count;
}

}  // namespace

void OptionsScreen::restore_defaults(Settings& settings) const {
  const Settings defaults;
  if (topic_ == Topic::keys) settings.bindings = defaults.bindings;
  for (const Option* option : options_of(topic_)) {
    option->field.set(settings, option->field.get(defaults));
  }
}

std::size_t OptionsScreen::button_row() const {
  return 1 + (topic_ == Topic::keys ? actions.size() : options_of(topic_).size());
}

const Option* OptionsScreen::selected_option() const {
  const std::vector<const Option*> options = options_of(topic_);
  return row_ != tab_row && row_ <= options.size() ? options[row_ - 1] : nullptr;
}

std::optional<audio::MenuSound> OptionsScreen::press(platform::Key key, Settings& settings) {
  if (awaits_key_) return take_key(key, settings);
  const MenuMove move = menu_move(key);
  switch (move) {
    case MenuMove::none:
      return std::nullopt;
    case MenuMove::up:
    case MenuMove::down:
      row_ = step_round(row_, move == MenuMove::down ? 1 : -1, button_row() + 1);
      if (row_ == button_row()) column_ = back_column;
      break;
    case MenuMove::left:
    case MenuMove::right:
      move_sideways(move == MenuMove::right ? 1 : -1, settings);
      break;
    case MenuMove::next_page:
    case MenuMove::previous_page:
      turn_page(move == MenuMove::next_page ? 1 : -1);
      break;
    case MenuMove::choose:
      return choose(settings);
    case MenuMove::back:
      closed_ = true;
      return audio::MenuSound::back;
  }
  return audio::MenuSound::move;
}

void OptionsScreen::turn_page(int direction) {
  const auto index = static_cast<std::size_t>(topic_);
  topic_ = static_cast<Topic>(step_round(index, direction, topic_names.size()));
  if (row_ != tab_row) row_ = 1;
  column_ = 0;
  dragging_ = false;
}

audio::MenuSound OptionsScreen::take_key(platform::Key key, Settings& settings) {
  awaits_key_ = false;
  if (!can_bind(key)) return audio::MenuSound::back;
  const bool clears = key == platform::Key::backspace || key == platform::Key::del;
  settings.bindings.bind(actions[row_ - 1].action, column_, clears ? platform::Key::none : key);
  return audio::MenuSound::choose;
}

void OptionsScreen::move_sideways(int direction, Settings& settings) {
  if (row_ == tab_row) {
    turn_page(direction);
  } else if (const Option* option = selected_option()) {
    nudge(*option, settings, direction);
  } else {
    column_ = step_round(column_, direction, columns);
  }
}

audio::MenuSound OptionsScreen::choose(Settings& settings) {
  if (row_ == tab_row) {
    turn_page(1);
  } else if (row_ == button_row()) {
    closed_ = column_ == back_column;
    wants_defaults_ = !closed_;
  } else if (const Option* option = selected_option()) {
    if (!option->is_slider()) nudge(*option, settings, 1);
  } else {
    awaits_key_ = true;
  }
  return closed_ ? audio::MenuSound::back : audio::MenuSound::choose;
}

// Returns whether there is an entry or a button at the point.
bool OptionsScreen::select_at(glm::vec2 point, const Settings& settings) {
  const OptionsLayout layout(Style(settings), topic_);
  for (std::size_t index = 0; index + 1 < button_row(); ++index) {
    if (!layout.entry(index).contains(point)) continue;
    row_ = index + 1;
    column_ = topic_ == Topic::keys && point.x >= layout.key_slot(index, 1).at.x ? 1 : 0;
    return true;
  }
  for (std::size_t column = 0; column < columns; ++column) {
    if (!layout.button(column).area.contains(point)) continue;
    row_ = button_row();
    column_ = column;
    return true;
  }
  return false;
}

void OptionsScreen::drag(glm::vec2 point, Settings& settings) const {
  const Option* option = selected_option();
  if (option == nullptr || !option->is_slider()) return;
  const Rect track = OptionsLayout(Style(settings)).slider(row_ - 1);
  const float share = (point.x - track.at.x) / track.size.x;
  set_near(*option, settings, option->range.low + share * (option->range.high - option->range.low));
}

std::optional<audio::MenuSound> OptionsScreen::click(glm::vec2 point, Settings& settings) {
  if (awaits_key_) {
    // A click binds the left button only to the flash. On other rows it is more likely the second
    // half of a double click.
    const bool meant = actions[row_ - 1].action == Action::flash;
    return take_key(meant ? platform::Key::mouse_left : platform::Key::escape, settings);
  }
  const OptionsLayout layout(Style(settings), topic_);
  for (std::size_t topic = 0; topic < topic_names.size(); ++topic) {
    if (!layout.tab(topic).contains(point)) continue;
    *this = OptionsScreen(static_cast<Topic>(topic));
    return audio::MenuSound::move;
  }
  if (!select_at(point, settings)) return std::nullopt;
  const Option* option = selected_option();
  if (option == nullptr) return choose(settings);

  const Rect track = layout.slider(row_ - 1);
  const float along = point.x - track.at.x;
  if (option->is_slider()) {
    dragging_ = along > -slider_slack && along < track.size.x + slider_slack;
    if (dragging_) drag(point, settings);
  } else {
    const bool on_left_arrow = along > -slider_slack && along < track.size.x / 4;
    nudge(*option, settings, on_left_arrow ? -1 : 1);
  }
  return audio::MenuSound::choose;
}

std::optional<audio::MenuSound> OptionsScreen::point(glm::vec2 point, bool button_held,
                                                     Settings& settings) {
  dragging_ = dragging_ && button_held;
  const std::pair before{row_, column_};
  if (dragging_) {
    drag(point, settings);
  } else if (!awaits_key_) {
    select_at(point, settings);
  }
  return before != std::pair{row_, column_} ? std::optional(audio::MenuSound::move) : std::nullopt;
}

std::string_view OptionsScreen::help() const {
  if (awaits_key_) return "Press a key or a button. Backspace clears it; Esc cancels.";
  if (row_ == tab_row) return "Left and Right turn the page. So does Tab, from any row.";
  if (row_ == button_row()) {
    return column_ == back_column ? "Every change is already saved."
                                  : "Puts this page back as it was at first.";
  }
  const Option* option = selected_option();
  return option != nullptr ? option->help : "Click, or press Enter, to choose another key.";
}

scene::Overlay OptionsScreen::draw(const Settings& settings, const Style& style,
                                   std::string_view note) const {
  const OptionsLayout layout(style, topic_);
  scene::Overlay overlay;
  layout.add_frame(overlay, topic_, row_ == tab_row, note.empty() ? help() : note);
  const std::vector<const Option*> options = options_of(topic_);
  for (std::size_t index = 0; index + 1 < button_row(); ++index) {
    const bool selected = row_ == index + 1;
    if (topic_ == Topic::keys) {
      layout.add_action(overlay, index, selected ? std::optional(column_) : std::nullopt,
                        awaits_key_);
    } else {
      layout.add_option(overlay, index, *options[index], settings, selected);
    }
  }
  if (topic_ == Topic::picture) {
    add_calibration(overlay, layout.calibration(), settings.picture.brightness);
  }
  for (std::size_t column = 0; column < columns; ++column) {
    add_button(overlay, style, layout.button(column), row_ == button_row() && column_ == column);
  }
  return overlay;
}

}  // namespace nightshift::ui
