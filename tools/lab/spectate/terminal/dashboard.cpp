#include "tools/lab/spectate/terminal/dashboard.hpp"

#include <fmt/core.h>

#include <cmath>

namespace nightshift::lab::spectate {
namespace {

constexpr int narrowest_panel = 36;
constexpr int widest_panel = 64;
constexpr int narrowest_map = 20;
constexpr int gutter = 2;
constexpr int label_width = 10;
constexpr int gauge_width = 16;
constexpr int why_rows = 2;
constexpr int error_rows = 3;

Ink ink_of(Tone tone) {
  constexpr std::array inks{Ink::faint, Ink::text, Ink::good, Ink::grinny, Ink::tape, Ink::grinny};
  return inks.at(static_cast<std::size_t>(tone));
}

// These take a row from `room`. The row has no height if `room` had none.
Rect take_top(Rect& room) {
  if (room.height <= 0) return {};
  --room.height;
  return {room.left, room.top++, room.width, 1};
}

Rect take_bottom(Rect& room) {
  if (room.height <= 0) return {};
  return {room.left, room.top + --room.height, room.width, 1};
}

void write_row(Grid& grid, Rect row, std::wstring_view text, Ink ink) {
  grid.write(row, text, ink);
}

void write_label(Grid& grid, Rect& row, const std::string& label) {
  grid.write(row, widen(fmt::format("{:<{}} ", label, label_width - 1)), Ink::faint);
}

// Takes a second row if the objectives, which end in a duel's score, would be cut off.
void draw_heading(Grid& grid, Rect& room, const Footage& footage, const Sketch& sketch) {
  Rect row = take_top(room);
  const std::wstring clock =
      widen(fmt::format(" {}  tick {}", clock_time(sketch.tick), sketch.tick.count()));
  const int clock_width = std::min(width_of(clock), row.width);
  row.width -= clock_width;
  write_row(grid, {row.left + row.width, row.top, clock_width, row.height}, clock, Ink::bright);

  const auto add = [&](const std::string& text, Ink ink) {
    if (text.empty()) return;
    grid.write(row, widen(text), ink);
    if (row.width > gutter) grid.write(row, L"  ", ink);
  };
  add(footage.title, Ink::bright);
  add(as_words(footage.briefing.mode), Ink::faint);
  add(sketch.readout.status.text, ink_of(sketch.readout.status.tone));
  if (const std::size_t floors = footage.map.floors.size(); floors > 1)
    add(fmt::format("floor {}/{}", sketch.floor + 1, floors), Ink::bright);
  if (width_of(widen(sketch.readout.objectives)) > row.width) row = take_top(room);
  add(sketch.readout.objectives, Ink::tape);
}

void draw_fact(Grid& grid, Rect row, const Fact& fact) {
  write_label(grid, row, fact.label);
  const Ink ink = ink_of(fact.caption.tone);
  if (fact.gauge) {
    const auto filled = static_cast<std::size_t>(std::lround(*fact.gauge * gauge_width));
    grid.write(row, std::wstring(filled, L'■'), ink);
    grid.write(row, std::wstring(gauge_width - filled, L'·') + L' ', Ink::faint);
  }
  grid.write(row, widen(fact.caption.text), ink);
}

// Always takes the same number of rows, so that the text below does not move.
void draw_wrapped(Grid& grid, Rect& panel, const std::string& label, const std::string& words,
                  Ink ink, int rows) {
  const std::wstring text = widen(words);
  std::wstring_view rest = text;
  for (int line = 0; line < rows; ++line) {
    Rect row = take_top(panel);
    write_label(grid, row, line == 0 ? label : "");
    std::size_t end = rest.size();
    if (line + 1 < rows && width_of(rest) > row.width) {
      while (width_of(rest.substr(0, end)) > row.width) --end;
      if (const std::size_t space = rest.rfind(L' ', end); space < end) end = space;
    }
    grid.write(row, rest.substr(0, end), ink);
    rest.remove_prefix(std::min(rest.find_first_not_of(L' ', end), rest.size()));
  }
}

void draw_legend(Grid& grid, Rect& panel, const Legend& legend) {
  std::vector<std::vector<Legend::const_pointer>> lines;
  int used = panel.width;
  for (const auto& entry : legend) {
    const int width = 2 + width_of(entry.first);
    if (used + width > panel.width) {
      lines.emplace_back();
      used = 0;
    }
    lines.back().push_back(&entry);
    used += width + gutter;
  }
  for (const auto& line : lines | std::views::reverse) {
    Rect row = take_bottom(panel);
    for (const auto* entry : line) {
      if (entry != line.front()) grid.write(row, L"  ", Ink::faint);
      grid.write(row, std::wstring{entry->second.glyph, L' '}, entry->second.ink);
      grid.write(row, entry->first, Ink::faint);
    }
  }
}

void draw_panel(Grid& grid, Rect panel, const Sketch& sketch, const Legend& legend) {
  constexpr int roomy = 4;  // with this many rows left, sections are spaced apart
  const auto space = [&](Rect (*take)(Rect&)) {
    if (panel.height >= roomy) take(panel);
  };
  const Readout& readout = sketch.readout;
  for (const Fact& fact : readout.game) draw_fact(grid, take_top(panel), fact);
  if (!readout.game.empty()) space(take_top);
  if (!readout.error.empty())
    draw_wrapped(grid, panel, "Error", readout.error, ink_of(Tone::error), error_rows);
  if (readout.game.empty() || !readout.why.empty())
    draw_wrapped(grid, panel, readout.why_label, readout.why, Ink::bright, why_rows);
  for (const Fact& fact : readout.grinny) draw_fact(grid, take_top(panel), fact);
  if (readout.game.empty()) space(take_top);
  for (const Fact& fact : sketch.readout.players) draw_fact(grid, take_top(panel), fact);
  draw_legend(grid, panel, legend);
  space(take_top);
  space(take_bottom);
  for (const Happening& event : sketch.events)
    draw_fact(grid, take_top(panel), {clock_time(event.tick), event.caption});
}

// Across the top of the map, where a maze is narrowest.
void draw_verdict(Grid& grid, Rect map, const Caption& verdict) {
  if (verdict.text.empty() || map.height <= 0) return;
  const std::wstring text = widen(" " + verdict.text + " ");
  const int left = std::max((map.width - width_of(text)) / 2, 0);
  Rect row{left, map.top, grid.width() - left, 1};
  grid.write(row, text, ink_of(verdict.tone));
  for (int column = left; column < row.left; ++column) grid.at(column, map.top).badge = true;
}

// The mark for a column that has `count` events, of which the greatest has this tone.
Cell timeline_mark(Tone tone, int count) {
  if (tone < Tone::error) return {count > 1 ? L'║' : L'│', ink_of(tone)};
  return {.glyph = tone == Tone::death ? L'X' : L'!', .ink = ink_of(tone), .badge = true};
}

void draw_timeline(Grid& grid, Rect row, const Footage& footage, Ticks now,
                   const Controls& controls) {
  const Ticks length = (footage.last - footage.first) / controls.time_zoom;
  const Ticks from = std::clamp(now - length / 2, footage.first, footage.last - length);
  const std::wstring end = widen(" " + clock_time(from + length));
  grid.write(row, widen(fmt::format("{:<12}", controls.transport)), Ink::bright);
  if (controls.time_zoom > 1) grid.write(row, widen(clock_time(from) + " "), Ink::faint);
  const int width = row.width - width_of(end);
  if (row.height == 0 || width <= 0) return;

  const auto column_of = [&](Ticks tick) {
    return static_cast<int>((tick - from) * (width - 1) / std::max(length, Ticks(1)));
  };
  std::map<int, std::pair<Tone, int>> clusters;
  for (const Event& event : between(footage.events, from - Ticks(1), from + length)) {
    const Tone tone = tone_of(event);
    if (tone == Tone::quiet) continue;
    auto& [greatest, count] = clusters[column_of(event.tick)];
    greatest = std::max(greatest, tone);
    ++count;
  }
  for (int column = 0; column < width; ++column) {
    grid.at(row.left + column, row.top) =
        column < column_of(now) ? Cell{L'━', Ink::text} : Cell{L'─', Ink::faint};
  }
  for (const auto& [column, cluster] : clusters)
    grid.at(row.left + column, row.top) = timeline_mark(cluster.first, cluster.second);
  grid.at(row.left + column_of(now), row.top) = {L'●', Ink::bright};
  write_row(grid, {row.left + width, row.top, width_of(end), 1}, end, Ink::faint);
}

}  // namespace

void draw_dashboard(Grid& grid, const Footage& footage, const Sketch& sketch,
                    const std::optional<Controls>& controls, Legend& legend) {
  Rect room{0, 0, grid.width(), grid.height()};
  draw_heading(grid, room, footage, sketch);
  if (controls) {
    write_row(grid, take_bottom(room), controls->keys, Ink::faint);
    draw_timeline(grid, take_bottom(room), footage, sketch.tick, *controls);
    if (!controls->notice.empty())
      write_row(grid, take_bottom(room), widen(controls->notice), Ink::tape);
  }

  const int zoom = controls ? controls->zoom : 1;
  const int spare = room.width - narrowest_panel - gutter;
  if (spare < narrowest_map) {
    draw_fact(grid, take_bottom(room), {sketch.readout.why_label, {sketch.readout.why}});
    draw_map(grid, room, footage.map, sketch, zoom, legend);
    draw_verdict(grid, room, sketch.readout.verdict);
    return;
  }
  const int width =
      std::min(map_width(footage.map, sketch, {0, 0, spare, room.height}, zoom), spare);
  draw_map(grid, {0, room.top, width, room.height}, footage.map, sketch, zoom, legend);
  const int left = width + gutter;
  draw_panel(grid, {left, room.top, std::min(room.width - left, widest_panel), room.height}, sketch,
             legend);
  draw_verdict(grid, {0, room.top, width, room.height}, sketch.readout.verdict);
}

void draw_notice(Grid& grid, const Controls& controls) {
  Rect room{0, 0, grid.width(), grid.height()};
  write_row(grid, take_bottom(room), controls.keys, Ink::faint);
  const std::wstring notice = widen(controls.notice);
  const int margin = std::max((room.width - width_of(notice)) / 2, 0);
  write_row(grid, {margin, room.height / 2, room.width - margin, room.height}, notice, Ink::bright);
}

}  // namespace nightshift::lab::spectate
