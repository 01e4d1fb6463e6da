#include "client/ui/options_layout.hpp"

#include <algorithm>

namespace nightshift::ui {
namespace {

constexpr float page_width = 570;
constexpr float tabs_top = 68;
constexpr float tabs_height = 30;
constexpr float entries_top = 110;
constexpr float option_height = 27;
constexpr float action_height = 280.0F / actions.size();  // smaller, to fit all the actions
constexpr float values_left = 280;                        // from the page's edge
constexpr float slider_width = 190;
constexpr float slot_width = 140;
constexpr float help_y = 405;
constexpr float buttons_y = 450;
constexpr float option_text_size = 15;
constexpr float rule_width = 1.5F;

}  // namespace

OptionsLayout::OptionsLayout(const Style& style, Topic topic)
    : style_(style),
      left_(style.centre() - page_width / 2),
      entry_height_(topic == Topic::keys ? action_height : option_height) {}

Rect OptionsLayout::tab(std::size_t topic) const {
  const float width = page_width / static_cast<float>(topic_names.size());
  return {{left_ + width * static_cast<float>(topic), tabs_top}, {width, tabs_height}};
}

Rect OptionsLayout::entry(std::size_t index) const {
  return {{left_, entries_top + entry_height_ * static_cast<float>(index)},
          {page_width, entry_height_}};
}

Rect OptionsLayout::slider(std::size_t index) const {
  return {entry(index).at + glm::vec2(values_left, 0), {slider_width, entry_height_}};
}

Rect OptionsLayout::key_slot(std::size_t index, std::size_t slot) const {
  const float x = values_left + slot_width * static_cast<float>(slot);
  return {entry(index).at + glm::vec2(x, 0), {slot_width, entry_height_}};
}

Rect OptionsLayout::calibration() const { return Rect::around({style_.centre(), 347}, {390, 72}); }

Button OptionsLayout::button(std::size_t column) const {
  const float x = style_.centre() + (column == 0 ? -90.0F : 90.0F);
  return {.text = column == 0 ? "BACK" : "DEFAULTS",
          .area = Rect::around({x, buttons_y}, {170, 28}),
          .outlined = false};
}

scene::Label OptionsLayout::text(std::string_view words, glm::vec2 at, scene::Align align,
                                 bool selected) const {
  return {.text = std::string(words),
          .at = at,
          .size = std::min(option_text_size * style_.menu_scale, 0.8F * entry_height_),
          .colour = selected ? style_.colours.amber : style_.colours.copper,
          .align = align,
          .glow = selected ? 0.5F : 0.15F};
}

void OptionsLayout::add_frame(scene::Overlay& overlay, Topic topic, bool tabs_selected,
                              std::string_view help) const {
  const Palette& colours = style_.colours;
  // The veil is lighter for the picture options, so that the player can see their effect on the
  // game.
  const float veil = topic == Topic::picture ? 0.45F : 0.72F;
  overlay.plates.push_back({{0, 0}, style_.canvas, black(style_.high_contrast ? 0.92F : veil)});
  overlay.labels.push_back({.text = "OPTIONS",
                            .at = {style_.centre(), 40},
                            .size = 28,
                            .colour = colours.heading,
                            .align = scene::Align::centre,
                            .spacing = 8,
                            .glow = 1});
  overlay.plates.push_back(
      {{left_, tabs_top + tabs_height}, {page_width, rule_width}, faded(colours.red, 0.6F)});
  for (std::size_t i = 0; i < topic_names.size(); ++i) {
    const bool open = static_cast<Topic>(i) == topic;
    const Rect area = tab(i);
    scene::Label name = text(capitals(topic_names[i]), area.middle(), scene::Align::centre, open);
    if (!open) name.colour = colours.dim;
    overlay.labels.push_back(name);
    if (!open) continue;
    overlay.plates.push_back({area.at, area.size, faded(colours.heading, 0.25F)});
    overlay.plates.push_back(
        {area.at, area.size, tabs_selected ? colours.amber : colours.red, rule_width});
  }
  scene::Label advice = text(help, {style_.centre(), help_y}, scene::Align::centre, false);
  advice.size *= 0.88F;
  add_paragraph(overlay, advice, page_width, 2);
}

void OptionsLayout::add_entry_name(scene::Overlay& overlay, std::size_t index,
                                   std::string_view name, bool selected) const {
  const Rect row = entry(index);
  overlay.labels.push_back(text(name, {left_ + 30, row.middle().y}, scene::Align::left, selected));
  if (!selected) return;
  overlay.plates.push_back({row.at, row.size, faded(style_.colours.heading, 0.2F)});
  overlay.labels.push_back(text("▶", {left_ + 15, row.middle().y}, scene::Align::centre, true));
  overlay.labels.back().size = std::max(0.75F * overlay.labels.back().size, smallest_text);
}

void OptionsLayout::add_option(scene::Overlay& overlay, std::size_t index, const Option& option,
                               const Settings& settings, bool selected) const {
  add_entry_name(overlay, index, option.label, selected);
  const Rect track = slider(index);
  const float y = track.middle().y;
  const std::string value = shown_value(option, settings);
  if (!option.is_slider()) {
    overlay.labels.push_back(text(value, track.middle(), scene::Align::centre, selected));
    for (const auto& [arrow, x] : {std::pair{"◀", track.at.x + 5}, {"▶", track.end().x - 5}}) {
      scene::Label mark = text(arrow, {x, y}, scene::Align::centre, selected);
      mark.colour.a = selected ? 1 : 0.45F;
      overlay.labels.push_back(mark);
    }
    return;
  }
  overlay.labels.push_back(
      text(value, {left_ + page_width - 12, y}, scene::Align::right, selected));

  // A row of bars, as on a television's volume display.
  constexpr int bars = 20;
  const float pitch = track.size.x / bars;
  const Range& range = option.range;
  const float share = (option.field.get(settings) - range.low) / (range.high - range.low);
  const glm::vec4 colour = selected ? style_.colours.amber : style_.colours.copper;
  for (int bar = 0; bar < bars; ++bar) {
    const float middle = static_cast<float>(bar) + 0.5F;
    const bool lit = middle < share * bars;
    const Rect mark = Rect::around({track.at.x + pitch * middle, y}, {5, lit ? 14 : 4});
    overlay.plates.push_back({mark.at, mark.size, faded(colour, lit ? 1 : 0.5F)});
  }
}

void OptionsLayout::add_action(scene::Overlay& overlay, std::size_t index,
                               std::optional<std::size_t> selected_slot, bool awaits_key) const {
  add_entry_name(overlay, index, actions[index].label, selected_slot.has_value());
  const KeyPair& keys = style_.bindings.keys(actions[index].action);
  for (std::size_t slot = 0; slot < keys.size(); ++slot) {
    const bool selected = selected_slot == slot;
    const Rect area = key_slot(index, slot);
    std::string name =
        keys[slot] == platform::Key::none ? "—" : platform::key_label(keys[slot], style_.labels);
    if (selected && awaits_key) name = "PRESS A KEY";
    overlay.labels.push_back(
        fitted(text(name, area.middle(), scene::Align::centre, selected), slot_width - 12));
    if (selected) overlay.plates.push_back({area.at, area.size, style_.colours.amber, rule_width});
  }
}

}  // namespace nightshift::ui
