#include "tools/lab/spectate/terminal/map_pane.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <utility>

#include "tools/lab/spectate/terminal/looks.hpp"

namespace nightshift::lab::spectate {
namespace {

struct Arrow {
  wchar_t glyph;
  int east;
  int south;
};

Arrow arrow_of(float yaw) {
  constexpr auto arrows = std::to_array<Arrow>({{L'↑', 0, -1},
                                                {L'↖', -1, -1},
                                                {L'←', -1, 0},
                                                {L'↙', -1, 1},
                                                {L'↓', 0, 1},
                                                {L'↘', 1, 1},
                                                {L'→', 1, 0},
                                                {L'↗', 1, -1}});
  return arrows[static_cast<std::size_t>(std::lround(wrap_angle(yaw) / (pi / 4)) + 8) % 8];
}

// The size of a character in metres, chosen so that every maze cell spans the same whole number of
// characters.
glm::vec2 lattice_for(const MazeDisplay& maze, glm::vec2 extent, const Rect& room, int zoom) {
  const auto size_at = [&](int rows) {  // from a cell's centre to its north wall
    const float columns = std::round(3.46F * static_cast<float>(rows) + 0.1F);
    return maze.cell_pitch / glm::vec2(columns, rows);
  };
  // The northmost wall is drawn in the row above it.
  const auto fits = [&](int rows) {
    const glm::vec2 needed = glm::round(extent / size_at(rows));
    return needed.x <= static_cast<float>(room.width) && needed.y < static_cast<float>(room.height);
  };
  int rows = 1;
  while (fits(rows + 1)) ++rows;
  return size_at(rows * zoom);
}

class MapPainter {
 public:
  MapPainter(const ModeDisplay& display, Grid& grid, const Rect& pane, Legend& legend,
             glm::vec2 centre, glm::vec2 cell_size)
      : display_(display),
        grid_(grid),
        pane_(pane),
        legend_(legend),
        size_(pane.width, pane.height),
        cell_size_(cell_size),
        corner_(centre - size_ * cell_size / 2.0F),
        solid_(static_cast<std::size_t>(pane.width) * static_cast<std::size_t>(pane.height)) {}

  void draw(const Drawing& drawing) {
    for (const Shape& area : drawing.areas) draw_area(area);
    if (const Shape* hint = find_kind(drawing.areas, area_kind::hint)) draw_ring(*hint);
    for (const Shape& line : drawing.lines) {
      if (const Look* look = look_of(shape_looks, line.kind)) stroke(line.points, *look);
      if (const Look* look = look_of(wall_looks, line.kind)) draw_wall(line.points, *look);
    }
    for (const Pin& pin : drawing.pins) {
      if (pin.kind == pin_kind::script_label) draw_label(pin);
    }
    // Arrows go first, so that one never hides what it points at.
    for (const Pin& pin : drawing.pins) draw_facing(pin);
    // Grinny in the ducts must not hide the player below it.
    for (const bool elsewhere : {true, false}) {
      for (const Pin& pin : drawing.pins) {
        if (pin.elsewhere == elsewhere) draw_pin(pin);
      }
    }
  }

 private:
  // In columns and rows of the pane.
  glm::vec2 place(glm::vec2 point) const { return (point - corner_) / cell_size_; }

  bool is_in_pane(glm::vec2 at) const {
    return at.x >= 0 && at.y >= 0 && at.x < size_.x && at.y < size_.y;
  }

  void paint(glm::vec2 at, const Look& look) {
    if (!is_in_pane(at)) return;
    const auto column = static_cast<int>(at.x);
    const auto row = static_cast<int>(at.y);
    const int index = row * pane_.width + column;
    if (solid_[index] && !look.solid) return;
    solid_[index] = look.solid;

    Cell& cell = grid_.at(pane_.left + column, pane_.top + row);
    // Half of a wide character cannot be shown.
    const auto beside = [&](int step) -> wchar_t& {
      return grid_.at(pane_.left + column + step, pane_.top + row).glyph;
    };
    if (cell.glyph == 0 && column > 0) beside(-1) = L' ';
    if (column + 1 < pane_.width && beside(1) == 0) beside(1) = L' ';
    const Paper under = std::exchange(cell, look.cell).paper;
    if (cell.paper == Paper::none) cell.paper = under;
    if (!look.meaning.empty()) legend_.try_emplace(std::wstring(look.meaning), look.cell);
  }

  void stroke(const Points& points, const Look& look) {
    constexpr float max_steps = 4096;
    for (std::size_t end = 1; end < points.size(); ++end) {
      const glm::vec2 from = place(points[end - 1]);
      const glm::vec2 span = place(points[end]) - from;
      const float steps =
          std::clamp(std::ceil(std::max(std::abs(span.x), std::abs(span.y))), 1.0F, max_steps);
      for (int step = 0; step <= static_cast<int>(steps); ++step)
        paint(from + span * (static_cast<float>(step) / steps), look);
    }
  }

