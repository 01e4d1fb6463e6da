// The screen for interviewing a crew member: papers at the left, conversation at the right, and
// decisions below.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "client/modes/night_watch/ui/clock_face.hpp"
#include "client/modes/night_watch/ui/layouts.hpp"
#include "client/modes/night_watch/ui/rows.hpp"

namespace nightshift::ui {
namespace {

constexpr float interview_margin = 6;
constexpr float interview_padding = 6;
constexpr float interview_text_size = 12.5F;
constexpr float bar_top = 432;  // the top of the decision buttons
constexpr float bar_height = 34;
constexpr float column_bottom = bar_top - 16;
constexpr glm::vec4 card_colour{0.83F, 0.8F, 0.7F, 1};
constexpr glm::vec4 band_colour{0.42F, 0.1F, 0.3F, 1};
constexpr glm::vec4 listing_colour{0.015F, 0.06F, 0.035F, 0.94F};

// Both photographs are the same size, so that the player can compare them.
float photo_width(float width) { return std::min(width * 0.435F, 104.0F); }

Rows band_rows(std::string_view title, glm::vec4 colour, Ink ink, float width) {
  ink.size = 11.5F;
  return on_surface(text_rows(capitals(title), ink, ink.strong, width + interview_padding), colour,
                    width + interview_padding, interview_padding / 2);
}

// Each field's label is small, over its value.
Rows card_rows(const Panel& papers, const Style& style, float width) {
  const Ink ink = paper_ink(style, interview_text_size);
  Ink small = ink;
  small.size = smallest_text;
  const Line* photo = find_kind(papers.lines, line_kind::photo);
  const float room = photo == nullptr ? width : width - photo_width(width) - photo_gap;
  Rows fields;
  for (const Line& line : papers.lines) {
    if (&line == photo) continue;
    add_rows(fields, text_rows(capitals(line.label), small, small.faint, room));
    add_rows(fields, text_rows(line.text, ink, ink.strong, room));
  }
  if (photo != nullptr) fields = with_photo(photo->value, photo_width(width), fields);
  Ink white = ink;
  white.strong = {1, 0.95F, 0.85F, 1};
  Rows rows = band_rows("Wee Worlds pass: " + papers.title, band_colour, white, width);
  add_rows(rows, on_surface(std::move(fields), card_colour, width, interview_padding));
  return rows;
}

// Puts each detail of a crew list entry on a separate line, for comparison with the pass.
std::string details_of(const Facts& person) {
  const std::string_view topic = person.topic;
  const std::string presence =
      capitals(topic.substr(0, 1)).append(topic.substr(topic.empty() ? 0 : 1));
  return fmt::format("{}\n\n{}\n\n{}\n\n{}", person.number, person.department, person.date,
                     presence);
}

Rows listing_rows(const Panel* list, const Style& style, float width) {
  const Ink ink = phosphor_ink(style, interview_text_size);
  const float room = width - photo_width(width) - photo_gap;
  Rows entry;
  for (const Line& line : list != nullptr ? list->lines : std::vector<Line>()) {
    if (line.kind != line_kind::person) {
      add_rows(entry, line_rows({&line, 1}, ink, width));
      add_gap(entry, 4);
      continue;
    }
    Rows beside = text_rows(line.label, ink, ink.strong, room);
    add_rows(beside, text_rows(details_of(line.facts), ink, ink.plain, room));
    add_rows(entry, with_photo(line.value, photo_width(width), beside));
  }
  if (entry.empty()) entry = text_rows("Not on tonight’s list.", ink, ink.bad, width);
  Rows rows = band_rows("Tonight’s crew list", {0.05F, 0.2F, 0.1F, 1}, ink, width);
  add_rows(rows, on_surface(std::move(entry), listing_colour, width, interview_padding));
  return rows;
}

void add_papers(Page& sheet, Material& material, const Style& style) {
  const Panel* papers = material.take_panel(panel_kind::papers);
  if (papers == nullptr) return;
  sheet.id += std::to_string(static_cast<std::uint32_t>(papers->subject));
  const Rect area{
      {interview_margin, interview_margin},
      {style.canvas.x / 3 + Pane::bar_width - interview_margin, column_bottom - interview_margin}};
  const float width = Pane::inner_width(area) - 2 * interview_padding;
  Rows rows = card_rows(*papers, style, width);
  add_gap(rows, 10);
  add_rows(rows, listing_rows(material.take_panel(panel_kind::crew_list), style, width));
  sheet.panes.push_back({"papers", area, std::move(rows), style.colours.pale});
}

void add_talk(Page& sheet, Material& material, const Style& style) {
  const Ink ink = screen_ink(style, interview_text_size);
  const Rect column{{style.canvas.x * 2 / 3, interview_margin},
                    {style.canvas.x / 3 - interview_margin, column_bottom - interview_margin}};
  sheet.backdrop.plates.push_back(
      {column.at, column.size, black(style.high_contrast ? 0.95F : 0.8F)});
  const Rect inside{column.at + interview_padding,
                    column.size - glm::vec2(interview_padding + 2, 2 * interview_padding)};
  const float width = Pane::inner_width(inside);

  std::vector<Interaction> offers = material.take_offers(interaction_kind::chat);
  for (Interaction& offer : material.take_other_offers()) offers.push_back(std::move(offer));
  Rows questions = offer_rows(offers, ink, width);
  const float asking = std::min(height_of(questions), inside.size.y * 0.52F);
  const float reading = inside.size.y - asking - (questions.empty() ? 0 : 2 * interview_padding);
  if (!questions.empty()) {
    sheet.backdrop.plates.push_back({inside.at + glm::vec2(0, reading + interview_padding),
                                     {inside.size.x, 1},
                                     style.colours.dim});
    const Rect area{{inside.at.x, inside.end().y - asking}, {inside.size.x, asking}};
    sheet.panes.push_back({"questions", area, std::move(questions), ink.faint});
  }

  const Panel* transcript = material.take_panel(panel_kind::transcript);
  Rows said = transcript != nullptr ? line_rows(transcript->lines, ink, width) : Rows();
  material.add_other_panels(said, ink, width);
  if (said.empty()) said = text_rows("Nothing has been said yet.", ink, ink.faint, width);
  sheet.panes.push_back(
      {"transcript", {inside.at, {inside.size.x, reading}}, std::move(said), ink.faint, true});
}

// The decision buttons lie under the left two thirds, so that a slip among the questions cannot hit
// one.
void add_decisions(Page& sheet, Material& material, const Style& style) {
  const std::array decisions{std::pair(interaction_kind::admit, style.colours.green),
                             std::pair(interaction_kind::refuse, style.colours.amber),
                             std::pair(interaction_kind::lock_down, style.colours.red)};
  constexpr float gap = 22;
  const float pitch = (style.canvas.x * 2 / 3 - interview_margin) / decisions.size();
  float x = interview_margin;
  for (const auto& [kind, colour] : decisions) {
    if (const auto offer = material.take_offer(kind)) {
      Widget& button =
          sheet.widgets.emplace_back(widget_for(*offer, colour, 16 * style.menu_scale));
      button.area = {{x, bar_top}, {pitch - gap, bar_height}};
    }
    x += pitch;
  }
}

}  // namespace

Page interview_sheet(Material& material, const Style& style) {
  const View& view = material.view();
  Page sheet{.id = view.screen};
  const Ink ink = screen_ink(style, 13);
  const float third = style.canvas.x / 3;
  if (const auto close = material.take_offer(interaction_kind::close)) {
    Widget& leave = sheet.widgets.emplace_back(widget_for(*close, ink.plain, ink.size));
    leave.label = (style.on_gamepad ? "[B] " : "[ESC] ") + leave.label;
    leave.area = {{2 * third, bar_top + 4}, {third - interview_margin, bar_height - 8}};
  }
  add_decisions(sheet, material, style);
  add_papers(sheet, material, style);
  add_talk(sheet, material, style);

  const scene::Label clock = ink.label(time_left(view), {style.centre(), 16},
                                       is_late(view) ? ink.bad : ink.strong, scene::Align::centre);
  add_plated(sheet.backdrop, clock, style.plate_opacity());
  return sheet;
}

}  // namespace nightshift::ui
