// The keys that ask for an interaction while no screen is open.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "client/ui/bindings.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::ui {

struct SlotAction {
  Action action;
  std::string_view interaction;
  std::size_t slot;  // from 1
  std::string_view verb;
};

inline constexpr std::array slot_actions{
    SlotAction{Action::apply_1, interaction_kind::apply, 1, "USE"},
    SlotAction{Action::apply_2, interaction_kind::apply, 2, "USE"},
    SlotAction{Action::drop_1, interaction_kind::drop, 1, "DROP"},
    SlotAction{Action::drop_2, interaction_kind::drop, 2, "DROP"},
};

inline const Interaction* offer_for(const SlotAction& wanted, const View& view) {
  const auto found = std::ranges::find_if(view.interactions, [&](const Interaction& offer) {
    return offer.kind == wanted.interaction && offer.option == std::to_string(wanted.slot);
  });
  return found == view.interactions.end() ? nullptr : &*found;
}

// Null if the key asks for nothing that is on offer.
inline const Interaction* offer_for(platform::Key key, const Bindings& bindings, const View& view) {
  for (const SlotAction& wanted : slot_actions) {
    if (bindings.does(key, wanted.action)) return offer_for(wanted, view);
  }
  // A lone watchman has nobody to point for.
  const bool opens_sandbox = (key == platform::Key::f1 || key == platform::Key::pad_up) &&
                             (bindings.is_free(key) || bindings.does(key, Action::pin));
  return opens_sandbox ? find_kind(view.interactions, interaction_kind::sandbox) : nullptr;
}

}  // namespace nightshift::ui
