#include "client/ui/chat_box.hpp"

#include <algorithm>
#include <utility>

#include "client/ui/menu_keys.hpp"
#include "client/ui/player_list.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::ui {

bool has_company(const client::FrameState& frame_state) {
  const View& view = frame_state.view;
  return frame_state.chatter.carried && view.self &&
         std::ranges::any_of(seats_of(view), [&](const Entity* seat) {
           return !seat->bot && !is_own(*seat, view);
         });
}

bool has_pins(const client::FrameState& frame_state) {
  return has_company(frame_state) && !keeps_scores(frame_state.view);
}

void ChatBox::update(Screen screen, platform::Devices& devices, Turn& turn) {
  const client::FrameState* frame_state = turn.context.frame_state;
  if (!shows_chat(screen) || frame_state == nullptr) {
    open_ = false;
    return;
  }
  const auto opens = [&](platform::Key key) {
    return turn.settings.bindings.does(key, Action::chat) &&
           (screen == Screen::play || !works_a_screen(key));
  };
  if (open_) {
    edit(devices, turn.requests);
  } else if (std::ranges::any_of(devices.presses, opens) && has_company(*frame_state)) {
    open_ = true;
    awaits_own_letter_ = devices.typed.empty();
  } else {
    return;
  }
  std::erase_if(devices.presses, [](platform::Key key) { return key != platform::Key::f11; });
  devices = {.presses = devices.presses, .focused = devices.focused, .close = devices.close};
}

void ChatBox::edit(const platform::Devices& devices, Requests& requests) {
  using platform::Key;
  if (!std::exchange(awaits_own_letter_, false) || !devices.presses.empty()) {
    field_.type(devices.typed);
    requests.paste = devices.typed.find(paste_control) != std::string::npos;
  }
  for (const Key key : devices.presses) {
    const bool sends = key == Key::enter || key == Key::keypad_enter;
    if (sends) requests.chat = trimmed(field_.text());
    if (sends || menu_move(key) == MenuMove::back) {
      field_.replace("");
      open_ = false;
      return;
    }
    field_.press(key);
  }
}

}  // namespace nightshift::ui
