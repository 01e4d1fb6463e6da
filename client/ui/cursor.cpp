#include "client/ui/cursor.hpp"

#include <algorithm>
#include <cmath>

#include "client/ui/looks.hpp"
#include "client/ui/text_field.hpp"

namespace nightshift::ui {
namespace {

using audio::MenuSound;
using platform::Key;

constexpr double guarded_seconds = 0.3;
constexpr double fading_deaf_seconds = 0.4;
constexpr double fade_in_seconds = 0.8;
constexpr float rows_per_notch = 2;
constexpr float rows_per_second = 16;  // at the stick's full tilt
constexpr float grip_slack = 8;        // a click this far past a slider or an arrow still counts

// An effect may replace the sound with its own.
void run(const Effect& effect, MenuSound sound, Turn& turn) {
  if (!effect) return;
  turn.requests.sound = sound;
  effect(turn);
}

void step(const Widget& widget, int direction, Turn& turn) {
  turn.requests.sound = MenuSound::move;
  widget.on_step(direction, turn);
  if (widget.on_edit) widget.on_edit(turn);
}

void slide(const Widget& widget, glm::vec2 pointer, Turn& turn) {
  const Rect track = slider_track(widget);
  widget.on_slide((pointer.x - track.at.x) / track.size.x, turn);
}

void open_tab(const Page& page, std::size_t tab, Turn& turn) {
  if (tab < page.tabs.size() && tab != page.open_tab) run(page.tabs[tab], MenuSound::move, turn);
}

// Page Up and Page Down scroll wherever there are panes. The shoulder buttons prefer tabs.
bool scrolls(const Page& page, Key key) {
  return !page.panes.empty() && (key == Key::page_up || key == Key::page_down ||
                                 (page.tabs.empty() && (key == Key::pad_lb || key == Key::pad_rb)));
}

}  // namespace

bool Cursor::is_deaf() const {
  if (entrance_ == Entrance::at_once) return false;
  return age_ < (entrance_ == Entrance::fading ? fading_deaf_seconds : guarded_seconds);
}

void Cursor::update(double dt, const Page& page, const platform::Devices& devices, Turn& turn) {
  age_ += dt;
  focus_.follow(page);
  const Widget* widget = focus_.selected(page);
  if (widget != nullptr && widget->field != nullptr) {
    // The pointer is ignored here, so that a nudge of the mouse does not take the keyboard away in
    // the middle of a word.
    if (!devices.focused || devices.typed.empty()) return;
    widget->field->type(devices.typed);
    turn.requests.paste = devices.typed.find(paste_control) != std::string::npos;
    if (widget->on_edit) widget->on_edit(turn);
    return;
  }
  // The pointer is ignored at first: it reappears wherever the game left it, not where the player
  // put it.
  if (devices.pointer_moved && !is_deaf() && !page.on_any_key) point(page, devices, turn);
  scroll_ += devices.wheel * rows_per_notch +
             devices.look_stick.y * rows_per_second * static_cast<float>(dt);
  const float whole = std::trunc(scroll_);
  scroll_ -= whole;
  focus_.scroll(page, static_cast<int>(whole),
                devices.wheel != 0 ? std::optional(devices.pointer) : std::nullopt);
}

void Cursor::point(const Page& page, const platform::Devices& devices, Turn& turn) {
  const Widget* widget = focus_.selected(page);
  dragging_ = dragging_ && devices.held.has(Key::mouse_left);
  if (dragging_ && widget != nullptr && widget->on_slide) {
    slide(*widget, devices.pointer, turn);
  } else if (focus_.point(page, devices.pointer)) {
    turn.requests.sound = MenuSound::move;
  }
}

void Cursor::paste(const Page& page, std::string_view text, Turn& turn) {
  const Widget* widget = focus_.selected(page);
  if (widget == nullptr || widget->field == nullptr) return;
  widget->field->paste(text);
  if (widget->on_edit) widget->on_edit(turn);
}

void Cursor::press(const Page& page, Key key, Turn& turn) {
  if (page.on_any_key) return page.on_any_key(key, turn);
  if (entrance_ == Entrance::fading && is_deaf()) return;
  focus_.follow(page);
  const Widget* widget = focus_.selected(page);
  const bool typing = widget != nullptr && widget->field != nullptr;
  if (typing && (key == Key::space || widget->field->press(key))) return;

  const MenuMove way = menu_move(key);
  if (way != MenuMove::none) dragging_ = false;
  const bool sideways = way == MenuMove::left || way == MenuMove::right;
  if (way == MenuMove::back || std::ranges::count(page.back_keys, key) > 0) {
    run(page.on_back, MenuSound::back, turn);
  } else if (scrolls(page, key)) {
    focus_.scroll_page(page, direction_of(way));
  } else if (key >= Key::digit_1 && key <= Key::digit_9) {
    const std::size_t number =
        static_cast<std::size_t>(key) - static_cast<std::size_t>(Key::digit_1);
    if (page.numbered.empty()) open_tab(page, number, turn);
    if (number < page.numbered.size()) {
      focus_.select(page.numbered[number].id);
      run(page.numbered[number].on_choose, MenuSound::choose, turn);
    }
  } else if (way == MenuMove::choose) {
    if (widget != nullptr && !is_deaf()) choose(page, *widget, turn);
  } else if (sideways && widget != nullptr && widget->on_step) {
    step(*widget, direction_of(way), turn);
  } else if (way != MenuMove::none) {
    move(page, way, turn);
  }
}

// With nothing to select that way, a page with panes scrolls or turns to another tab, and a page
// with none wraps round.
void Cursor::move(const Page& page, MenuMove way, Turn& turn) {
  const int direction = direction_of(way);
  const bool paging = way == MenuMove::next_page || way == MenuMove::previous_page;
  const bool vertical = way == MenuMove::up || way == MenuMove::down;
  if (!paging && focus_.move(page, way)) {
    turn.requests.sound = MenuSound::move;
  } else if (!page.panes.empty() && vertical) {
    focus_.scroll(page, direction);
  } else if (!page.tabs.empty() && (paging || !page.panes.empty())) {
    open_tab(page, step_round(page.open_tab, direction, page.tabs.size()), turn);
  } else if (page.panes.empty()) {
    focus_.wrap(page, way);
    turn.requests.sound = MenuSound::move;
  }
}

void Cursor::choose(const Page& page, const Widget& widget, Turn& turn) {
  if (widget.on_choose) {
    run(widget.on_choose, MenuSound::choose, turn);
  } else if (widget.field != nullptr) {
    move(page, MenuMove::down, turn);
  } else if (widget.on_step && !widget.on_slide) {
    step(widget, 1, turn);
  }
}

void Cursor::click(const Page& page, glm::vec2 point, Turn& turn) {
  if (page.on_any_key) return page.on_any_key(Key::mouse_left, turn);
  focus_.follow(page);
  if (is_deaf() || focus_.click_scroll_bar(page, point)) return;
  focus_.point(page, point);
  const Widget* widget = focus_.widget_at(page, point);
  if (widget == nullptr || widget->field != nullptr) return;
  const float along = point.x - value_area(*widget).at.x;
  if (widget->on_slide) {
    dragging_ = along > -grip_slack && along < slider_track(*widget).size.x + grip_slack;
    if (dragging_) slide(*widget, point, turn);
    turn.requests.sound = MenuSound::choose;
  } else if (widget->on_step && !widget->value.empty()) {
    const bool on_left_arrow = along > -grip_slack && along < value_area(*widget).size.x / 4;
    step(*widget, on_left_arrow ? -1 : 1, turn);
  } else {
    run(widget->on_choose, MenuSound::choose, turn);
  }
}

scene::Overlay Cursor::draw(const Page& page, const Style& style) const {
  Focus focus = focus_;
  focus.follow(page);
  const double opacity = entrance_ == Entrance::fading ? std::min(age_ / fade_in_seconds, 1.0) : 1;
  scene::Overlay overlay;
  append(overlay, focus.draw(page, style), static_cast<float>(opacity));
  return overlay;
}

}  // namespace nightshift::ui
