#include "client/platform/keys.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace nightshift::platform {
namespace {

// Keys with consecutive codes.
struct Row {
  std::uint16_t first_code;
  std::string_view names;
};

constexpr std::array rows{
    Row{1, "Escape 1 2 3 4 5 6 7 8 9 0 - = Backspace"},
    Row{15, "Tab Q W E R T Y U I O P [ ] Enter"},
    Row{29, "LeftCtrl A S D F G H J K L ; ' `"},
    Row{42, "LeftShift Backslash Z X C V B N M , . / RightShift"},
    Row{55, "Keypad* LeftAlt Space CapsLock"},
    Row{59, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10"},
    Row{71, "Keypad7 Keypad8 Keypad9 Keypad- Keypad4 Keypad5 Keypad6 Keypad+"},
    Row{79, "Keypad1 Keypad2 Keypad3 Keypad0 Keypad."},
    Row{86, "< F11 F12"},
    Row{96, "KeypadEnter RightCtrl Keypad/"},
    Row{100, "RightAlt"},
    Row{102, "Home Up PageUp Left Right End Down PageDown Insert Delete"},
    Row{0x110, "MouseLeft MouseRight MouseMiddle MouseBack MouseForward"},
    Row{0x130, "PadA PadB"},
    Row{0x133, "PadY PadX"},
    Row{0x136, "PadLB PadRB PadLT PadRT"},
    Row{0x13B, "PadStart"},
    Row{0x220, "PadUp PadDown PadLeft PadRight"},
};

const std::map<Key, std::string_view>& named_keys() {
  static const auto keys = [] {
    std::map<Key, std::string_view> found;
    for (auto [code, names] : rows) {
      while (!names.empty()) {
        const std::string_view name = names.substr(0, names.find(' '));
        found[Key{code++}] = name;
        names.remove_prefix(std::min(name.size() + 1, names.size()));
      }
    }
    return found;
  }();
  return keys;
}

char upper(char letter) {
  return static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
}

}  // namespace

std::string_view key_name(Key key) {
  const auto found = named_keys().find(key);
  return found == named_keys().end() ? std::string_view() : found->second;
}

std::optional<Key> key_named(std::string_view name) {
  for (const auto& [key, known] : named_keys()) {
    if (std::ranges::equal(known, name, {}, upper, upper)) return key;
  }
  return std::nullopt;
}

std::vector<std::string> key_names() {
  std::vector<std::string> names;
  for (const auto& [key, name] : named_keys()) names.emplace_back(name);
  return names;
}

std::string key_label(Key key, const KeyLabels& labels) {
  if (const auto printed = labels.find(key); printed != labels.end()) return printed->second;
  std::string label;
  bool after_small_letter = false;
  for (const char letter : key_name(key)) {
    const bool small = upper(letter) != letter;
    if (after_small_letter && !small) label += ' ';
    label += upper(letter);
    after_small_letter = small;
  }
  return label;
}

}  // namespace nightshift::platform
