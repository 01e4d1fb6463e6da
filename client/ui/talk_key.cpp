#include "client/ui/talk_key.hpp"

#include <algorithm>

#include "client/ui/menu_keys.hpp"
#include "client/ui/mode_ui.hpp"

namespace nightshift::ui {
namespace {

constexpr double advice_reading_seconds = 6;

std::string why_unheard(const Turn& turn) {
  const audio::SpeechStatus& speech = *turn.context.speech;
  if (!speech.carried) return "Voice is off in this game.";
  if (!turn.settings.microphone.on) return "Your microphone is off. See OPTIONS, VOICE.";
  return speech.problem;
}

}  // namespace

void TalkKey::update(double dt, Screen screen, bool typing, const platform::Devices& devices,
                     const Turn& turn) {
  using enum audio::MicrophoneUse;
  const Context& context = turn.context;
  const bool with_others = context.source == Source::playing && !context.join_address.empty() &&
                           !mode_of(context).campaign;
  const auto is_down = [&](platform::Key key) {
    // On a page, a key that moves the selection does only that.
    if (screen != Screen::play && menu_move(key) != MenuMove::none) return false;
    return devices.held.has(key) || std::ranges::count(devices.presses, key) > 0;
  };
  const bool down =
      devices.focused && std::ranges::any_of(turn.settings.bindings.keys(Action::talk), is_down);
  use_ = !with_others ? none : typing ? held_back : down ? talk : ready;

  advice_seconds_ -= dt;
  if (advice_seconds_ <= 0 || !with_others) advice_.clear();
  if (use_ != talk) return;
  if (std::string reason = why_unheard(turn); !reason.empty() && given_.insert(reason).second) {
    advice_ = std::move(reason);
    advice_seconds_ = advice_reading_seconds;
  }
}

}  // namespace nightshift::ui
