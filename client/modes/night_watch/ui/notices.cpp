// Lays out the screens that are one piece of text with buttons under it, and the sandbox screen.
#include <algorithm>
#include <map>
#include <utility>

#include "client/modes/night_watch/ui/endings.hpp"
#include "client/modes/night_watch/ui/layouts.hpp"
#include "client/modes/night_watch/ui/rows.hpp"
#include "shared/footage/showing.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::ui {
namespace {

constexpr float notice_margin = 14;
constexpr float button_height = 30;
constexpr float max_buttons_height = 120;

// The look of the surface behind a notice.
struct Stationery {
  Ink ink;
  glm::vec4 surface{0};
  float width = 440;
  float veil = 0.45F;  // the opacity of the black over the picture
  float title_size = 20;
  glm::vec4 title_colour{1};
  bool perforated = false;  // it came off a printer's tractor feed
  bool from_vcr = false;
};

Stationery stationery_for(const View& view, const Panel* notice, const Style& style) {
  const Entity* source = notice != nullptr ? find_entity(view, notice->subject) : nullptr;
  const auto comes_from = [&](std::string_view kind) {
    return source != nullptr && source->kind == kind;
  };
  if (view.screen == screen_kind::report || comes_from(entity_kind::cabinet)) {
    const bool report = view.screen == screen_kind::report;
    const Ink ink = paper_ink(style, report ? 12.5F : 15);
    return {
        .ink = ink,
        .surface = report ? glm::vec4(0.72F, 0.72F, 0.64F, 1) : glm::vec4(0.72F, 0.62F, 0.43F, 1),
        .width = report ? 612.0F : 460.0F,
        .veil = 0.6F,
        .title_colour = ink.strong,
        .perforated = report};
  }
  const Ink ink = screen_ink(style, view.screen == screen_kind::ending ? 14 : 16);
  if (comes_from(entity_kind::vcr)) {
    return {.ink = ink,
            .surface = {0.03F, 0.05F, 0.36F, 0.97F},
            .width = 520,
            .veil = 0.7F,
            .title_colour = ink.plain,
            .from_vcr = true};
  }
  if (view.screen == screen_kind::ending) {
    return {.ink = ink,
            .width = 580,
            .veil = style.high_contrast ? 0.95F : 0.8F,
            .title_size = 36,
            .title_colour = view.phase == Phase::won ? style.colours.green : style.colours.red};
  }
  return {.ink = ink, .surface = black(0.88F), .title_colour = style.colours.red};
}

void add_perforations(scene::Overlay& overlay, Rect paper) {
  constexpr float pitch = 22;
  for (int hole = 0; hole < static_cast<int>(paper.size.y / pitch); ++hole) {
    const float y = paper.at.y + pitch * static_cast<float>(hole) + 9;
    for (const float x : {paper.at.x + 6, paper.end().x - 12}) {
      overlay.plates.push_back({{x, y}, {6, 6}, black(0.85F)});
    }
  }
  for (const float x : {paper.at.x + 17, paper.end().x - 18}) {
    overlay.plates.push_back({{x, paper.at.y}, {1, paper.size.y}, black(0.18F)});
  }
}

// Sets the figures in two columns, split at the heading that balances them best, followed by any
// closing text.
Rows report_rows(std::span<const Line> lines, const Ink& ink, float width) {
  std::size_t figures = lines.size();
  while (figures > 0 && lines[figures - 1].kind == line_kind::text) --figures;
  const float column = (width - 3 * ink.advance()) / 2;
  Rows rows = line_rows(lines.first(figures), ink, column);
  Rows right;
  for (std::size_t part = 1; part < figures; ++part) {
    if (lines[part].kind != line_kind::heading) continue;
    Rows before = line_rows(lines.first(part), ink, column);
    Rows after = line_rows(lines.subspan(part, figures - part), ink, column);
    if (std::max(before.size(), after.size()) >= std::max(rows.size(), right.size())) continue;
    rows = std::move(before);
    right = std::move(after);
  }
  if (right.empty()) return line_rows(lines, ink, width);
  rows.resize(std::max(rows.size(), right.size()));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i].height = std::max(rows[i].height, ink.leading());
    if (i >= right.size()) continue;
    rows[i].height = std::max(rows[i].height, right[i].height);
    place(rows[i].marks, right[i].marks, {width - column, 0});
  }
  add_gap(rows, ink.leading());
  add_rows(rows, line_rows(lines.subspan(figures), ink, width));
  return rows;
}

std::vector<Widget> buttons_of(Material& material, const Style& style) {
  const float size = 15 * style.menu_scale;
  std::vector<Widget> buttons;
  for (const Interaction& offer : material.take_other_offers()) {
    const bool closes = offer.kind == interaction_kind::close;
    Widget& button = buttons.emplace_back(
        widget_for(offer, closes ? style.colours.pale : style.colours.amber, size));
    if (offer.kind == interaction_kind::retry &&
        (material.view().phase == Phase::won || footage::showing_in(material.view())))
      button.label = "PLAY AGAIN";
    if (closes) button.label = (style.on_gamepad ? "[B] " : "[ESC] ") + button.label;
  }
  if (material.progress() == nullptr) return buttons;
  std::vector<std::pair<Command, const char*>> commands;
  if (footage::showing_in(material.view()))
    commands.emplace_back(Command::play_footage, "PLAY THE TAPE");
  if (has_ended(material.view().phase))
    commands.insert(commands.end(), {{Command::watch_tape, "WATCH REPLAY"},
                                     {Command::save_clip, "SAVE CLIP"},
                                     {Command::leave, "MAIN MENU"}});
  for (const auto& [command, text] : commands) {
    buttons.push_back({.id = text,
                       .look = look::box,
                       .label = text,
                       .text_size = size,
                       .colour = style.colours.pale,
                       .on_choose = order(command)});
  }
  return buttons;
}

