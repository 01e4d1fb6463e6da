#include "client/ui/chat_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

#include "client/figure/player_colour.hpp"
#include "client/ui/chat_box.hpp"

namespace nightshift::ui {
namespace {

constexpr double chat_reading_seconds = 8;  // and a tenth of a second for each character
constexpr double chat_fade_seconds = 1;
constexpr double chat_keys_seconds = 15;  // the keys are shown for this long as a game starts
constexpr std::size_t chat_name_columns = 12;
// Only a line's first row starts at the left, so no text can pass for another player's line.
constexpr std::size_t chat_indent = 2;

// A row is a coloured heading and a text, on one plate.
struct ChatRow {
  std::string heading;
  std::string text;
  glm::vec4 heading_colour{0};
  glm::vec4 text_colour{0};
  std::optional<std::size_t> caret;  // in characters from the start of the text
};

std::vector<ChatRow> rows_of(const client::ChatLine& line, float opacity, std::size_t columns,
                             const Style& style) {
  const bool refusal = line.speaker == EntityId::none;
  std::string heading =
      refusal ? "!" : shortened(line.name, chat_name_columns) + (line.dead ? " (OUT):" : ":");
  const std::size_t taken = count_characters(heading);
  std::vector<ChatRow> rows;
  // The heading is wrapped as one word, whatever spaces the name has.
  for (std::string& text : wrap(std::string(taken, '#') + " " + line.text, columns - chat_indent)) {
    if (rows.empty()) text.erase(0, taken + 1);
    rows.push_back(
        {std::exchange(heading, ""), std::move(text),
         faded(refusal ? style.colours.red : figure::player_colour(line.speaker), opacity),
         faded(refusal ? style.colours.red : style.colours.pale, opacity)});
  }
  return rows;
}

bool is_out_of_play(const View& view) {
  const Entity* own = find_entity(view, view.self->entity);
  return own != nullptr && own->state != entity_state::alive && !client::stands_still(view);
}

ChatRow draft_row(const TextField& draft, const View& view, std::size_t columns,
                  const Style& style) {
  auto [text, caret] = draft.excerpt(columns - chat_indent);
  ChatRow row{"▶", std::move(text), figure::player_colour(view.self->entity), style.colours.amber,
              caret};
  if (row.text.empty()) {
    row.text = is_out_of_play(view) ? "The living cannot read this" : "Enter sends, Esc cancels";
    row.text_colour = style.colours.copper;
  }
  return row;
}

std::optional<ChatRow> keys_row(const client::FrameState& frame_state, const Style& style) {
  const bool on_a_page = client::stands_still(frame_state.view);
  if (!has_company(frame_state) || (!on_a_page && frame_state.seconds > chat_keys_seconds))
    return std::nullopt;
  std::string keys = fmt::format("[ {} ] CHAT", style.key(Action::chat));
  if (!on_a_page && has_pins(frame_state))
    keys += fmt::format("  [ {} ] POINT", style.key(Action::pin));
  return ChatRow{.heading = keys, .heading_colour = style.colours.copper};
}

void add_chat_row(scene::Overlay& overlay, const ChatRow& row, Rect room, float size,
                  const Style& style) {
  const float advance = size * scene::glyph_advance;
  const glm::vec2 start{room.at.x + advance / 2, room.middle().y};
  const auto at = [&](std::size_t column) {
    return start + glm::vec2(advance * static_cast<float>(column), 0);
  };
  const std::size_t column = row.heading.empty() ? chat_indent : count_characters(row.heading) + 1;
  if (!row.caret) room.size.x = at(column + count_characters(row.text)).x + advance / 2 - room.at.x;
  std::erase_if(overlay.labels,
                [&](const scene::Label& label) { return bounds(label).overlaps(room); });

  const float opacity = row.caret ? 0.9F : style.plate_opacity() * row.heading_colour.a;
  overlay.plates.push_back({room.at, room.size, black(opacity)});
  if (!row.heading.empty())
    overlay.labels.push_back({row.heading, start, size, row.heading_colour});
  if (!row.text.empty()) overlay.labels.push_back({row.text, at(column), size, row.text_colour});
  if (!row.caret) return;
  overlay.plates.push_back({room.at, room.size, row.heading_colour, 1});
  overlay.plates.push_back(
      {at(column + *row.caret) - glm::vec2(1.5F, size / 2), {2, size}, style.colours.amber});
}

}  // namespace

void add_chat(scene::Overlay& overlay, const Style& style, const client::FrameState& frame_state,
              const TextField* draft, Rect area) {
  if (!frame_state.view.self) return;
  const float size = 12.5F * style.menu_scale;
  const float height = size * line_spacing;
  const auto columns = static_cast<std::size_t>(area.size.x / (size * scene::glyph_advance)) - 1;

  std::vector<ChatRow> rows;  // from the foot up
  if (draft != nullptr) rows.push_back(draft_row(*draft, frame_state.view, columns, style));
  for (const client::ChatLine& line : frame_state.chatter.lines | std::views::reverse) {
    const double lasts =
        chat_reading_seconds + 0.1 * static_cast<double>(count_characters(line.text));
    const double opacity =
        draft != nullptr ? 1 : std::min((lasts - line.age) / chat_fade_seconds, 1.0);
    if (opacity <= 0) continue;
    const std::vector<ChatRow> more = rows_of(line, static_cast<float>(opacity), columns, style);
    const bool fits = static_cast<float>(rows.size() + more.size()) * height <= area.size.y;
    if (!fits && &line != &frame_state.chatter.lines.back()) break;
    rows.insert(rows.end(), more.rbegin(), more.rend());
  }
  if (const auto keys = keys_row(frame_state, style); keys && rows.empty() && height <= area.size.y)
    rows.push_back(*keys);

  Rect room{{area.at.x, area.end().y}, {area.size.x, height}};
  for (const ChatRow& row : rows) {
    room.at.y -= height;
    add_chat_row(overlay, row, room, size, style);
  }
}

Rect chat_area_within(Rect room, const Style& style) {
  if (room.size.x <= 0) return chat_area_at_foot(style);  // the HUD is hidden
  // The subtitles seldom reach this high, so the chat does not jump as they come and go.
  const float foot = std::min(room.end().y, 0.72F * style.canvas.y);
  return {{margin, room.at.y}, {270 * style.menu_scale, foot - room.at.y}};
}

Rect chat_area_at_foot(const Style& style) { return {{margin, 412}, {style.inner_width(), 62}}; }

}  // namespace nightshift::ui
