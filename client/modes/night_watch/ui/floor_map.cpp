#include "client/modes/night_watch/ui/floor_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <ranges>
#include <utility>

#include "client/modes/night_watch/ui/clock_face.hpp"
#include "client/modes/night_watch/ui/hud.hpp"
#include "client/modes/night_watch/ui/rows.hpp"

namespace nightshift::ui {
namespace {

constexpr float map_margin = 16;
constexpr float map_top = 42;
constexpr float map_share = 0.5F;  // of the canvas's width
constexpr float inset_height = 132;
constexpr glm::vec4 gap_colour{0.03F, 0.07F, 0.04F, 1};
constexpr float dot_pitch = 7;  // canvas units between the dots of a route
constexpr std::size_t max_other_floors = 3;

std::string floor_name(const Plan& plan, std::size_t floor) {
  const int above = static_cast<int>(floor) - static_cast<int>(plan.floors.storey_of(glm::vec3(0)));
  if (above == 0) return "GROUND FLOOR";
  const std::string name = above > 0 ? "UPPER FLOOR" : "BASEMENT";
  return std::abs(above) == 1 ? name : fmt::format("{} {}", name, std::abs(above));
}

// One floor, as large as fits its area, with north at the top.
class FloorDrawing {
 public:
  FloorDrawing(scene::Overlay& overlay, const Guide& guide, std::size_t floor, Rect area,
               const Ink& ink)
      : overlay_(overlay), guide_(guide), plan_(guide.plan()), floor_(floor), ink_(ink) {
    glm::vec2 low(max_level_extent);
    glm::vec2 high(-max_level_extent);
    for (const Room& room : plan_.rooms) {
      if (!plan_.is_on(room, floor)) continue;
      low = glm::min(low, flat(room.low));
      high = glm::max(high, flat(room.high));
    }
    const glm::vec2 fit = area.size / glm::max(high - low, glm::vec2(1));
    scale_ = std::min(fit.x, fit.y);
    origin_ = area.middle() - (low + high) / 2.0F * scale_;
  }

  void add_rooms(bool named) {
    for (std::size_t index = 0; index < plan_.rooms.size(); ++index) {
      const Room& room = plan_.rooms[index];
      if (!plan_.is_on(room, floor_)) continue;
      const Rect box{on_canvas(room.low), flat(room.high - room.low) * scale_};
      const std::string numbers = errands_in(index);
      const bool home = room.kind == room_kind::office;
      const glm::vec4 fill =
          numbers.empty() ? faded(ink_.plain, home ? 0.3F : 0.07F) : faded(ink_.bad, 0.4F);
      overlay_.plates.push_back({box.at, box.size, fill, 0, 1});
      overlay_.plates.push_back({box.at - 0.5F, box.size + 1.0F, ink_.faint, 1});
      add_words(box, named ? name_of(room) : "", numbers);
    }
  }

  // An opening is drawn as a gap in the wall, and a shut door as a bar across the gap.
  void add_doors(const DoorSet& open) {
    for (const Opening& opening : plan_.openings) {
      if (plan_.floors.storey_of(opening.middle) != floor_) continue;
      const glm::vec2 across = opening.wall * (opening.play + plan_.walker_width) * scale_;
      const Rect gap = Rect::around(on_canvas(opening.middle), glm::max(across, glm::vec2(3)));
      overlay_.plates.push_back({gap.at, gap.size, gap_colour});
    }
    for (std::size_t number = 0; number < plan_.doors.size(); ++number) {
      const Block& door = plan_.doors[number];
      if (open[number] || plan_.floors.storey_of(door.at) != floor_) continue;
      const glm::vec2 across = glm::abs(heading(door.yaw + pi / 2)) * door.size.x * scale_;
      const Rect bar = Rect::around(on_canvas(door.at), glm::max(across, glm::vec2(3)));
      overlay_.plates.push_back({bar.at, bar.size, ink_.strong});
    }
  }

