#include "client/ui/options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "client/ui/typography.hpp"

namespace nightshift::ui {
namespace {

// The field that a chain of member pointers leads to.
template <auto... Path>
constexpr Field field{
    .get = [](const Settings& settings) { return static_cast<float>((settings.*....*Path)); },
    .set =
        [](Settings& settings, float value) {
          auto& member = (settings.*....*Path);
          member = static_cast<std::remove_reference_t<decltype(member)>>(value);
        }};

constexpr Range share{0, 1, 0.05F};

}  // namespace

const std::vector<Option>& all_options() {
  using enum Topic;
  using S = Settings;
  // clang-format off
  static const std::vector<Option> options{
    {controls, "sensitivity", "MOUSE SENSITIVITY", "How far the view turns as the mouse moves.",
     field<&S::mouse_sensitivity>, Unit::percent, {0.1F, 4, 0.05F}},
    {controls, "invert_look", "INVERT LOOK", "Push the mouse or the stick away to look down.",
     field<&S::invert_look>},
    {controls, "raw_mouse", "RAW MOUSE", "Leaves out the desktop’s pointer acceleration.",
     field<&S::window, &platform::WindowOptions::raw_mouse>},
    {controls, "turn_speed", "TURN SPEED", "How fast the turning keys and the right stick turn.",
     field<&S::turn_speed>, Unit::degrees_a_second, {60, 360, 10}},
    {controls, "gamepad", "GAMEPAD", "Press one of its buttons to wake it. Left stick moves; right stick looks.",
     field<&S::gamepad>},

    {picture, "brightness", "BRIGHTNESS", "Set it so that the left face is only just visible.",
     field<&S::picture, &render::PictureOptions::brightness>, Unit::percent, {0.5F, 2, 0.05F}},
    {picture, "field_of_view", "FIELD OF VIEW", "Measured across. It does not change what counts as seen.",
     field<&S::comfort, &scene::Comfort::fov_degrees>, Unit::degrees, {60, 110, 1}},
    {picture, "fullscreen", "FULLSCREEN", "F11 switches it at any time.",
     field<&S::window, &platform::WindowOptions::fullscreen>},
    {picture, "shape", "SHAPE", "The 4:3 of a real tape, or a wide 16:9.",
     field<&S::picture, &render::PictureOptions::wide>, Unit::choice, {0, 1}, {"4:3", "wide"}},
    {picture, "quality", "QUALITY", "300, 480 or 720 lines. Choose low if the picture stutters.",
     field<&S::picture, &render::PictureOptions::quality>, Unit::choice, {0, 2}, {"low", "medium", "high"}},
    {picture, "frame_cap", "FRAME CAP", "The most frames to draw in a second.",
     field<&S::frame_cap>, Unit::count, {20, 360, 5}},
    {picture, "vsync", "VERTICAL SYNC", "Waits for the monitor, so that frames do not tear.",
     field<&S::window, &platform::WindowOptions::vsync>},

    {comfort, "no_flash", "NO FLASHING", "Lamps, the flashlight and static change slowly, or not at all.",
     field<&S::comfort, &scene::Comfort::no_flash>},
    {comfort, "vhs", "VHS STRENGTH", "The tape’s grain, wobble and tearing.",
     field<&S::picture, &render::PictureOptions::vhs>, Unit::percent, share},
    {comfort, "head_bob", "HEAD BOB", "How much the camera sways as you walk.",
     field<&S::comfort, &scene::Comfort::head_bob>, Unit::percent, share},
    {comfort, "shake", "CAMERA SHAKE", "How hard the camera shakes when something goes wrong.",
     field<&S::comfort, &scene::Comfort::shake>, Unit::percent, share},
    {comfort, "text_size", "TEXT SIZE", "Enlarges the HUD, subtitles, captions and menus.",
     field<&S::text_size>, Unit::percent, {1, 1.5F, 0.1F}},
    {comfort, "high_contrast", "HIGH-CONTRAST TEXT", "Bright text on black plates.",
     field<&S::high_contrast>},
    {comfort, "captions", "CAPTIONS", "Names each sound that matters, and where it comes from.",
     field<&S::captions>},
    {comfort, "network_readout", "NETWORK READ-OUT", "Shows the round trip, loss and delay, and whether the line is encrypted.",
     field<&S::network_readout>},

    {sound, "volume", "VOLUME", "All sound together.",
     field<&S::sound, &audio::SoundOptions::master>, Unit::percent, share},
    {sound, "music", "MUSIC", "The drone that follows the danger.",
     field<&S::sound, &audio::SoundOptions::music>, Unit::percent, share},
    {sound, "effects", "EFFECTS", "Footsteps, whispers, and worse.",
     field<&S::sound, &audio::SoundOptions::effects>, Unit::percent, share},
    {sound, "ambience", "AMBIENCE", "The hum of the room.",
     field<&S::sound, &audio::SoundOptions::ambience>, Unit::percent, share},
    {sound, "hrtf", "HEADPHONES (HRTF)", "Places sounds in front of you and behind you. For headphones only.",
     field<&S::sound, &audio::SoundOptions::hrtf>},

    {voice, "microphone", "MICROPHONE", "It is open only in a game with others, and on this page.",
     field<&S::microphone, &audio::MicrophoneOptions::on>},
    {voice, "talk_mode", "WAY TO TALK", "Push a key to talk, or leave the microphone open. Grinny may hear either.",
     field<&S::microphone, &audio::MicrophoneOptions::talk_mode>, Unit::choice, {0, 1}, {"push", "open"}},
    {voice, "voices", "OTHERS’ VOICES", "How loud the other players are.",
     field<&S::sound, &audio::SoundOptions::voices>, Unit::percent, share},
    {voice, "input_gain", "YOUR VOICE", "Set it so that your speech fills about two thirds of the meter.",
     field<&S::microphone, &audio::MicrophoneOptions::gain>, Unit::percent, {0.25F, 4, 0.25F}},
    {voice, "threshold", "THRESHOLD", "An open microphone sends nothing while it is quieter than this.",
     field<&S::microphone, &audio::MicrophoneOptions::threshold>, Unit::percent, share},
  };
  // clang-format on
  return options;
}

std::vector<const Option*> options_of(Topic topic) {
  std::vector<const Option*> found;
  for (const Option& option : all_options()) {
    if (option.topic == topic) found.push_back(&option);
  }
  return found;
}

std::string shown_value(const Option& option, const Settings& settings) {
  const float value = option.field.get(settings);
  switch (option.unit) {
    case Unit::on_off:
      return value > 0 ? "ON" : "OFF";
    case Unit::choice:
      return capitals(option.choices[static_cast<std::size_t>(value)]);
    case Unit::percent:
      return fmt::format("{:.0f}%", value * 100);
    case Unit::degrees:
      return fmt::format("{:.0f}°", value);
    case Unit::degrees_a_second:
      return fmt::format("{:.0f}°/s", value);
    case Unit::count:
      break;
  }
  return fmt::format("{:.0f}", value);
}

void set_near(const Option& option, Settings& settings, float value) {
  const auto [low, high, step] = option.range;
  // Rounded to hundredths, so that the file says 0.65 and not 0.65000004.
  const float on_step = std::round(std::round(value / step) * step * 100) / 100;
  option.field.set(settings, std::clamp(on_step, low, high));
}

void nudge(const Option& option, Settings& settings, int direction) {
  float value = option.field.get(settings) + static_cast<float>(direction) * option.range.step;
  if (const float count = option.range.high + 1; !option.is_slider()) {
    value = std::fmod(value + count, count);
  }
  set_near(option, settings, value);
}

void copy_changes(const Settings& before, const Settings& after, Settings& target) {
  for (const Option& option : all_options()) {
    const float value = option.field.get(after);
    if (value != option.field.get(before)) option.field.set(target, value);
  }
  for (const ActionEntry& entry : actions) {
    const KeyPair& keys = after.bindings.keys(entry.action);
    for (std::size_t slot = 0; slot < keys.size(); ++slot) {
      if (keys[slot] != before.bindings.keys(entry.action)[slot])
        target.bindings.bind(entry.action, slot, keys[slot]);
    }
  }
  if (after.microphone.device != before.microphone.device)
    target.microphone.device = after.microphone.device;
  if (after.name != before.name) target.name = after.name;
  if (after.server != before.server) target.server = after.server;
  if (after.profile != before.profile) target.profile = after.profile;
  if (after.safe_room != before.safe_room) target.safe_room = after.safe_room;
  if (after.match.opponent != before.match.opponent) target.match.opponent = after.match.opponent;
  if (after.match.cells != before.match.cells) target.match.cells = after.match.cells;
  if (after.site.site != before.site.site) target.site.site = after.site.site;
  if (after.site.difficulty != before.site.difficulty)
    target.site.difficulty = after.site.difficulty;
}

}  // namespace nightshift::ui
