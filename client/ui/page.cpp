#include "client/ui/page.hpp"

#include <algorithm>
#include <utility>

#include "client/ui/looks.hpp"

namespace nightshift::ui {
namespace {

constexpr float link_height = 26;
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

Widget& add_widget(Page& page, Look look, Rect area, std::string_view label,
                   std::string_view help) {
  return page.widgets.emplace_back(Widget{.id = std::string(label),
                                          .look = look,
                                          .area = area,
                                          .label = std::string(label),
                                          .help = std::string(help)});
}

Widget& add_button(Page& page, const Style& style, std::string_view label, float y, Effect effect,
                   std::string_view help) {
  const Rect area = Rect::around({style.centre(), y}, button_size * style.menu_scale);
  Widget& button = add_widget(page, look::button, area, label, help);
  button.on_choose = std::move(effect);
  return button;
}

void add_buttons(Page& page, const Style& style, const std::vector<Link>& buttons, float y) {
  constexpr float gap = 10;
  const auto count = static_cast<float>(buttons.size());
  const float pitch = std::min(button_size.x * style.menu_scale + gap,
                               (style.inner_width() + gap) / std::max(count, 1.0F));
  float x = style.centre() - pitch * (count - 1) / 2;
  for (const Link& button : buttons) {
    add_button(page, style, button.label, y, button.effect, button.help).area =
        Rect::around({x, y}, {pitch - gap, button_size.y * style.menu_scale});
    x += pitch;
  }
}

void add_links(Page& page, const Style& style, const std::vector<Link>& links, float y) {
  float total = 0;
  for (const Link& link : links) total += link_width(style, link.label);
  const float squeeze = std::min(style.canvas.x / total, 1.0F);
  float x = 0;
  for (const Link& link : links) {
    const Rect area{{x + (style.centre() - total * squeeze / 2), y - link_height / 2},
                    {link_width(style, link.label) * squeeze, link_height}};
    add_widget(page, look::link, area, link.label, link.help).on_choose = link.effect;
    x += area.size.x;
  }
}

void add_veil(scene::Overlay& overlay, const Style& style, float opacity) {
  overlay.plates.push_back({{0, 0}, style.canvas, black(opacity)});
}

void add_note(scene::Overlay& overlay, const Style& style, std::string_view note) {
  if (note.empty()) return;
  const scene::Label label = centred(style, note, 13, 12.5F, style.colours.amber);
  const float end = add_paragraph(overlay, label, style.inner_width(), 4);
  overlay.plates.push_back({{0, 0}, {style.canvas.x, end - 3}, black(0.85F)});
}

}  // namespace nightshift::ui