  void add_way(const std::vector<glm::vec3>& way) {
    for (std::size_t leg = 1; leg < way.size(); ++leg) {
      const auto dots =
          static_cast<int>(std::ceil(flat_distance(way[leg - 1], way[leg]) * scale_ / dot_pitch));
      for (int dot = 1; dot <= dots; ++dot) {
        const glm::vec3 at =
            glm::mix(way[leg - 1], way[leg], static_cast<float>(dot) / static_cast<float>(dots));
        if (plan_.floors.storey_of(at) != floor_) continue;
        overlay_.plates.push_back({on_canvas(at) - 1.25F, glm::vec2(2.5F), ink_.bad});
      }
    }
  }

  void add_player(const Entity& player) {
    overlay_.labels.push_back({.text = "↑",
                               .at = on_canvas(player.position),
                               .size = 20,
                               .colour = {1, 1, 1, 1},
                               .align = scene::Align::centre,
                               .glow = 1,
                               .turn = player.yaw});
  }

 private:
  glm::vec2 on_canvas(glm::vec3 point) const { return origin_ + flat(point) * scale_; }

  std::string name_of(const Room& room) const {
    if (room.kind != room_kind::ramp) return capitals(room.name);
    return plan_.floors.storey_of(room.low) == floor_ ? "RAMP UP" : "RAMP DOWN";
  }

  std::string errands_in(std::size_t room) const {
    std::string numbers;
    for (std::size_t i = 0; i < guide_.errands().size(); ++i) {
      if (guide_.errands()[i].room != room) continue;
      numbers += fmt::format("{}{}", numbers.empty() ? "" : ",", i + 1);
    }
    return numbers;
  }

  // Writes the name horizontally if it fits, otherwise vertically. A name that fits neither way is
  // left out.
  void add_words(Rect box, const std::string& name, const std::string& numbers) {
    Ink ink = ink_;
    ink.size = smallest_text;
    const auto set = [&](glm::vec2 room) {
      const std::size_t columns = ink.columns(room.x + 3);
      std::vector<std::string> lines = wrap(name, columns);
      const auto words = static_cast<std::size_t>(std::ranges::count(name, ' '));
      std::size_t letters = 0;
      for (const std::string& line : lines) letters += line.size() + 1;
      // A word that was broken in two adds a line without using up a space.
      const bool whole = lines.size() <= words + 1 && letters <= name.size() + 1;
      if (!numbers.empty()) lines.push_back(numbers);
      const bool fits = whole && static_cast<float>(lines.size()) * ink.size <= room.y;
      return fits ? lines : std::vector<std::string>();
    };
    std::vector<std::string> lines = set(box.size);
    const bool upright = lines.empty() && !set({box.size.y, box.size.x}).empty();
    if (upright) lines = set({box.size.y, box.size.x});
    if (lines.empty() && !numbers.empty()) lines = {numbers};
    const glm::vec2 down = upright ? glm::vec2(ink.size, 0) : glm::vec2(0, ink.size);
    glm::vec2 at = box.middle() - down * (static_cast<float>(lines.size()) - 1) / 2.0F;
    for (std::string& line : lines) {
      const glm::vec4 colour = numbers.empty() ? ink.plain : glm::vec4(1);
      overlay_.labels.push_back(ink.label(std::move(line), at, colour, scene::Align::centre));
      overlay_.labels.back().turn = upright ? pi / 2 : 0;
      at += down;
    }
  }