  // A wall that runs east is drawn along the bottom of its row. Any other wall takes one glyph in
  // each row.
  void draw_wall(const Points& ends, Look look) {
    glm::vec2 from = place(ends.front());
    glm::vec2 to = place(ends.back());
    const bool level = std::abs(to.y - from.y) < 0.01F;
    if (level ? from.x > to.x : from.y > to.y) std::swap(from, to);
    if (look.cell.glyph == L'/') {
      if (!look.meaning.empty()) legend_.try_emplace(std::wstring(look.meaning), look.cell);
      if (to.x > from.x) look.cell.glyph = level ? L'_' : L'\\';
    }
    if (level) {
      for (auto x = std::lround(from.x); x < std::lround(to.x); ++x)
        paint({static_cast<float>(x), from.y - 0.5F}, look);
      return;
    }
    for (auto row = std::lround(from.y); row < std::lround(to.y); ++row) {
      const float y = static_cast<float>(row) + 0.5F;
      paint({std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y)), y}, look);
    }
  }

  // Paints each cell whose middle is inside.
  void fill(const Points& outline, const Look& look) {
    std::vector<float> crossings;
    for (int row = 0; row < pane_.height; ++row) {
      const float y = static_cast<float>(row) + 0.5F;
      crossings.clear();
      glm::vec2 from = place(outline.back());
      for (const glm::vec2 corner : outline) {
        const glm::vec2 to = place(corner);
        if ((from.y <= y) != (to.y <= y)) {
          const float x = std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
          crossings.push_back(std::clamp(x, 0.0F, size_.x));
        }
        from = to;
      }
      std::ranges::sort(crossings);
      for (std::size_t end = 1; end < crossings.size(); end += 2) {
        for (auto x = std::lround(crossings[end - 1]); x < std::lround(crossings[end]); ++x)
          paint({static_cast<float>(x), y}, look);
      }
    }
  }

  void draw_area(const Shape& area) {
    if (area.kind == area_kind::hint || area.kind == area_kind::ripple) return;
    if (area.kind == area_kind::room) return draw_name(area);
    Look look = *look_of(shape_looks, area.kind);
    const std::wstring label = widen(area.label);
    if (area.kind == area_kind::zone) look.meaning = label;
    if (area.kind == area_kind::lamplight && area.strength < dim_light)
      look.cell.paper = Paper::beam;
    if (area.rival && look.cell.ink == Ink::player) look.cell.ink = rivals_ink;
    fill(area.points, look);
    // A camera's frame may be narrower than a character.
    if (area.kind == area_kind::frame || area.kind == area_kind::flash)
      stroke({area.points.front(), area.points[(area.points.size() + 1) / 2]}, look);
    if (look.solid) stroke(spine_of(area.points), look);
  }

  // Draws a room's name in its middle if the name fits between the walls, or else the first word if
  // that fits.
  void draw_name(const Shape& room) {
    const glm::vec2 low = place(room.points[0]);
    const glm::vec2 high = place(room.points[2]);
    std::wstring name = widen(room.label);
    const auto fits = [&] { return static_cast<float>(name.size()) <= high.x - low.x - 1.5F; };
    if (!fits()) name.resize(std::min(name.find(L' '), name.size()));
    if (!fits() || width_of(name) != std::ssize(name)) return;
    glm::vec2 at = (low + high) / 2.0F - glm::vec2(static_cast<float>(name.size() - 1) / 2, 0);
    for (const wchar_t letter : name) {
      paint(at, {room.kind, {letter, Ink::text}, L"", true});
      ++at.x;
    }
  }

  // Centred above its place, so that it can name a point or a body, and moved as far as it must be
  // to stay in the pane. With no room there, it tries the other rows nearby.
  void draw_label(const Pin& pin) {
    const glm::vec2 at = place(pin.at);
    if (!is_in_pane(at)) return;
    const std::wstring text = widen(pin.label);
    const int width = std::min(width_of(text), pane_.width);
    const int column = std::clamp(static_cast<int>(at.x) - width / 2, 0, pane_.width - width);
    for (const int offset : {-1, -2, 1, 2, -3, 3}) {
      const int row = static_cast<int>(at.y) + offset;
      Rect room{pane_.left + column, pane_.top + row, width, 1};
      const auto meets = [&](const Rect& other) {
        return other.top == room.top && other.left <= room.left + width &&
               room.left <= other.left + other.width;
      };
      if (row < 0 || row >= pane_.height || std::ranges::any_of(labels_, meets)) continue;
      labels_.push_back(room);
      for (int step = 0; step < width; ++step)
        paint(glm::vec2(column + step, row), {pin.kind, {}, L"", true});
      return grid_.write(room, text, Ink::script);
    }
  }

  // Draws only the ring. A cell has one glyph, so a filled circle and the cones would hide each
  // other.
  void draw_ring(const Shape& circle) {
    for (std::size_t corner = 0; corner < circle.points.size(); corner += 3)
      paint(place(circle.points[corner]), *look_of(shape_looks, circle.kind));
  }

