#include "client/ui/page_cursor.hpp"

#include <algorithm>
#include <utility>

namespace nightshift::ui {
namespace {

constexpr double ending_fade_seconds = 0.8;
// A key that was being hit in the chase must not dismiss the ending unseen.
constexpr double ending_deaf_seconds = 0.4;

std::optional<std::size_t> button_at(const Page& page, glm::vec2 point) {
  for (std::size_t i = 0; i < page.buttons.size(); ++i) {
    if (page.buttons[i].area.contains(point)) return i;
  }
  return std::nullopt;
}

}  // namespace

bool PageCursor::is_deaf() const { return ending_ && age_ < ending_deaf_seconds; }

std::optional<Button> PageCursor::press(const Page& page, MenuMove move, Requests& requests) {
  const std::size_t count = page.buttons.size();
  if (move == MenuMove::none || is_deaf()) return std::nullopt;
  if (move == MenuMove::back) return Button{page.on_back};
  if (move == MenuMove::choose) return page.buttons[selected_ % count];
  const bool backwards =
      move == MenuMove::up || move == MenuMove::left || move == MenuMove::previous_page;
  selected_ = (selected_ + (backwards ? count - 1 : 1)) % count;
  requests.sound = audio::MenuSound::move;
  return std::nullopt;
}

std::optional<Button> PageCursor::click(const Page& page, glm::vec2 point) const {
  const auto under = button_at(page, point);
  if (!under || is_deaf()) return std::nullopt;
  return page.buttons[*under];
}

void PageCursor::point(const Page& page, glm::vec2 pointer, Requests& requests) {
  // Ignore the pointer at first: it reappears wherever the game left it, not where the player put
  // it.
  if (is_deaf()) return;
  const auto under = button_at(page, pointer);
  if (under && std::exchange(selected_, *under) != *under) requests.sound = audio::MenuSound::move;
}

scene::Overlay PageCursor::draw(const Page& page, const Style& style) const {
  const double opacity = ending_ ? std::min(age_ / ending_fade_seconds, 1.0) : 1;
  scene::Overlay overlay;
  append(overlay, draw_page(page, style, selected_ % page.buttons.size()),
         static_cast<float>(opacity));
  return overlay;
}

}  // namespace nightshift::ui
