#include "client/ui/pane.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace nightshift::ui {
namespace {

constexpr float slack = 0.01F;  // rounding tolerance, so a pane sized to its rows holds them all

}  // namespace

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

}  // namespace nightshift::ui
