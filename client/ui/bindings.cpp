#include "client/ui/bindings.hpp"

#include <algorithm>

namespace nightshift::ui {

bool can_bind(Key key) {
  constexpr std::array reserved{Key::escape, Key::f11, Key::pad_start};
  return !key_name(key).empty() && std::ranges::find(reserved, key) == reserved.end();
}

Bindings::Bindings() { std::ranges::transform(actions, keys_.begin(), &ActionEntry::usual_keys); }

Key Bindings::first_key(Action action) const {
  const auto [first, second] = keys(action);
  return first != Key::none ? first : second;
}

bool Bindings::does(Key key, Action action) const {
  return key != Key::none && std::ranges::count(keys(action), key) > 0;
}

bool Bindings::is_free(Key key) const {
  return std::ranges::none_of(actions,
                              [&](const ActionEntry& entry) { return does(key, entry.action); });
}

void Bindings::bind(Action action, std::size_t slot, Key key) {
  Key& place = keys_[static_cast<std::size_t>(action)][slot];
  if (const Key old = place; key != Key::none) {
    for (KeyPair& pair : keys_) std::ranges::replace(pair, key, old);
  }
  place = key;
}

}  // namespace nightshift::ui
