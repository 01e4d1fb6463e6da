#include "client/ui/screens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <span>
#include <utility>

#include "client/ui/modes.hpp"

namespace nightshift::ui {
namespace {

constexpr glm::vec2 outlined_size{216, 38};
constexpr float discreet_height = 26;
constexpr float outlined_text = 17;
constexpr float discreet_text = 14;
constexpr float button_spacing = 2;
constexpr float prose_width = 525;  // it grows with the text, so that lines break alike

Label centred(const Style& style, std::string_view text, float y, float size, glm::vec4 colour) {
  return {.text = std::string(text),
          .at = {style.centre(), y},
          .size = size,
          .colour = colour,
          .align = Align::centre};
}

void add_heading(Page& page, const Style& style, std::string_view text, float y, float size,
                 glm::vec4 colour) {
  Label heading = centred(style, text, y, size, colour);
  heading.spacing = size / 4;
  heading.glow = 1;
  page.backdrop.labels.push_back(fitted(heading, style.inner_width()));
}

// Returns the y of the next line.
float add_prose(Page& page, const Style& style, std::string_view text, float y, float size = 15) {
  constexpr std::size_t max_lines = 6;
  const float growth = std::min(style.menu_scale, style.inner_width() / prose_width);
  Label prose = centred(style, text, y, size * growth, style.colours.copper);
  prose.glow = 0.3F;
  return add_paragraph(page.backdrop, prose, prose_width * growth, max_lines);
}

void add_outlined(Page& page, const Style& style, Command command, std::string_view text, float y) {
  page.buttons.push_back({command, std::string(text),
                          Rect::around({style.centre(), y}, outlined_size * style.menu_scale)});
}

// Side by side, in the middle.
void add_discreet(Page& page, const Style& style, std::vector<Button> buttons, float y) {
  constexpr float padding = 5;  // characters
  const float advance = (discreet_text * glyph_advance + button_spacing) * style.menu_scale;
  float total = 0;
  for (Button& button : buttons) {
    const float width = (static_cast<float>(button.text.size()) + padding) * advance;
    button.area = {{total, y - discreet_height / 2}, {width, discreet_height}};
    button.outlined = false;
    total += width;
  }
  for (Button& button : buttons) {
    button.area.at.x += style.centre() - total / 2;
    page.buttons.push_back(std::move(button));
  }
}

void add_modes(Page& page, const Style& style, std::span<const OfferedMode> modes, float y) {
  constexpr float gap = 12;
  const auto count = static_cast<float>(modes.size());
  const glm::vec2 size{
      std::min(outlined_size.x * style.menu_scale, style.inner_width() / count - gap),
      30 * style.menu_scale};
  float x = style.centre() - (size.x + gap) * (count - 1) / 2;
  for (const OfferedMode& mode : modes) {
    const Label about = centred(style, mode.about, y + size.y / 2 + 15, 13 * style.menu_scale,
                                style.colours.copper);
    page.footnotes.push_back({page.buttons.size(), fitted(about, style.inner_width())});
    page.buttons.push_back({.command = Command::begin,
                            .text = std::string(mode.button),
                            .area = Rect::around({x, y}, size),
                            .mode = mode.name});
    x += size.x + gap;
  }
}

void add_veil(Page& page, const Style& style, float opacity) {
  page.backdrop.panels.push_back({{0, 0}, style.canvas, black(opacity)});
}

Page message_page(const Style& style, std::string_view heading, std::string_view text,
                  std::string_view way_out) {
  Page page{.on_back = Command::leave};
  add_veil(page, style, 0.4F);
  add_heading(page, style, heading, 160, 34, style.colours.heading);
  const float next = add_prose(page, style, text, 215);
  add_outlined(page, style, Command::leave, way_out, std::max(next + 40, 300.0F));
  return page;
}

Page ending_page(const Style& style, EndingOffers offers, std::string_view heading,
                 glm::vec4 colour, std::string_view line) {
  Page page;
  // Red on bare static cannot be read, so the words lie on a dark band with soft edges.
  constexpr int layers = 12;
  constexpr float feather = 6;
  const float top = 160;
  const float bottom = offers.retry || offers.menu ? 350 : 246;
  for (int layer = 0; layer < layers; ++layer) {
    const float reach = feather * static_cast<float>(layer);
    page.backdrop.panels.push_back({{0, top - reach},
                                    {style.canvas.x, bottom - top + 2 * reach},
                                    black(style.high_contrast ? 0.3F : 0.11F)});
  }
  add_heading(page, style, heading, 178, 50, colour);
  add_prose(page, style, line, 234, 18);
  if (offers.retry) add_outlined(page, style, Command::retry, "RETRY", 292);
  std::vector<Button> others;
  if (offers.tape) others.push_back({Command::watch_tape, "WATCH THE TAPE"});
  if (offers.menu) others.push_back({Command::leave, "MAIN MENU"});
  add_discreet(page, style, others, 342);
  return page;
}

std::string controls_hint(const Style& style) {
  constexpr std::array walking{Action::forward, Action::left, Action::back, Action::right};
  const Bindings usual;
  std::string letters;
  std::string spaced;
  bool arrows = true;
  bool single_letters = true;
  for (const Action action : walking) {
    const std::string key = style.key(action);
    letters += key;
    spaced += (spaced.empty() ? "" : ", ") + key;
    single_letters = single_letters && wrap(key, 1).size() == 1;
    arrows = arrows && style.bindings.keys(action)[1] == usual.keys(action)[1];
  }
  return fmt::format("{}{} — Move | Mouse — Look | {} — Flashlight | Don’t look away.",
                     single_letters ? letters : spaced, arrows ? " / Arrows" : "",
                     style.key(Action::flashlight));
}

}  // namespace

void add_button(Overlay& overlay, const Style& style, const Button& button, bool selected) {
  const Palette& colours = style.colours;
  Label word{.text = button.text,
             .at = button.area.middle(),
             .size = (button.outlined ? outlined_text : discreet_text) * style.menu_scale,
             .align = Align::centre,
             .spacing = button_spacing * style.menu_scale,
             .glow = selected ? 0.8F : 0.2F};
  if (button.outlined) {
    const auto [at, size] = button.area;
    const glm::vec4 inside = selected ? glm::vec4(0.22F, 0.02F, 0.02F, 0.75F) : black(0.5F);
    overlay.panels.push_back({at, size, inside});
    overlay.panels.push_back({at, size, faded(colours.red, selected ? 1 : 0.55F), 2});
    word.colour = selected ? colours.red : faded(colours.red, 0.8F);
  } else {
    word.colour = selected ? colours.amber : colours.dim;
  }
  word = fitted(word, button.area.size.x - 3 * word.size);
  overlay.labels.push_back(word);
  // Selection is never shown by colour alone.
  if (selected) {
    word.at.x = bounds(word).at.x - word.size * 0.8F;
    word.text = "▶";
    word.size *= 0.75F;
    overlay.labels.push_back(word);
  }
}

Overlay draw_page(const Page& page, const Style& style, std::size_t selected) {
  Overlay overlay = page.backdrop;
  for (std::size_t i = 0; i < page.buttons.size(); ++i) {
    add_button(overlay, style, page.buttons[i], i == selected);
  }
  if (!page.footnotes.empty()) {
    const auto own = std::ranges::find(page.footnotes, selected, &Footnote::button);
    overlay.labels.push_back((own != page.footnotes.end() ? *own : page.footnotes.front()).label);
  }
  return overlay;
}

void add_note(Overlay& overlay, const Style& style, std::string_view note) {
  if (note.empty()) return;
  const Label label = centred(style, note, 13, 12.5F, style.colours.amber);
  const float end = add_paragraph(overlay, label, style.inner_width(), 4);
  overlay.panels.push_back({{0, 0}, {style.canvas.x, end - 3}, black(0.85F)});
}

Page notice_page(const Style& style) {
  Page page;
  add_veil(page, style, 1);
  add_heading(page, style, "WARNING", 128, 34, style.colours.heading);
  const float next = add_prose(page, style,
                               "This game has flashing light, static, a shaking camera and "
                               "sudden loud sound. It is meant to frighten.",
                               182);
  add_prose(page, style,
            "The options can stop the flashing, steady the camera, lower the volume and "
            "turn on captions.",
            next + 12);
  add_outlined(page, style, Command::accept_notice, "CONTINUE", 340);
  add_outlined(page, style, Command::open_options, "OPTIONS", 394);
  return page;
}

Page title_page(const Style& style, bool spectator) {
  Page page;
  add_veil(page, style, style.high_contrast ? 0.7F : 0.3F);
  add_heading(page, style, "NIGHT SHIFT", 104, 58, style.colours.heading);
  Label subtitle = centred(style, "WE’LL SEE YOU SOON", 152, 18, style.colours.red);
  subtitle.spacing = 7;
  subtitle.glow = 0.7F;
  page.backdrop.labels.push_back(subtitle);
  add_prose(page, style,
            "You’re the night watchman at Wee Worlds Family Entertainment Center — closed since "
            "1997. The power’s been spotty. Something moved in the mascot suit storage. Walk "
            "around. Keep your flashlight handy. If it goes dark... pray.",
            190, 14);
  const OfferedMode& usual = offered_modes.front();
  add_outlined(page, style, Command::begin, spectator ? "WATCH" : usual.button, 302);
  page.buttons.back().mode = usual.name;
  if (!spectator) add_modes(page, style, std::span(offered_modes).subspan(1), 350);
  add_discreet(page, style, {{Command::open_options, "OPTIONS"}, {Command::quit, "QUIT"}}, 418);
  const Label hint =
      centred(style, controls_hint(style), 452, 13 * style.menu_scale, style.colours.dim);
  page.backdrop.labels.push_back(fitted(hint, style.inner_width()));
  return page;
}

Page connecting_page(const Style& style, std::string_view server) {
  return message_page(style, "TUNING IN", fmt::format("Connecting to {}...", server), "CANCEL");
}

Page waiting_page(const Style& style, std::string_view server) {
  return message_page(style, "PLEASE STAND BY",
                      fmt::format("Waiting for a shift to begin on {}...", server), "MAIN MENU");
}

Page problem_page(const Style& style, std::string_view problem) {
  return message_page(style, "NO SIGNAL", problem, "MAIN MENU");
}

Page pause_page(const Style& style, Interrupted what) {
  const bool running = what == Interrupted::running_game;
  Page page{.on_back = Command::resume};
  add_veil(page, style, style.high_contrast ? 0.85F : 0.6F);
  add_heading(page, style, running ? "MENU" : "PAUSED", 130, 44, style.colours.heading);
  if (running) add_prose(page, style, "The game goes on while this is open.", 178);
  add_outlined(page, style, Command::resume, "RESUME", 232);
  add_outlined(page, style, Command::open_options, "OPTIONS", 286);
  const Button way_out = what == Interrupted::tape ? Button{Command::eject_tape, "EJECT"}
                                                   : Button{Command::leave, "MAIN MENU"};
  add_discreet(page, style, {way_out, {Command::quit, "QUIT"}}, 342);
  return page;
}

Page signal_lost_page(const Style& style, EndingOffers offers) {
  return ending_page(style, offers, "SIGNAL LOST", style.colours.red, "The tape ends. Rewind?");
}

Page escaped_page(const Style& style, EndingOffers offers) {
  return ending_page(style, offers, "YOU ESCAPED", style.colours.green, "You survived the night.");
}

}  // namespace nightshift::ui
