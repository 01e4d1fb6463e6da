#include "client/ui/page.hpp"

#include <algorithm>
#include <utility>

namespace nightshift::ui {
namespace {

constexpr float discreet_height = 26;
constexpr float outlined_text = outlined_padding / 3;
constexpr float discreet_text = 14;
constexpr float button_spacing = 2;
constexpr float prose_width = 525;  // scales with the text, so that line breaks stay the same

}  // namespace

scene::Label centred(const Style& style, std::string_view text, float y, float size,
                     glm::vec4 colour) {
  return {.text = std::string(text),
          .at = {style.centre(), y},
          .size = size,
          .colour = colour,
          .align = scene::Align::centre};
}

void add_heading(scene::Overlay& overlay, const Style& style, std::string_view text, float y,
                 float size, glm::vec4 colour) {
  scene::Label heading = centred(style, text, y, size, colour);
  heading.spacing = size / 4;
  heading.glow = 1;
  overlay.labels.push_back(fitted(heading, style.inner_width()));
}

float add_prose(scene::Overlay& overlay, const Style& style, std::string_view text, float y,
                float size) {
  constexpr std::size_t max_lines = 6;
  const float growth = std::min(style.menu_scale, style.inner_width() / prose_width);
  scene::Label prose = centred(style, text, y, size * growth, style.colours.copper);
  prose.glow = 0.3F;
  return add_paragraph(overlay, prose, prose_width * growth, max_lines);
}

void add_outlined(Page& page, const Style& style, Command command, std::string_view text, float y) {
  page.buttons.push_back({command, std::string(text),
                          Rect::around({style.centre(), y}, outlined_size * style.menu_scale)});
}

void add_discreet(Page& page, const Style& style, std::vector<Button> buttons, float y) {
  constexpr float padding = 5;  // characters
  const float advance = (discreet_text * scene::glyph_advance + button_spacing) * style.menu_scale;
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

void add_veil(scene::Overlay& overlay, const Style& style, float opacity) {
  overlay.plates.push_back({{0, 0}, style.canvas, black(opacity)});
}

void add_button(scene::Overlay& overlay, const Style& style, const Button& button, bool selected) {
  const Palette& colours = style.colours;
  scene::Label word{.text = button.text,
                    .at = button.area.middle(),
                    .size = (button.outlined ? outlined_text : discreet_text) * style.menu_scale,
                    .align = scene::Align::centre,
                    .spacing = button_spacing * style.menu_scale,
                    .glow = selected ? 0.8F : 0.2F};
  if (button.outlined) {
    const auto [at, size] = button.area;
    const glm::vec4 inside = selected ? glm::vec4(0.22F, 0.02F, 0.02F, 0.75F) : black(0.5F);
    overlay.plates.push_back({at, size, inside});
    overlay.plates.push_back({at, size, faded(colours.red, selected ? 1 : 0.55F), 2});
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

scene::Overlay draw_page(const Page& page, const Style& style, std::size_t selected) {
  scene::Overlay overlay = page.backdrop;
  for (std::size_t i = 0; i < page.buttons.size(); ++i) {
    add_button(overlay, style, page.buttons[i], i == selected);
  }
  const auto footnote = std::ranges::find(page.footnotes, selected, &Footnote::button);
  if (footnote != page.footnotes.end()) overlay.labels.push_back(footnote->label);
  return overlay;
}

void add_note(scene::Overlay& overlay, const Style& style, std::string_view note) {
  if (note.empty()) return;
  const scene::Label label = centred(style, note, 13, 12.5F, style.colours.amber);
  const float end = add_paragraph(overlay, label, style.inner_width(), 4);
  overlay.plates.push_back({{0, 0}, {style.canvas.x, end - 3}, black(0.85F)});
}

}  // namespace nightshift::ui