// Groups the buttons by the first word of their option.
Rows adjustment_rows(const std::vector<Interaction>& offers, const Ink& ink, float width) {
  std::vector<std::string> topics;
  std::map<std::string, std::vector<Widget>> buttons;
  for (const Interaction& offer : offers) {
    const std::size_t space = offer.option.find(' ');
    const std::string topic = space == std::string::npos ? "other" : offer.option.substr(0, space);
    if (!buttons.contains(topic)) topics.push_back(topic);
    Widget& button = buttons[topic].emplace_back(widget_for(offer, ink.plain, ink.size));
    if (space != std::string::npos) button.label = capitals(offer.option.substr(space + 1));
  }
  Rows rows;
  const float indent = 9 * ink.advance();
  for (const std::string& topic : topics) {
    Rows group =
        button_rows(std::move(buttons[topic]), width - indent, ink.leading(), scene::Align::left);
    for (Row& row : group) {
      for (Widget& button : row.widgets) button.area.at.x += indent;
    }
    group[0].marks.labels.push_back(
        ink.label(capitals(shortened(topic, 8)), {0, group[0].height / 2}, ink.strong));
    add_rows(rows, std::move(group));
  }
  return rows;
}

}  // namespace

Page notice_sheet(Material& material, const Style& style) {
  const View& view = material.view();
  const Panel* notice = material.take_any_panel();
  const Stationery paper = stationery_for(view, notice, style);
  const std::string title = notice != nullptr ? capitals(notice->title) : "";
  Page sheet{.id = view.screen + " " + title};

  const float width = std::min(paper.width * style.menu_scale, style.canvas.x - 2 * notice_margin);
  const glm::vec2 padding(28, 16);
  const float text_width = width - 2 * padding.x;
  const auto set = paper.perforated ? report_rows : line_rows;
  Rows rows = notice != nullptr ? set(notice->lines, paper.ink, text_width) : Rows();
  material.add_other_panels(rows, paper.ink, text_width);
  if (has_ended(view.phase) && material.progress() != nullptr && footage::showing_in(view)) {
    const Ink ink = screen_ink(style, 12);
    Rows seen = text_rows(endings_seen(*material.progress()), ink, ink.strong, text_width);
    add_gap(seen, ink.leading());
    rows.insert(rows.begin(), seen.begin(), seen.end());
  }
  Rows buttons =
      button_rows(buttons_of(material, style), width, button_height, scene::Align::centre);

  const float head = title.empty() ? 0 : 1.9F * paper.title_size;
  const float foot = std::min(height_of(buttons), max_buttons_height);
  const float frame = head + 2 * padding.y;
  const float body = std::min(height_of(rows), style.canvas.y - 3 * notice_margin - frame - foot);
  const glm::vec2 corner =
      (style.canvas - glm::vec2(width, frame + body + notice_margin + foot)) / 2.0F;
  const Rect box{corner, {width, frame + body}};

  add_veil(sheet.backdrop, style, paper.veil);
  sheet.backdrop.plates.push_back({box.at, box.size, paper.surface, 0, 1});
  if (paper.perforated) add_perforations(sheet.backdrop, box);
  scene::Label heading =
      paper.ink.label(paper.from_vcr ? "TRANSCRIPT · " + title : title,
                      {style.centre(), corner.y + padding.y + 0.6F * paper.title_size},
                      paper.title_colour, scene::Align::centre);
  heading.size = paper.title_size;
  heading.spacing = paper.title_size / 8;
  heading.glow *= 4;
  sheet.backdrop.labels.push_back(squeezed(heading, text_width));
  const Rect text{corner + padding + glm::vec2(0, head), {text_width + Pane::bar_width, body}};
  sheet.panes.push_back({sheet.id, text, std::move(rows), paper.ink.faint});
  const Rect bar{{corner.x, box.end().y + notice_margin}, {width + Pane::bar_width, foot}};
  sheet.panes.push_back({"buttons", bar, std::move(buttons), style.colours.pale});
  return sheet;
}

Page sandbox_sheet(Material& material, const Style& style) {
  Page sheet{.id = material.view().screen, .back_keys = {platform::Key::f1}};
  const std::optional<Interaction> close = material.take_offer(interaction_kind::close);
  Ink ink = screen_ink(style, 11.5F);
  ink.strong = style.colours.green;
  add_veil(sheet.backdrop, style, style.high_contrast ? 0.95F : 0.75F);
  const float height = style.canvas.y - 2 * notice_margin;
  const Rect facts{{notice_margin, notice_margin},
                   {style.canvas.x * 0.37F, height - button_height}};
  const float left = facts.end().x + notice_margin;
  const Rect levers{{left, notice_margin}, {style.canvas.x - left - notice_margin, height}};

  Rows rows;
  material.add_other_panels(rows, ink, Pane::inner_width(facts));
  sheet.panes.push_back({"state", facts, std::move(rows), ink.faint});
  sheet.panes.push_back(
      {"adjustments", levers,
       adjustment_rows(material.take_other_offers(), ink, Pane::inner_width(levers)), ink.faint});
  if (close) {
    Widget& leave = sheet.widgets.emplace_back(widget_for(*close, ink.plain, ink.size));
    leave.label = style.on_gamepad ? "[B] CLOSE" : "[F1] CLOSE";
    leave.has_shortcut = true;
    leave.area = {{notice_margin, facts.end().y + 8}, {110, button_height - 8}};
  }
  return sheet;
}

}  // namespace nightshift::ui
