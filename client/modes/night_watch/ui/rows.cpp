#include "client/modes/night_watch/ui/rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "client/modes/night_watch/figure/crew/photo.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::ui {
namespace {

constexpr float photo_shape = 1.25F;  // its height over its width
constexpr float listed_photo_width = 52;
constexpr std::size_t max_entry_rows = 8;  // so that an entry fits in any pane
constexpr float button_gap = 8;

Rows joined_rows(const Line& line, const Ink& ink, glm::vec4 colour, float width,
                 std::string_view separator) {
  if (line.label.empty()) return text_rows(line.text, ink, colour, width);
  const std::string lead = line.label + std::string(separator);
  if (count_characters(lead) * 3 <= ink.columns(width)) {
    return text_rows(line.text, ink, colour, width, lead);
  }
  Rows rows = text_rows(line.label, ink, ink.faint, width);
  add_rows(rows, text_rows(line.text, ink, colour, width));
  return rows;
}

// On one row if it fits, with dots from the label to the value.
Rows field_rows(const Line& line, const Ink& ink, float width) {
  const glm::vec4 colour = line.value < 0 ? ink.bad : ink.strong;
  const std::size_t used = count_characters(line.label) + count_characters(line.text) + 2;
  const std::size_t columns = ink.columns(width);
  if (line.label.empty() || used > columns) return joined_rows(line, ink, colour, width, ": ");
  const float y = ink.leading() / 2;
  const float dots = ink.advance() * static_cast<float>(count_characters(line.label) + 1);
  const float right = ink.advance() * static_cast<float>(columns);
  return {
      {ink.leading(),
       {.labels = {ink.label(line.label, {0, y}, ink.plain),
                   ink.label(std::string(columns - used, '.'), {dots, y}, faded(ink.faint, 0.45F)),
                   ink.label(line.text, {right, y}, colour, scene::Align::right)}}}};
}

Rows person_rows(const Line& line, const Ink& ink, float width) {
  const float room = width - listed_photo_width - photo_gap;
  Rows beside = text_rows(line.label, ink, ink.strong, room);
  add_rows(beside, text_rows(line.text, ink, ink.plain, room));
  return with_photo(line.value, listed_photo_width, beside);
}

Rows rows_of(const Line& line, const Ink& ink, float width) {
  const std::string& kind = line.kind;
  if (kind == line_kind::heading) return text_rows(capitals(line.text), ink, ink.strong, width);
  if (kind == line_kind::field) return field_rows(line, ink, width);
  if (kind == line_kind::person || kind == line_kind::photo) return person_rows(line, ink, width);
  if (kind == line_kind::question) return text_rows(line.text, ink, ink.faint, width, "> ");
  if (kind == line_kind::answer) return text_rows(line.text, ink, ink.strong, width);
  if (kind == line_kind::clue) {
    Rows rows = text_rows(line.label, ink, ink.strong, width);
    add_rows(rows, text_rows(line.text, ink, ink.plain, width));
    return rows;
  }
  if (kind == line_kind::item) {
    const std::string text = line.label.empty() ? line.text : line.label + ": " + line.text;
    return text_rows(text, ink, line.value < 0 ? ink.bad : ink.plain, width, "- ");
  }
  return joined_rows(line, ink, ink.plain, width, ": ");
}

// Lines of a list, and a question and its answer, keep together.
bool follows_closely(const Line& before, const Line& line) {
  if (line.kind == line_kind::heading) return false;
  const bool listed = line.kind == line_kind::field || line.kind == line_kind::item;
  return before.kind == line_kind::heading || before.kind == line_kind::question ||
         (listed && before.kind == line.kind);
}

}  // namespace

Ink screen_ink(const Style& style, float size) {
  const Palette& colours = style.colours;
  return {colours.pale, colours.amber, faded(colours.pale, style.high_contrast ? 0.85F : 0.68F),
          colours.red, size * style.menu_scale};
}

Ink phosphor_ink(const Style& style, float size) {
  if (style.high_contrast) return screen_ink(style, size);
  return {{0.36F, 0.84F, 0.46F, 1},
          {0.72F, 1, 0.76F, 1},
          {0.27F, 0.64F, 0.36F, 1},
          style.colours.amber,
          size * style.menu_scale};
}

Ink paper_ink(const Style& style, float size) {
  const glm::vec4 plain = style.high_contrast ? black(1) : glm::vec4(0.11F, 0.09F, 0.11F, 1);
  return {plain,
          {0.03F, 0.03F, 0.12F, 1},
          {0.27F, 0.22F, 0.2F, 1},
          {0.6F, 0.03F, 0.03F, 1},
          size * style.menu_scale,
          true};
}

