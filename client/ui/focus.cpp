#include "client/ui/focus.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <limits>
#include <utility>

namespace nightshift::ui {
namespace {

constexpr float never = std::numeric_limits<float>::max();

bool is_only_read(const Pane& pane) {
  return std::ranges::all_of(pane.rows, [](const Row& row) { return row.widgets.empty(); });
}

Rect bar_of(const Pane& pane) {
  return {{pane.area.end().x - Pane::bar_width, pane.area.at.y},
          {Pane::bar_width, pane.area.size.y}};
}

Rect thumb_of(const Pane& pane, std::size_t start) {
  const Rect bar = bar_of(pane);
  const float length = std::max(bar.size.y * bar.size.y / height_of(pane.rows), 12.0F);
  const float share = static_cast<float>(start) / static_cast<float>(pane.last_start());
  return {bar.at + glm::vec2(4, (bar.size.y - length) * share), {5, length}};
}

// The cost of moving the selection from one box to another in direction `way`; `never` if the other
// box does not lie that way.
float reach(Rect from, Rect to, MenuMove way, bool only_level) {
  const int along = way == MenuMove::up || way == MenuMove::down ? 1 : 0;
  const bool onwards = way == MenuMove::down || way == MenuMove::right;
  const float ahead = onwards ? to.at[along] - from.end()[along] : from.at[along] - to.end()[along];
  const float aside = glm::max(to.at - from.end(), from.at - to.end())[1 - along];
  if (ahead < -1 || (only_level && along == 0 && aside >= 0)) return never;
  return ahead + 4 * std::max(aside, 0.0F) + 0.01F * glm::distance(from.at, to.at);
}

}  // namespace

void Focus::follow(const Page& page) {
  if (std::exchange(page_, page.id).value_or(page.id) != page.id) selected_.clear();
  if (selected_.empty()) selected_ = page.first;
  std::erase_if(places_, [&](const auto& place) {
    return std::ranges::find(page.panes, place.first, &Pane::id) == page.panes.end();
  });
  for (const Pane& pane : page.panes) places_[pane.id] = {start_of(pane), pane.rows.size()};
}

std::size_t Focus::start_of(const Pane& pane) const {
  const auto found = places_.find(pane.id);
  const Place place = found == places_.end() ? Place() : found->second;
  const bool has_news = pane.from_end && place.rows != pane.rows.size();
  return has_news ? pane.last_start() : std::min(place.start, pane.last_start());
}

std::vector<Focus::Spot> Focus::spots(const Page& page) const {
  std::vector<Spot> all;
  for (const Pane& pane : page.panes) {
    const std::size_t start = start_of(pane);
    const std::size_t end = pane.end_from(start);
    glm::vec2 corner = pane.area.at;
    for (std::size_t row = 0; row < start; ++row) corner.y -= pane.rows[row].height;
    for (std::size_t row = 0; row < pane.rows.size(); ++row) {
      for (const Widget& widget : pane.rows[row].widgets) {
        const Rect area{corner + widget.area.at, widget.area.size};
        all.push_back({&widget, area, &pane, row, row >= start && row < end});
      }
      corner.y += pane.rows[row].height;
    }
  }
  for (const Widget& widget : page.widgets) all.push_back({&widget, widget.area});
  return all;
}

// If the selected widget has gone or is scrolled out of view, falls back to the lit widget, or else
// the first visible one.
const Focus::Spot* Focus::current(const std::vector<Spot>& all) const {
  const Spot* first = nullptr;
  for (const Spot& spot : all) {
    if (!spot.shown || spot.widget->has_shortcut) continue;
    if (spot.widget->id == selected_) return &spot;
    if (first == nullptr || (spot.widget->lit && !first->widget->lit)) first = &spot;
  }
  return first;
}

bool Focus::move(const Page& page, MenuMove way) {
  const std::vector<Spot> all = spots(page);
  const Spot* from = current(all);
  if (from == nullptr) return false;
  // The selection leaves a pane only when the pane has no more widgets in that direction.
  const auto cost = [&](const Spot& to) {
    const bool same_pane = to.pane != nullptr && to.pane == from->pane;
    const bool open = !to.widget->has_shortcut && (to.shown || same_pane);
    const bool across_panes = !same_pane && to.pane != nullptr && from->pane != nullptr;
    const float distance = open ? reach(from->area, to.area, way, !across_panes) : never;
    return std::pair(!same_pane || distance == never, distance);
  };
  const Spot& nearest = *std::ranges::min_element(all, {}, cost);
  if (cost(nearest).second == never) return false;
  selected_ = nearest.widget->id;
  reveal(nearest);
  return true;
}

void Focus::wrap(const Page& page, MenuMove way) {
  const Widget* from = selected(page);
  if (from == nullptr) return;
  auto index = static_cast<std::size_t>(from - page.widgets.data());
  if (way == MenuMove::up) index = 0;
  if (way == MenuMove::down) index = page.widgets.size() - 1;
  do {
    index = step_round(index, direction_of(way), page.widgets.size());
  } while (page.widgets[index].has_shortcut);
  selected_ = page.widgets[index].id;
}

void Focus::reveal(const Spot& spot) {
  if (spot.pane == nullptr) return;
  std::size_t& start = places_[spot.pane->id].start;
  // Also reveal the previous row, which may be a heading.
  if (spot.row <= start) start = std::max<std::size_t>(spot.row, 1) - 1;
  while (spot.pane->end_from(start) <= spot.row) ++start;
}

bool Focus::point(const Page& page, glm::vec2 pointer) {
  const Widget* under = widget_at(page, pointer);
  if (under == nullptr || under->has_shortcut) return false;
  const bool changes = under != selected(page);
  selected_ = under->id;
  return changes;
}

void Focus::shift(const Pane& pane, int rows) {
  const int start = static_cast<int>(start_of(pane)) + rows;
  places_[pane.id].start =
      std::min(static_cast<std::size_t>(std::max(start, 0)), pane.last_start());
}

// Scrolls by one page less one row.
void Focus::turn(const Pane& pane, int direction) {
  const std::size_t start = start_of(pane);
  shift(pane, direction * std::max(static_cast<int>(pane.end_from(start) - start) - 1, 1));
}

void Focus::scroll(const Page& page, int rows, std::optional<glm::vec2> pointer) {
  const auto is_under = [&](const Pane& pane) { return pointer && pane.area.contains(*pointer); };
  const bool aimed = std::ranges::any_of(page.panes, is_under);
  for (const Pane& pane : page.panes) {
    if (aimed ? is_under(pane) : is_only_read(pane)) shift(pane, rows);
  }
}

void Focus::scroll_page(const Page& page, int direction) {
  const bool has_reading = std::ranges::any_of(
      page.panes, [](const Pane& pane) { return is_only_read(pane) && pane.last_start() > 0; });
  for (const Pane& pane : page.panes) {
    if (is_only_read(pane) == has_reading) turn(pane, direction);
  }
}

const Widget* Focus::selected(const Page& page) const {
  const std::vector<Spot> all = spots(page);
  const Spot* spot = current(all);
  return spot == nullptr ? nullptr : spot->widget;
}

const Widget* Focus::widget_at(const Page& page, glm::vec2 point) const {
  for (const Spot& spot : spots(page)) {
    if (spot.shown && spot.area.contains(point)) return spot.widget;
  }
  return nullptr;
}

bool Focus::click_scroll_bar(const Page& page, glm::vec2 point) {
  const auto pane = std::ranges::find_if(page.panes, [&](const Pane& each) {
    return each.last_start() > 0 && bar_of(each).contains(point);
  });
  if (pane == page.panes.end()) return false;
  turn(*pane, point.y < thumb_of(*pane, start_of(*pane)).middle().y ? -1 : 1);
  return true;
}

scene::Overlay Focus::draw(const Page& page, const Style& style, bool with_selection) const {
  scene::Overlay overlay = page.backdrop;
  for (const Pane& pane : page.panes) {
    const std::size_t start = start_of(pane);
    const std::size_t end = pane.end_from(start);
    glm::vec2 corner = pane.area.at;
    for (std::size_t row = start; row < end; ++row) {
      place(overlay, pane.rows[row].marks, corner);
      corner.y += pane.rows[row].height;
    }
    if (pane.last_start() == 0) continue;
    const Rect thumb = thumb_of(pane, start);
    overlay.plates.push_back(
        {{thumb.at.x, pane.area.at.y}, {thumb.size.x, pane.area.size.y}, faded(pane.colour, 0.2F)});
    overlay.plates.push_back({thumb.at, thumb.size, pane.colour});
  }
  const std::vector<Spot> all = spots(page);
  const Spot* selection = with_selection ? current(all) : nullptr;
  for (const Spot& spot : all) {
    if (!spot.shown) continue;
    Widget placed = *spot.widget;
    placed.area = spot.area;
    placed.look(overlay, placed, style, &spot == selection);
  }
  if (selection != nullptr && !selection->widget->help.empty()) {
    const scene::Label help = centred(style, selection->widget->help, page.help_y,
                                      13 * style.menu_scale, style.colours.copper);
    add_paragraph(overlay, help, form_width, 2);
  }
  return overlay;
}

}  // namespace nightshift::ui
