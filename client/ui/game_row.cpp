#include "client/ui/game_row.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/ui/looks.hpp"

namespace nightshift::ui {
namespace {

// A row's column, measured from the row's left.
struct RowColumn {
  float x = 0;
  float width = 0;
};
constexpr RowColumn owner_column{30, 150};
constexpr RowColumn mode_column{190, 150};
constexpr RowColumn seats_column{350, 80};
constexpr float padlock_x = 444;
constexpr float upper_line_y = 14;
constexpr float lower_line_y = 30;

void add_upper_line(scene::Overlay& overlay, const Style& style, Rect row, RowColumn column,
                    std::string text, glm::vec4 colour) {
  overlay.labels.push_back(squeezed(
      {std::move(text), row.at + glm::vec2(column.x, upper_line_y), 15 * style.menu_scale, colour},
      column.width));
}

void add_lower_line(scene::Overlay& overlay, const Style& style, Rect row, RowColumn column,
                    std::string text, glm::vec4 colour) {
  overlay.labels.push_back(squeezed(
      {std::move(text), row.at + glm::vec2(column.x, lower_line_y), 11 * style.menu_scale, colour},
      column.width));
}

// The widget's label is a name, and its value is an address.
void name_over_address(scene::Overlay& overlay, const Widget& row, const Style& style,
                       bool selected) {
  look::row(overlay, {.area = row.area}, style, selected);
  add_upper_line(overlay, style, row.area, owner_column, row.label,
                 selected ? style.colours.amber : style.colours.pale);
  add_lower_line(overlay, style, row.area, owner_column, row.value, style.colours.dim);
}

Widget& add_named_row(Page& page, const Style& style, Rect area, std::string_view name,
                      std::string_view address) {
  const Rect card = Rect::around(area.middle(), area.size - glm::vec2(0, 2));
  page.backdrop.plates.push_back({card.at, card.size, black(0.55F)});
  page.backdrop.plates.push_back({card.at, card.size, faded(style.colours.red, 0.4F), 1});
  Widget& row = add_widget(page, name_over_address, area, name);
  row.value = address.substr(0, address.find('/', address.rfind(':')));  // with no fingerprint
  return row;
}

std::string_view progress_of(const client::ListedGame& game) {
  if (game.gathering) return "IN LOBBY";
  if (has_ended(game.phase)) return "OVER";
  return game.lockstep ? "BOTS" : "ON SHIFT";
}

std::string setting_of(const client::ListedGame& game) {
  const bool has_both = !game.site.empty() && !game.difficulty.empty();
  return capitals(game.site + (has_both ? " · " : "") + game.difficulty);
}

// A little watchman for each seat, who is only an outline while the seat is vacant.
void add_seat_figures(scene::Overlay& overlay, const Style& style, Rect row,
                      const client::ListedGame& game) {
  for (std::uint32_t seat = 0; seat < std::min(game.seats, client::player_seats); ++seat) {
    const glm::vec2 at =
        row.at + glm::vec2(seats_column.x + 17 * static_cast<float>(seat), upper_line_y - 8);
    const bool taken = seat < game.players;
    const glm::vec4 colour = taken ? style.colours.pale : style.colours.dim;
    const float outline = taken ? 0 : 1;
    overlay.plates.push_back({at + glm::vec2(3, 0), {6, 6}, colour, outline});
    overlay.plates.push_back({at + glm::vec2(0, 7), {12, 9}, colour, outline});
  }
}

void add_padlock(scene::Overlay& overlay, glm::vec2 middle, glm::vec4 colour) {
  overlay.plates.push_back({middle + glm::vec2(-4.5F, -9), {9, 10}, colour, 2});
  overlay.plates.push_back({middle + glm::vec2(-7, -2), {14, 10}, colour});
}

}  // namespace

std::string_view owner_of(const client::ListedGame& game) {
  return game.host.empty() ? game.session : game.host;
}

Widget& add_game_row(Page& page, const Style& style, Rect area, const client::ListedGame& game,
                     std::string_view address) {
  Widget& row = add_named_row(page, style, area, owner_of(game), address);
  scene::Overlay& marks = page.backdrop;
  add_upper_line(marks, style, area, mode_column, capitals(game.mode), style.colours.copper);
  add_lower_line(marks, style, area, mode_column, setting_of(game), style.colours.copper);
  add_seat_figures(marks, style, area, game);
  add_lower_line(marks, style, area, seats_column, std::string(progress_of(game)),
                 game.gathering ? style.colours.green : style.colours.copper);
  if (game.locked)
    add_padlock(marks, {area.at.x + padlock_x, area.middle().y}, style.colours.amber);
  return row;
}

Widget& add_server_row(Page& page, const Style& style, Rect area,
                       const client::NearbyServer& server) {
  Widget& row = add_named_row(page, style, area, "A SERVER", server.address);
  add_upper_line(page.backdrop, style, area, mode_column,
                 fmt::format("{} SHIFT{}", server.game_count, server.game_count == 1 ? "" : "S"),
                 style.colours.copper);
  add_lower_line(page.backdrop, style, area, mode_column, "ANYONE CAN START ONE",
                 style.colours.copper);
  return row;
}

void add_search_sign(scene::Overlay& overlay, const Style& style, glm::vec2 middle,
                     double seconds) {
  constexpr int waves = 4;
  constexpr double waves_per_second = 3;
  const auto front = static_cast<float>(std::fmod(seconds * waves_per_second, waves + 2));
  overlay.plates.push_back({middle - 2.5F, {5, 5}, style.colours.green});
  for (int wave = 1; wave <= waves; ++wave) {
    const auto step = static_cast<float>(wave);
    const glm::vec4 colour =
        faded(style.colours.green, std::max(1 - 0.6F * std::abs(front - step), 0.2F));
    for (const float side : {-1.0F, 1.0F}) {
      const Rect bar = Rect::around(middle + glm::vec2(side * 8 * step, 0), {2.5F, 4 + 4 * step});
      overlay.plates.push_back({bar.at, bar.size, colour});
    }
  }
}

}  // namespace nightshift::ui
