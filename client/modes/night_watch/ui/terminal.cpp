// The office's computer: a green screen in a yellowed case.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "client/modes/night_watch/ui/clock_face.hpp"
#include "client/modes/night_watch/ui/layouts.hpp"
#include "client/modes/night_watch/ui/rows.hpp"

namespace nightshift::ui {
namespace {

constexpr float terminal_text_size = 14;
constexpr float tabs_top = 52;
constexpr float tabs_height = 24;
constexpr float body_top = 86;
constexpr float body_bottom = 412;
constexpr float side = 34;  // from the canvas's edge to the text
constexpr float gutter = 14;
constexpr glm::vec4 tube{0.012F, 0.05F, 0.028F, 1};

void add_case(scene::Overlay& overlay, const Style& style) {
  constexpr float chin = 16;
  const glm::vec2 size = style.canvas - glm::vec2(0, chin);
  const auto plastic = [](float shade) { return glm::vec4(shade * glm::vec3(1, 0.92F, 0.72F), 1); };
  overlay.plates.push_back({{0, size.y}, {size.x, chin}, plastic(0.19F), 0, 1});
  overlay.plates.push_back({{0, 0}, size, plastic(0.19F), 11, 1});
  overlay.plates.push_back({{11, 11}, size - 22.0F, plastic(0.1F), 4, 1});
  // The glass darkens towards its edge.
  for (const float width : {3.0F, 6.0F, 10.0F, 15.0F}) {
    overlay.plates.push_back({{15, 15}, size - 30.0F, black(0.22F), width});
  }
  overlay.plates.push_back({style.canvas - glm::vec2(52, 16), {14, 5}, {0.3F, 0.95F, 0.35F, 1}});
  overlay.labels.push_back({.text = "DATAVUE 14",
                            .at = {style.centre(), style.canvas.y - 13},
                            .size = 11,
                            .colour = plastic(0.42F),
                            .align = scene::Align::centre,
                            .spacing = 3,
                            .edged = false});
}

// Splits the lines into those of `kind` and the rest.
std::pair<std::vector<Line>, std::vector<Line>> parted(const std::vector<Line>& lines,
                                                       std::string_view kind) {
  std::pair<std::vector<Line>, std::vector<Line>> parts;
  for (const Line& line : lines) (line.kind == kind ? parts.first : parts.second).push_back(line);
  return parts;
}

class Terminal {
 public:
  Terminal(Material& material, const Style& style)
      : material_(material),
        style_(style),
        ink_(phosphor_ink(style, terminal_text_size)),
        body_{{side, body_top}, {style.canvas.x - 2 * side, body_bottom - body_top}} {}

  Page lay_out() {
    const Panel* listed = material_.take_any_panel();
    const Panel page = listed != nullptr ? *listed : Panel();
    const bool live = page.kind == panel_kind::cctv && page.subject != EntityId::none;
    sheet_.id = "computer " + page.kind;
    add_tube(live);
    add_case(sheet_.backdrop, style_);
    add_status();
    add_tabs(page);
    add_footer();
    if (page.kind == panel_kind::mail) {
      add_mail(page);
    } else if (page.kind == panel_kind::shop) {
      add_shop(page);
    } else if (page.kind == panel_kind::cctv) {
      add_cctv(page, live);
    } else if (page.kind == panel_kind::suspects) {
      add_suspects(page);
    } else {
      add_pane(page.kind, body_, line_rows(page.lines, ink_, Pane::inner_width(body_)));
    }
    Pane& last = sheet_.panes.back();
    const float width = Pane::inner_width(last.area);
    material_.add_other_panels(last.rows, ink_, width);
    add_rows(last.rows, offer_rows(material_.take_other_offers(), ink_, width));
    return std::move(sheet_);
  }

 private:
  void fill(Rect area, glm::vec4 colour) {
    sheet_.backdrop.plates.push_back({area.at, area.size, colour, 0, 1});
  }

  void add_pane(std::string id, Rect area, Rows rows) {
    sheet_.panes.push_back({std::move(id), area, std::move(rows), ink_.faint});
  }

  // Fills the screen's background. For a live camera, the middle stays clear to show the picture.
  void add_tube(bool live) {
    const glm::vec4 colour = style_.high_contrast ? black(1) : tube;
    const float width = style_.canvas.x;
    if (!live) return fill({{0, 0}, style_.canvas}, colour);
    fill({{0, 0}, {width, body_top - 6}}, colour);
    fill({{0, body_bottom + 4}, {width, style_.canvas.y - body_bottom - 4}}, colour);
  }

  void add_status() {
    const View& view = material_.view();
    Ink ink = ink_;
    ink.size = 13;
    const std::string status =
        fmt::format("NIGHT {}  {}  ${}", reading_of(view, gauge_kind::night),
                    view.stage == stage_kind::office ? time_of_day(view) : time_left(view),
                    reading_of(view, gauge_kind::money));
    std::vector<scene::Label>& labels = sheet_.backdrop.labels;
    labels.push_back(ink.label("WEE WORLDS STAFFNET 2.1 (C)1994", {side, 37}, ink.faint));
    labels.push_back(ink.label(status, {body_.end().x, 37}, ink.strong, scene::Align::right));
  }

