#include "client/modes/night_watch/ui/sheet.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

namespace nightshift::ui {
namespace {

constexpr float slack = 0.01F;  // rounding tolerance, so a pane sized to its rows holds them all

}  // namespace

scene::Label Ink::label(std::string text, glm::vec2 at, glm::vec4 colour,
                        scene::Align align) const {
  return {.text = std::move(text),
          .at = at,
          .size = size,
          .colour = colour,
          .align = align,
          .glow = printed ? 0 : 0.2F,
          .edged = !printed};
}

std::size_t Ink::columns(float width) const {
  return static_cast<std::size_t>(std::max(width / advance() + slack, 1.0F));
}

std::size_t Pane::last_start() const {
  std::size_t start = rows.size();
  float room = area.size.y + slack;
  while (start > 0 && (rows[start - 1].height <= room || start == rows.size())) {
    room -= rows[--start].height;
  }
  return start;
}

std::size_t Pane::end_from(std::size_t start) const {
  std::size_t end = start;
  float room = area.size.y + slack;
  while (end < rows.size() && (rows[end].height <= room || end == start))
    room -= rows[end++].height;
  return end;
}

float height_of(const Rows& rows) {
  return std::accumulate(rows.begin(), rows.end(), 0.0F,
                         [](float sum, const Row& row) { return sum + row.height; });
}

void add_rows(Rows& rows, Rows more) { std::ranges::move(more, std::back_inserter(rows)); }

void add_gap(Rows& rows, float height) {
  if (!rows.empty()) rows.push_back({.height = height});
}

void place(scene::Overlay& overlay, const scene::Overlay& more, glm::vec2 offset) {
  for (const scene::Plate& plate : more.plates) overlay.plates.emplace_back(plate).at += offset;
  for (const scene::Label& label : more.labels) overlay.labels.emplace_back(label).at += offset;
  for (const scene::Portrait& photo : more.portraits)
    overlay.portraits.emplace_back(photo).at += offset;
}

void add_choice(scene::Overlay& overlay, const Choice& choice, bool selected) {
  const auto [at, size] = choice.area;
  scene::Label word{.text = choice.text,
                    .at = choice.area.middle(),
                    .size = choice.text_size,
                    .colour = choice.colour,
                    .align = scene::Align::centre,
                    .glow = 0.3F};
  if (choice.look == Choice::Look::entry) {
    if (choice.lit) overlay.plates.push_back({at, size, faded(choice.colour, 0.14F)});
    if (!selected) return;
    overlay.plates.push_back({at, size, faded(choice.colour, 0.14F)});
    overlay.plates.push_back({at, size, choice.colour, 1});
    word.text = "▶";
    word.at.x = at.x + 0.55F * word.size;
    word.size = std::max(word.size * 0.8F, smallest_text);
  } else if (selected || choice.lit) {
    overlay.plates.push_back({.at = at, .size = size, .colour = choice.colour, .wear = 1});
    word.colour = black(1);
    word.glow = 0;
    word.edged = false;
  } else {
    overlay.plates.push_back({at, size, black(0.85F)});
    overlay.plates.push_back({at, size, faded(choice.colour, 0.7F), 1.5F});
  }
  overlay.labels.push_back(squeezed(word, size.x - 8));
}

}  // namespace nightshift::ui