  scene::Overlay& overlay_;
  const Guide& guide_;
  const Plan& plan_;
  std::size_t floor_;
  const Ink& ink_;
  float scale_ = 1;  // canvas units to a metre
  glm::vec2 origin_{0};
};

// Adds as many rows as fit, from the top.
void add_column(scene::Overlay& overlay, const Rows& rows, Rect area) {
  for (const Row& row : rows) {
    if (row.height > area.size.y) return;
    place(overlay, row.marks, area.at);
    area.at.y += row.height;
    area.size.y -= row.height;
  }
}

void add_legend(scene::Overlay& overlay, const View& view, const Guide& guide, Rect area,
                const Style& style) {
  const Ink ink = screen_ink(style, guide.errands().size() > 5 ? smallest_text : 12);
  Rows rows = text_rows(
      fmt::format("SANITY {}  STANDING {}  ${}", reading_of(view, gauge_kind::sanity),
                  reading_of(view, gauge_kind::standing), reading_of(view, gauge_kind::money)),
      ink, ink.strong, area.size.x);
  if (const Panel* slots = find_kind(view.panels, panel_kind::slots)) {
    for (std::size_t slot = 0; slot < slots->lines.size(); ++slot) {
      if (slots->lines[slot].kind != line_kind::empty)
        add_rows(rows, text_rows(slot_words(slots->lines[slot], slot, view, style), ink, ink.strong,
                                 area.size.x));
    }
  }
  add_gap(rows, ink.leading() / 2);
  int number = 0;
  for (const Errand& errand : guide.errands()) {
    const std::string place = whereabouts(errand, guide.plan());
    const std::string words = place.empty() ? errand.words : errand.words + " · " + place;
    add_rows(rows, text_rows(words, ink, ink.plain, area.size.x, fmt::format("{} ", ++number)));
    add_gap(rows, 2);
  }
  const Panel* pager = find_kind(view.panels, panel_kind::pager);
  if (pager != nullptr && !pager->lines.empty()) {
    add_gap(rows, ink.leading() / 2);
    add_rows(rows, text_rows("PAGER", ink, ink.strong, area.size.x));
    for (const Line& line : pager->lines | std::views::reverse) {
      add_rows(rows, text_rows(line.text, ink, ink.faint, area.size.x, ">"));
    }
  }
  add_column(overlay, rows, area);
}

}  // namespace

scene::Overlay draw_floor_map(const View& view, const Entity& player, const Guide& guide,
                              const Style& style, float covered) {
  const Plan& plan = guide.plan();
  Ink ink = phosphor_ink(style, 1);
  ink.size = 16;
  ink.bad = style.colours.amber;
  scene::Overlay overlay;
  add_veil(overlay, style, style.high_contrast ? 0.95F : 0.8F);
  const std::size_t here = plan.floors.storey_of(player.position);
  overlay.labels.push_back(ink.label(floor_name(plan, here), {map_margin, 24}, ink.strong));
  ink.size = 13;
  if (view.self) {
    overlay.labels.push_back(
        ink.label(fmt::format("{}  [{}] CLOSE", time_left(view), style.key(Action::map)),
                  {style.canvas.x - map_margin, 24}, is_late(view) ? style.colours.red : ink.plain,
                  scene::Align::right));
  }

  const float bottom = style.canvas.y - covered - map_margin / 2;
  const Rect area{{map_margin, map_top},
                  {style.canvas.x * map_share - map_margin, bottom - map_top}};
  FloorDrawing main(overlay, guide, here, area, ink);
  main.add_rooms(true);
  main.add_doors(view.open_doors);
  for (const Errand& errand : guide.errands()) main.add_way(errand.way);
  main.add_player(player);

  ink.size = 11;
  const std::size_t others = std::min(plan.floors.size() - 1, max_other_floors);
  const glm::vec2 corner(area.end().x + map_margin, view.self ? map_top : style.news_y() - 20);
  const float width = style.canvas.x - map_margin - corner.x;
  Rect inset{corner, {width / static_cast<float>(std::max<std::size_t>(others, 2)), inset_height}};
  std::size_t drawn = 0;
  for (std::size_t floor = plan.floors.size(); floor-- > 0 && drawn < others;) {
    if (floor == here) continue;
    overlay.labels.push_back(
        ink.label(floor_name(plan, floor), inset.at + glm::vec2(0, 8), ink.plain));
    FloorDrawing(overlay, guide, floor,
                 {inset.at + glm::vec2(0, 18), inset.size - glm::vec2(20, 24)}, ink)
        .add_rooms(false);
    inset.at.x += inset.size.x;
    ++drawn;
  }
  const float top = corner.y + (others > 0 ? inset_height + 6 : 0);
  add_legend(overlay, view, guide, {{corner.x, top}, {width, bottom - top}}, style);
  return overlay;
}

}  // namespace nightshift::ui