  void add_tabs(const Panel& page) {
    std::vector<Interaction> tabs = material_.take_offers(interaction_kind::page);
    std::ranges::transform(tabs, std::back_inserter(sheet_.tabs), ask);
    if (tabs.empty()) tabs.push_back({.option = page.kind, .label = page.title});
    const float pitch = (body_.size.x + 4) / std::max(static_cast<float>(tabs.size()), 3.0F);
    for (std::size_t i = 0; i < tabs.size(); ++i) {
      Widget tab = widget_for(tabs[i], ink_.plain, ink_.size);
      if (tabs[i].label.empty()) tab.label = capitals(words_for({.kind = tabs[i].option}));
      tab.has_shortcut = true;
      tab.area = {{side + pitch * static_cast<float>(i), tabs_top}, {pitch - 4, tabs_height}};
      tab.lit = tabs[i].option == page.kind;
      if (tab.lit) {
        sheet_.open_tab = i;
        tab.on_choose = nullptr;
      }
      sheet_.widgets.push_back(std::move(tab));
    }
  }

  void add_footer() {
    constexpr float exit_width = 134;
    const Rect exit{{body_.end().x - exit_width, body_bottom + 9}, {exit_width, 21}};
    const std::optional<Interaction> close = material_.take_offer(interaction_kind::close);
    if (!close) return;
    Widget button = widget_for(*close, ink_.plain, 13);
    button.label = style_.on_gamepad ? "[B] LOG OFF" : "[ESC] LOG OFF";
    button.has_shortcut = true;
    button.area = exit;
    sheet_.widgets.push_back(std::move(button));
    scene::Label hints =
        ink_.label(style_.on_gamepad ? "LB/RB:PAGE  ▲▼:SELECT  A:CHOOSE  R-STICK:SCROLL"
                                     : "TAB:PAGE  ▲▼:SELECT  ENTER:CHOOSE  PGUP/PGDN:SCROLL",
                   {side, exit.middle().y}, ink_.faint);
    hints.size = 12.5F;
    sheet_.backdrop.labels.push_back(hints);
  }

  // Splits the body into two columns, with a rule between them.
  std::pair<Rect, Rect> split(float share) {
    const float width = body_.size.x * share;
    fill({{side + width + gutter / 3, body_top}, {1, body_.size.y}}, faded(ink_.faint, 0.6F));
    return {{body_.at, {width, body_.size.y}},
            {body_.at + glm::vec2(width + gutter, 0), body_.size - glm::vec2(width + gutter, 0)}};
  }

  // Makes a widget for each line of a list. An offer of `kind` names its line by index.
  std::vector<Widget> entries_for(std::string_view kind, std::size_t lines) {
    const std::vector<Interaction> offers = material_.take_offers(kind);
    std::vector<Widget> entries(lines);
    for (std::size_t i = 0; i < lines; ++i) {
      entries[i].id = fmt::format("{} {}", kind, i);
      const auto offer = std::ranges::find(offers, std::to_string(i), &Interaction::option);
      if (offer != offers.end()) entries[i].on_choose = ask(*offer);
    }
    return entries;
  }

  // A list entry: the line's label, a tag at the right, and the line's text underneath.
  Row entry(const Line& line, const std::string& tag, bool strong, Widget widget, Rect area) const {
    const float width = Pane::inner_width(area);
    const float room = width - entry_indent;
    const float tag_width = ink_.advance() * static_cast<float>(count_characters(tag) + 1);
    Rows rows = text_rows(line.label, ink_, strong ? ink_.strong : ink_.plain,
                          room - tag_width - (tag.empty() ? 0.0F : 3.0F));
    if (rows.empty()) rows.push_back({ink_.leading()});
    rows[0].marks.labels.push_back(ink_.label(tag, {room - 3, ink_.leading() / 2},
                                              strong ? ink_.bad : ink_.faint, scene::Align::right));
    add_rows(rows, text_rows(line.text, ink_, strong ? ink_.plain : ink_.faint, room));
    return entry_row(rows, std::move(widget), ink_, width);
  }

  void add_mail(const Panel& page) {
    const auto [letters, open] = parted(page.lines, line_kind::letter);
    const auto [list, reader] = split(0.37F);
    std::vector<Widget> entries = entries_for(interaction_kind::read, letters.size());
    Rows rows;
    std::string open_id;
    for (std::size_t i = 0; i < letters.size(); ++i) {
      const bool unread = letters[i].value == 1;
      entries[i].lit = letters[i].chosen;
      if (entries[i].lit) open_id += letters[i].text;
      rows.push_back(entry(letters[i], unread ? "NEW" : "", unread, entries[i], list));
    }
    add_pane("letters", list, std::move(rows));
    const float width = Pane::inner_width(reader);
    add_pane("letter " + open_id, reader,
             open.empty() ? text_rows(letters.empty() ? "No mail." : "Choose a letter to read it.",
                                      ink_, ink_.faint, width)
                          : letter_rows(open, width));
  }

