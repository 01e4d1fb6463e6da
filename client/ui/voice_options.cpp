#include "client/ui/voice_options.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/ui/gauges.hpp"
#include "client/ui/looks.hpp"
#include "client/ui/menu_keys.hpp"

namespace nightshift::ui {
namespace {

constexpr std::size_t device_columns = 36;

void step_device(int direction, Turn& turn) {
  std::vector<std::string> names = turn.context.speech->devices;
  names.emplace(names.begin());
  std::string& chosen = turn.settings.microphone.device;
  const auto index = static_cast<std::size_t>(std::ranges::find(names, chosen) - names.begin());
  chosen = names[index < names.size() ? step_round(index, direction, names.size()) : 0];
}

std::string state_of_microphone(const Style& style, const audio::SpeechStatus& speech,
                                const audio::MicrophoneOptions& options) {
  if (!options.on) return "The microphone is off, and nobody hears you.";
  if (!speech.problem.empty()) return speech.problem;
  if (options.talk_mode == audio::TalkMode::open)
    return "In a game with others, you are heard above the mark.";
  if (style.bindings.first_key(Action::talk) == platform::Key::none)
    return "TALK has no key. Choose one under KEYS.";
  return fmt::format("In a game with others, hold [ {} ] to talk.", style.key(Action::talk));
}

// It lies under the sliders, on their scale, so that the threshold can be set against it.
void add_level(scene::Overlay& overlay, const Style& style, const Widget& row, float level,
               const audio::MicrophoneOptions& options) {
  look::row(overlay, row, style, false);
  const Rect track = slider_track(row);
  const bool gated = options.talk_mode == audio::TalkMode::open;
  const bool passes = options.on && (!gated || level > options.threshold);
  add_meter(overlay, Rect::around(track.middle(), {track.size.x + 2 * meter_edge, 18}), 20, level,
            passes ? style.colours.green : style.colours.dim);
  if (!gated) return;
  const Rect mark =
      Rect::around(track.at + track.size * glm::vec2(options.threshold, 0.5F), {3, 26});
  overlay.plates.push_back({mark.at, mark.size, style.colours.amber});
}

}  // namespace

void add_microphone_rows(Page& page, const Style& style, const audio::SpeechStatus& speech,
                         const audio::MicrophoneOptions& options, Rect area, float indent,
                         bool& testing) {
  const auto add_row = [&](std::string_view label, std::string value,
                           std::string_view help) -> Widget& {
    Widget& row = add_widget(page, look::choice, area, label, help);
    row.value = std::move(value);
    row.indent = indent;
    area.at.y += area.size.y;
    return row;
  };
  const bool usual = options.device.empty();
  add_row("DEVICE", usual ? "SYSTEM DEFAULT" : shortened(options.device, device_columns),
          usual ? "The microphone to use." : shortened(options.device, 3 * device_columns))
      .on_step = step_device;
  add_row("HEAR YOURSELF", testing ? "ON" : "OFF",
          "A test: you hear what the others would. Wear headphones.")
      .on_step = [&testing](int, Turn&) { testing = !testing; };
  add_level(page.backdrop, style, {.area = area, .label = "LEVEL", .indent = indent}, speech.level,
            options);

  const glm::vec4 colour =
      options.on && !speech.problem.empty() ? style.colours.red : style.colours.pale;
  page.backdrop.labels.push_back(fitted(centred(style, state_of_microphone(style, speech, options),
                                                area.end().y + 30, 14 * style.menu_scale, colour),
                                        form_width));
}

}  // namespace nightshift::ui