Rows text_rows(std::string_view text, const Ink& ink, glm::vec4 colour, float width,
               std::string_view lead) {
  const float indent = ink.advance() * static_cast<float>(count_characters(lead));
  const float y = ink.leading() / 2;
  Rows rows;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(paragraph.size() + 1, text.size()));
    if (paragraph.empty()) rows.push_back({ink.leading() / 2});
    for (std::string& line : wrap(paragraph, ink.columns(width - indent))) {
      rows.push_back(
          {ink.leading(), {.labels = {ink.label(std::move(line), {indent, y}, colour)}}});
    }
  }
  if (lead.empty()) return rows;
  if (rows.empty()) rows.emplace_back();
  rows.front().height = ink.leading();
  std::vector<scene::Label>& first = rows.front().marks.labels;
  const std::string_view word = lead.substr(0, lead.find_last_not_of(' ') + 1);
  first.insert(first.begin(), ink.label(std::string(word), {0, y}, ink.faint));
  return rows;
}

Rows line_rows(std::span<const Line> lines, const Ink& ink, float width) {
  Rows rows;
  const Line* before = nullptr;
  for (const Line& line : lines) {
    if (before != nullptr && !follows_closely(*before, line)) add_gap(rows, ink.leading() / 2);
    add_rows(rows, rows_of(line, ink, width));
    before = &line;
  }
  return rows;
}

Rows panel_rows(const Panel* panel, const Ink& ink, float width) {
  if (panel == nullptr) return {};
  Rows rows = text_rows(capitals(panel->title), ink, ink.strong, width);
  add_gap(rows, ink.leading() / 2);
  add_rows(rows, line_rows(panel->lines, ink, width));
  return rows;
}

Rows with_photo(std::int64_t face, float photo_width, const Rows& beside) {
  const glm::vec2 size(photo_width, photo_width * photo_shape);
  Rows rows(1);
  rows[0].marks.portraits.push_back(
      {{0, 0}, size, static_cast<std::uint32_t>(face), figure::photo_of});
  for (const Row& row : beside) {
    Row& into = rows[0].height < size.y ? rows[0] : rows.emplace_back();
    place(into.marks, row.marks, {size.x + photo_gap, into.height});
    into.height += row.height;
  }
  rows[0].height = std::max(rows[0].height, size.y);
  return rows;
}

Rows on_surface(Rows rows, glm::vec4 colour, float width, float padding) {
  rows.insert(rows.begin(), {padding});
  rows.push_back({padding});
  for (Row& row : rows) {
    scene::Overlay marks{
        {{.size = {width + 2 * padding, row.height}, .colour = colour, .wear = 1}}};
    place(marks, row.marks, {padding, 0});
    row.marks = std::move(marks);
  }
  return rows;
}

Row entry_row(const Rows& rows, Widget widget, const Ink& ink, float width) {
  constexpr float padding = 3;
  Row entry{padding};
  for (const Row& row : std::span(rows).first(std::min(rows.size(), max_entry_rows))) {
    place(entry.marks, row.marks, {entry_indent - padding, entry.height});
    entry.height += row.height;
  }
  entry.height += padding;
  widget.look = look::band;
  widget.area = {{0, 0}, {width, entry.height}};
  widget.colour = ink.plain;
  widget.text_size = ink.size;
  entry.widgets.push_back(std::move(widget));
  return entry;
}

std::string words_for(const Interaction& offer) {
  if (!offer.label.empty()) return offer.label;
  std::string words = offer.option.empty() ? offer.kind : offer.kind + " " + offer.option;
  std::ranges::replace(words, '_', ' ');
  return words;
}

Widget widget_for(const Interaction& offer, glm::vec4 colour, float text_size) {
  return {.id = fmt::format("{} {} {}", offer.kind, static_cast<std::uint32_t>(offer.target),
                            offer.option),
          .look = look::box,
          .label = capitals(words_for(offer)),
          .text_size = text_size,
          .colour = colour,
          .on_choose = ask(offer)};
}

Rows offer_rows(std::span<const Interaction> offers, const Ink& ink, float width) {
  Rows rows;
  for (const Interaction& offer : offers) {
    rows.push_back(entry_row(text_rows(words_for(offer), ink, ink.plain, width - entry_indent),
                             widget_for(offer, ink.plain, ink.size), ink, width));
  }
  return rows;
}

Rows button_rows(std::vector<Widget> buttons, float width, float height, scene::Align align) {
  Rows rows;
  float x = 0;
  for (Widget& button : buttons) {
    const auto letters = static_cast<float>(count_characters(button.label));
    const float wide = std::min(letters * button.text_size * scene::glyph_advance + height, width);
    if (rows.empty() || x + wide > width) {
      rows.push_back({height + button_gap});
      x = 0;
    }
    button.area = {{x, button_gap / 2}, {wide, height}};
    rows.back().widgets.push_back(std::move(button));
    x += wide + (align == scene::Align::centre ? 2.0F : 1.0F) * button_gap;
  }
  if (align != scene::Align::centre) return rows;
  for (Row& row : rows) {
    const float spare = width - row.widgets.back().area.end().x;
    for (Widget& button : row.widgets) button.area.at.x += spare / 2;
  }
  return rows;
}

}  // namespace nightshift::ui
