#include "client/ui/bindings.hpp"

#include <algorithm>

namespace nightshift::ui {

bool can_bind(platform::Key key) {
  constexpr std::array reserved{platform::Key::escape, platform::Key::f11,
                                platform::Key::pad_start};
  return !platform::key_name(key).empty() && std::ranges::find(reserved, key) == reserved.end();
}

Bindings::Bindings() { std::ranges::transform(actions, keys_.begin(), &ActionEntry::usual_keys); }

platform::Key Bindings::first_key(Action action) const {
  const auto [first, second] = keys(action);
  return first != platform::Key::none ? first : second;
}

bool Bindings::does(platform::Key key, Action action) const {
  return key != platform::Key::none && std::ranges::count(keys(action), key) > 0;
}

bool Bindings::is_free(platform::Key key) const {
  return std::ranges::none_of(actions,
                              [&](const ActionEntry& entry) { return does(key, entry.action); });
}

void Bindings::bind(Action action, std::size_t slot, platform::Key key) {
  platform::Key& place = keys_[static_cast<std::size_t>(action)][slot];
  if (const platform::Key old = place; key != platform::Key::none) {
    for (KeyPair& pair : keys_) std::ranges::replace(pair, key, old);
  }
  place = key;
}

}  // namespace nightshift::ui