  // A box's centre line along its long side, stopping half the box's thickness short of each end.
  static Points spine_of(const Points& box) {
    glm::vec2 along = box[1] - box[0];
    glm::vec2 across = box[3] - box[0];
    if (glm::length(along) < glm::length(across)) std::swap(along, across);
    const glm::vec2 middle = (box[0] + box[2]) / 2.0F;
    if (glm::length(along) > 0) along *= 1 - glm::length(across) / glm::length(along);
    return {middle - along / 2.0F, middle + along / 2.0F};
  }

  void draw_facing(const Pin& pin) {
    const Arrow arrow = arrow_of(pin.yaw);
    if (pin.kind == pin_kind::slope) {
      paint(place(pin.at), {pin.kind, {arrow.glyph, Ink::text}, L"up a ramp", true});
    } else if (pin.kind == pin_kind::sound) {
      paint(place(pin.at) - glm::vec2(1, 0), {pin.kind, {L'(', Ink::bright}});
      paint(place(pin.at) + glm::vec2(1, 0), {pin.kind, {L')', Ink::bright}, L"sound"});
    } else if (!pin.elsewhere &&
               (pin.kind == entity_kind::player || pin.kind == entity_kind::grinny)) {
      paint(place(pin.at) + glm::vec2(arrow.east, arrow.south),
            {pin.kind,
             {arrow.glyph, pin.rival ? rivals_ink : look_of(pin_looks, pin.kind)->cell.ink},
             L"",
             true});
    }
  }

  void draw_pin(const Pin& pin) {
    if (std::ranges::count(unmarked_pins, pin.kind) > 0) return;
    const std::wstring label = widen(pin.label);
    const wchar_t initial = !label.empty() && width_of(label.substr(0, 1)) == 1 ? label[0] : L'%';
    const Look* known = look_of(display_.pin_looks, pin.kind);
    if (known == nullptr) known = look_of(pin_looks, pin.kind);
    if (known != nullptr && known->cell.glyph == L'\0') return;
    Look look = known != nullptr ? *known : Look{pin.kind, {initial, Ink::bright}, label};
    look.solid = true;
    if (pin.kind == entity_kind::player) look.cell.glyph = initial;
    if (pin.kind == entity_kind::tape_player && pin.state == entity_state::idle)
      look = {pin.kind, {L'p', Ink::text}, L"idle tape player", true};
    if (const Look* changed = look_of(display_.state_looks, pin.state)) look = *changed;
    if (pin.rival) look = {pin.kind, {initial, rivals_ink, Paper::floor, true}, L"rival", true};
    if (pin.elsewhere) {
      look.cell.ink = Ink::faint;
      look.meaning = L"";
      if (pin.kind == entity_kind::grinny)
        look = {pin.kind, {L'g', Ink::faint}, L"Grinny, away", true};
    }
    paint(place(pin.at), look);
  }

  const ModeDisplay& display_;
  Grid& grid_;
  Rect pane_;
  Legend& legend_;
  glm::vec2 size_;
  glm::vec2 cell_size_;  // in metres
  glm::vec2 corner_;
  std::vector<bool> solid_;
  std::vector<Rect> labels_;
};

}  // namespace

int map_width(const LevelMap& map, const Sketch& sketch, const Rect& room, int zoom) {
  const glm::vec2 extent = sketch.bounds.extent();
  if (map.is_maze())
    return static_cast<int>(extent.x / lattice_for(*map.display.maze, extent, room, zoom).x) + 2;
  return static_cast<int>(
      std::ceil(2 * static_cast<float>(room.height * zoom) * extent.x / extent.y));
}

void draw_map(Grid& grid, const Rect& pane, const LevelMap& map, const Sketch& sketch, int zoom,
              Legend& legend) {
  if (pane.width <= 0 || pane.height <= 0) return;
  const glm::vec2 extent = sketch.bounds.extent();
  const glm::vec2 room(pane.width, pane.height);
  // A character is twice as tall as it is wide.
  const float metres =
      std::max(extent.x / room.x, extent.y / (2 * room.y)) / static_cast<float>(zoom);
  const glm::vec2 cell_size = map.is_maze() ? lattice_for(*map.display.maze, extent, pane, zoom)
                                            : glm::vec2(metres, 2 * metres);

  // The map pans by whole cells, or the walls would shimmer. It pans no farther than the level's
  // edge.
  glm::vec2 middle = sketch.bounds.middle();
  const glm::vec2 slack = glm::max((extent - room * cell_size) / 2.0F, 0.0F);
  const glm::vec2 pan = glm::round(glm::clamp(sketch.focus - middle, -slack, slack) / cell_size);
  // A maze's middle must be halfway across a column, and between two rows.
  if (map.is_maze()) middle += glm::vec2(pane.width % 2 - 1, -(pane.height % 2)) * cell_size / 2.0F;
  MapPainter painter(map.display, grid, pane, legend, middle + pan * cell_size, cell_size);
  painter.draw(map.floors[sketch.floor].fixtures);
  painter.draw(sketch.drawing);
}

}  // namespace nightshift::lab::spectate
