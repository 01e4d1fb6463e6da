#include "client/modes/night_watch/ui/sheet_screen.hpp"

#include <cmath>
#include <utility>

#include "client/modes/night_watch/ui/layouts.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::ui {
namespace {

// The second half of a double click must not answer a question that the first half raised.
constexpr double deaf_seconds = 0.3;
constexpr float rows_per_notch = 2;
constexpr float rows_per_second = 16;  // at the stick's full tilt

void ask(const Interaction& offer, audio::MenuSound sound, Turn& turn) {
  if (!turn.requests.interaction.kind.empty()) return;
  turn.requests.interaction = offer;
  turn.requests.sound = sound;
}

}  // namespace

void SheetScreen::update(double dt, const platform::Devices& devices, Turn& turn) {
  const View& view = turn.context.frame_state->view;
  age_ = std::exchange(screen_, view.screen) == view.screen ? age_ + dt : 0;
  sheet_ = lay_out(view, Style(turn.settings), true);
  cursor_.follow(sheet_);
  // Ignore the pointer at first: it reappears wherever the game left it, not where the player put
  // it.
  if (devices.pointer_moved && age_ >= deaf_seconds && cursor_.point(sheet_, devices.pointer)) {
    turn.requests.sound = audio::MenuSound::move;
  }
  scroll_ += devices.wheel * rows_per_notch +
             devices.look_stick.y * rows_per_second * static_cast<float>(dt);
  const float whole = std::trunc(scroll_);
  scroll_ -= whole;
  cursor_.scroll(sheet_, static_cast<int>(whole),
                 devices.wheel != 0 ? std::optional(devices.pointer) : std::nullopt);
}

bool SheetScreen::press(platform::Key key, Turn& turn) {
  const MenuMove way = menu_move(key);
  const std::size_t pages = sheet_.pages.size();
  if (way == MenuMove::back || key == platform::Key::mouse_right ||
      (key == platform::Key::f1 && screen_ == screen_kind::sandbox)) {
    if (!sheet_.close) return key != platform::Key::escape;
    ask(*sheet_.close, audio::MenuSound::back, turn);
  } else if (key == platform::Key::page_up || key == platform::Key::page_down ||
             (pages == 0 && (key == platform::Key::pad_lb || key == platform::Key::pad_rb))) {
    cursor_.scroll_page(sheet_, way == MenuMove::next_page ? 1 : -1);
  } else if (key >= platform::Key::digit_1 && key <= platform::Key::digit_9) {
    turn_page(static_cast<std::size_t>(key) - static_cast<std::size_t>(platform::Key::digit_1),
              turn);
  } else if (way == MenuMove::choose) {
    choose(cursor_.selected(sheet_), turn);
  } else if (way != MenuMove::none) {
    move(way, turn);
  }
  return true;
}

// If there is nothing to select in that direction, up and down scroll, and the other moves turn the
// page.
void SheetScreen::move(MenuMove way, Turn& turn) {
  const bool paging = way == MenuMove::next_page || way == MenuMove::previous_page;
  const std::size_t pages = sheet_.pages.size();
  if (!paging && cursor_.move(sheet_, way)) {
    turn.requests.sound = audio::MenuSound::move;
  } else if (way == MenuMove::up || way == MenuMove::down) {
    cursor_.scroll(sheet_, way == MenuMove::down ? 1 : -1);
  } else if (pages > 0) {
    const bool onwards = way == MenuMove::next_page || way == MenuMove::right;
    turn_page((sheet_.open_page + (onwards ? 1 : pages - 1)) % pages, turn);
  }
}

void SheetScreen::turn_page(std::size_t page, Turn& turn) const {
  if (page < sheet_.pages.size() && page != sheet_.open_page) {
    ask(sheet_.pages[page], audio::MenuSound::move, turn);
  }
}

void SheetScreen::click(glm::vec2 point, Turn& turn) {
  if (age_ >= deaf_seconds) choose(cursor_.click(sheet_, point), turn);
}

void SheetScreen::choose(const std::optional<Choice>& choice, Turn& turn) const {
  if (!choice || age_ < deaf_seconds) return;
  if (choice->offer) {
    ask(*choice->offer,
        choice->offer == sheet_.close ? audio::MenuSound::back : audio::MenuSound::choose, turn);
  } else if (choice->command != Command::none) {
    turn.requests.command = choice->command;
    turn.requests.sound = audio::MenuSound::choose;
  }
}

scene::Overlay SheetScreen::draw(const View& view, const Style& style) const {
  const Sheet sheet = lay_out(view, style, true);
  SheetCursor cursor = cursor_;
  cursor.follow(sheet);
  return cursor.draw(sheet, true);
}

}  // namespace nightshift::ui
