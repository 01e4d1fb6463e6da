#include "client/ui/options_menu.hpp"

#include <fmt/core.h>

#include <utility>

#include "client/ui/calibration.hpp"
#include "client/ui/form.hpp"
#include "client/ui/voice_options.hpp"

namespace nightshift::ui {
namespace {

constexpr float tabs_y = 83;
constexpr float tabs_height = 30;
constexpr float entries_top = 110;
constexpr float option_height = 27;
constexpr float action_height = 280.0F / actions.size();  // smaller, to fit all the actions
constexpr float values_left = 280;                        // from the page's edge
constexpr float slot_width = 145;
constexpr float outline_width = 1.5F;

Rect entry_area(const Style& style, std::size_t index, float height) {
  return row_area(style, entries_top + height * (static_cast<float>(index) + 0.5F), height);
}

std::string slot_id(std::size_t index, std::size_t slot) {
  return fmt::format("{} {}", actions[index].label, slot + 1);
}

void tab_look(scene::Overlay& overlay, const Widget& tab, const Style& style, bool selected) {
  scene::Label name =
      row_text(tab, style, tab.label, tab.area.middle().x, scene::Align::centre, tab.lit);
  if (!tab.lit) name.colour = style.colours.dim;
  overlay.labels.push_back(name);
  if (!tab.lit) return;
  const auto [at, size] = tab.area;
  overlay.plates.push_back({at, size, faded(style.colours.heading, 0.25F)});
  overlay.plates.push_back(
      {at, size, selected ? style.colours.amber : style.colours.red, outline_width});
}

// An action's first slot includes the action's name. A slot is lit while the other is selected.
void key_look(scene::Overlay& overlay, const Widget& slot, const Style& style, bool selected) {
  if (slot.indent > 0) {
    look::row(overlay, slot, style, selected || slot.lit);
  } else if (selected || slot.lit) {
    overlay.plates.push_back({slot.area.at, slot.area.size, faded(style.colours.heading, 0.2F)});
  }
  const Rect box{slot.area.at + glm::vec2(slot.indent, 0), {slot_width, slot.area.size.y}};
  overlay.labels.push_back(
      fitted(row_text(slot, style, slot.value, box.middle().x, scene::Align::centre, selected),
             slot_width - 12));
  if (selected) overlay.plates.push_back({box.at, box.size, style.colours.amber, outline_width});
}

void add_option(Page& page, const Option& option, const Settings& settings, Rect area) {
  Widget& row = add_widget(page, option.is_slider() ? look::slider : look::choice, area,
                           option.label, option.help);
  row.value = shown_value(option, settings);
  row.indent = values_left;
  row.on_step = [&option](int direction, Turn& turn) { nudge(option, turn.settings, direction); };
  if (!option.is_slider()) return;
  const float span = option.range.high - option.range.low;
  row.share = (option.field.get(settings) - option.range.low) / span;
  row.on_slide = [&option, span](float along, Turn& turn) {
    set_near(option, turn.settings, option.range.low + along * span);
  };
}

}  // namespace

void OptionsMenu::restore_defaults(Settings& settings) const {
  const Settings defaults;
  if (topic_ == Topic::keys) settings.bindings = defaults.bindings;
  if (topic_ == Topic::voice) settings.microphone = defaults.microphone;
  for (const Option* option : options_of(topic_)) {
    option->field.set(settings, option->field.get(defaults));
  }
}

audio::MicrophoneUse OptionsMenu::microphone_use() const {
  if (topic_ != Topic::voice) return audio::MicrophoneUse::none;
  return testing_ ? audio::MicrophoneUse::test : audio::MicrophoneUse::meter;
}

void OptionsMenu::open_topic(Topic topic) {
  topic_ = topic;
  testing_ = false;
  if (cursor().focus().selected_id() == "tabs") return;
  cursor().focus().select(topic == Topic::keys ? slot_id(0, 0)
                                               : std::string(options_of(topic).front()->label));
}

Page OptionsMenu::page(const Context& context, const Settings& settings, const Style& style) {
  Page page = form_page(style, "OPTIONS", 40, 405);
  // The veil is lighter for the picture options, so that the player can see their effect.
  if (!style.high_contrast)
    page.backdrop.plates.front().colour = black(topic_ == Topic::picture ? 0.45F : 0.72F);
  add_tabs(page, style);
  if (topic_ == Topic::keys) add_keys(page, style);
  std::size_t index = 0;
  for (const Option* option : options_of(topic_))
    add_option(page, *option, settings, entry_area(style, index++, option_height));
  if (topic_ == Topic::picture) {
    add_calibration(page.backdrop, Rect::around({style.centre(), 347}, {390, 72}),
                    settings.picture.brightness);
  }
  if (topic_ == Topic::voice) {
    add_microphone_rows(page, style, *context.speech, settings.microphone,
                        entry_area(style, index, option_height), values_left, testing_);
  }
  page.on_back = closing();
  add_links(
      page, style,
      {{"BACK", page.on_back, "Every change is already saved."},
       {"DEFAULTS", order(Command::restore_defaults), "Puts this page back as it was at first."}},
      450);
  return page;
}

// Only the open tab can be selected, and it stays selected as the pages turn.
void OptionsMenu::add_tabs(Page& page, const Style& style) {
  const Rect strip = row_area(style, tabs_y, tabs_height);
  const glm::vec2 size(strip.size.x / topic_names.size(), strip.size.y);
  add_rule(page, style, strip.end().y);
  page.open_tab = static_cast<std::size_t>(topic_);
  for (std::size_t index = 0; index < topic_names.size(); ++index) {
    page.tabs.emplace_back([this, index](Turn&) { open_topic(static_cast<Topic>(index)); });
    Widget& tab = add_widget(
        page, tab_look, {strip.at + glm::vec2(size.x * static_cast<float>(index), 0), size},
        capitals(topic_names[index]), "Left and Right turn the page. So does Tab, from any row.");
    tab.lit = index == page.open_tab;
    tab.has_shortcut = !tab.lit;
    if (!tab.lit) {
      tab.on_choose = page.tabs.back();
      continue;
    }
    tab.id = "tabs";
    tab.on_step = [this, index](int direction, Turn&) {
      open_topic(static_cast<Topic>(step_round(index, direction, topic_names.size())));
    };
  }
}

void OptionsMenu::add_keys(Page& page, const Style& style) {
  for (std::size_t index = 0; index < actions.size(); ++index) {
    const KeyPair& keys = style.bindings.keys(actions[index].action);
    Rect area = entry_area(style, index, action_height);
    for (std::size_t slot = 0; slot < keys.size(); ++slot) {
      const KeySlot here{actions[index].action, slot};
      const float indent = slot == 0 ? values_left : 0;
      area.size.x = indent + slot_width;
      Widget& widget =
          add_widget(page, key_look, area, actions[index].label,
                     awaited_ ? "Press a key or a button. Backspace clears it; Esc cancels."
                              : "Click, or press Enter, to choose another key.");
      widget.id = slot_id(index, slot);
      widget.indent = indent;
      widget.lit = cursor().focus().selected_id() == slot_id(index, 1 - slot);
      widget.value =
          keys[slot] == platform::Key::none ? "—" : platform::key_label(keys[slot], style.labels);
      if (awaited_ == here) widget.value = "PRESS A KEY";
      widget.on_choose = [this, here](Turn&) { awaited_ = here; };
      area.at.x = area.end().x;
    }
  }
  if (awaited_) page.on_any_key = [this](platform::Key key, Turn& turn) { take_key(key, turn); };
}

void OptionsMenu::take_key(platform::Key key, Turn& turn) {
  const KeySlot slot = std::exchange(awaited_, std::nullopt).value();
  // A click binds the left button only to the flash. On other rows it is more likely the second
  // half of a double click.
  const bool binds =
      can_bind(key) && (key != platform::Key::mouse_left || slot.action == Action::flash);
  turn.requests.sound = binds ? audio::MenuSound::choose : audio::MenuSound::back;
  if (!binds) return;
  const bool clears = key == platform::Key::backspace || key == platform::Key::del;
  turn.settings.bindings.bind(slot.action, slot.slot, clears ? platform::Key::none : key);
}

}  // namespace nightshift::ui