  Rows letter_rows(std::vector<Line> lines, float width) const {
    const auto body =
        std::ranges::find_if(lines, [](const Line& line) { return line.kind != line_kind::field; });
    Rows rows;
    for (auto field = lines.begin(); field != body; ++field) {
      add_rows(rows, text_rows(field->text, ink_, ink_.strong, width,
                               fmt::format("{:<9}", shortened(field->label, 7) + ":")));
    }
    add_gap(rows, ink_.leading() / 2);
    add_rows(rows, line_rows({body, lines.end()}, ink_, width));
    return rows;
  }

  void add_shop(const Panel& page) {
    auto [wares, notes] = parted(page.lines, line_kind::ware);
    // Show the last pager message, since the pager confirms each order and the HUD is hidden.
    const Panel* pager = find_kind(material_.view().panels, panel_kind::pager);
    if (pager != nullptr && !pager->lines.empty()) {
      notes.push_back({std::string(line_kind::clue), "LAST PAGE", pager->lines.back().text});
    }
    std::vector<Widget> entries = entries_for(interaction_kind::buy, wares.size());
    const auto [list, aside] = notes.empty() ? std::pair(body_, Rect()) : split(0.66F);
    Rows rows;
    for (std::size_t i = 0; i < wares.size(); ++i) {
      const bool offered = entries[i].on_choose != nullptr;
      const std::string tag = fmt::format("{}${}", offered ? "BUY " : "", wares[i].value);
      rows.push_back(entry(wares[i], tag, offered, entries[i], list));
    }
    add_pane("wares", list, std::move(rows));
    if (!notes.empty()) add_pane("orders", aside, line_rows(notes, ink_, Pane::inner_width(aside)));
  }

  void add_suspects(const Panel& page) {
    const auto [members, rest] = parted(page.lines, line_kind::member);
    const auto [clues, question] = parted(rest, line_kind::clue);
    const auto [list, file] = split(0.45F);
    std::vector<Widget> entries = entries_for(interaction_kind::accuse, members.size());
    Rows rows;
    for (std::size_t i = 0; i < members.size(); ++i) {
      const bool offered = entries[i].on_choose != nullptr;
      rows.push_back(entry(members[i], offered ? "ACCUSE" : "", offered, entries[i], list));
    }
    add_pane("members", list, std::move(rows));
    const float width = Pane::inner_width(file);
    Rows notes = line_rows(question, ink_, width);
    std::vector<Widget> answers;
    for (const Interaction& offer : material_.take_offers(interaction_kind::confirm)) {
      answers.push_back(widget_for(offer, ink_.bad, ink_.size));
    }
    add_rows(notes, button_rows(std::move(answers), width, 28, scene::Align::left));
    add_gap(notes, ink_.leading());
    add_rows(notes, clues.empty() ? text_rows("No clues on file.", ink_, ink_.faint, width)
                                  : line_rows(clues, ink_, width));
    add_pane("clues " + (question.empty() ? "" : question.front().text), file, std::move(notes));
  }

  // The camera buttons lie along the bottom of the picture, below any notes on what it shows.
  void add_cctv(const Panel& page, bool live) {
    const float width = Pane::inner_width(body_);
    std::vector<Widget> cameras;
    const std::vector<Interaction> offers = material_.take_offers(interaction_kind::camera);
    for (const Interaction& offer : offers) {
      Widget& camera =
          cameras.emplace_back(widget_for(offer, ink_.plain, 11.5F * style_.menu_scale));
      camera.label = fmt::format("{} {}", cameras.size(), camera.label);
      sheet_.numbered.push_back(camera);
    }
    Rows buttons = button_rows(std::move(cameras), width, 18, scene::Align::left);
    const float height = std::min(height_of(buttons), body_.size.y / 3);
    add_pane("cameras", {{side, body_bottom - height}, {body_.size.x, height}}, std::move(buttons));

    scene::Label name = ink_.label(live ? "● LIVE  " + capitals(page.title) : capitals(page.title),
                                   {side, body_top + 12}, ink_.strong);
    name.size = 18;
    add_plated(sheet_.backdrop, squeezed(name, width), 0.6F);
    constexpr float padding = 5;
    Rows notes = line_rows(page.lines, ink_, width - 2 * padding);
    if (!notes.empty()) notes = on_surface(notes, black(0.75F), width - 2 * padding, padding);
    const float depth = std::clamp(height_of(notes), ink_.leading(), body_.size.y / 3);
    const float top = live ? body_bottom - height - depth : body_top + 34;
    add_pane("oddities", {{side, top}, {body_.size.x, depth}}, std::move(notes));
  }

  Material& material_;
  const Style& style_;
  Ink ink_;
  Rect body_;
  Page sheet_;
};

}  // namespace

Page terminal_sheet(Material& material, const Style& style) {
  return Terminal(material, style).lay_out();
}

}  // namespace nightshift::ui
