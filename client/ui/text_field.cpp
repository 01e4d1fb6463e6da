#include "client/ui/text_field.hpp"

#include <algorithm>

#include "client/ui/typography.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::ui {
namespace {

constexpr char backspace_control = '\b';
constexpr char delete_control = '\x7F';
constexpr char clear_control = '\x15';

// Where the last character starts.
std::size_t last_start(std::string_view text) {
  return text.empty() ? 0 : first_characters(text, count_characters(text) - 1).size();
}

}  // namespace

void TextField::type(std::string_view typed) {
  while (!typed.empty()) {
    const std::string_view character = first_characters(typed, 1);
    typed.remove_prefix(character.size());
    if (character[0] == backspace_control) {
      const std::size_t start = last_start(std::string_view(text_).substr(0, caret_));
      text_.erase(start, caret_ - start);
      caret_ = start;
    } else if (character[0] == delete_control) {
      text_.erase(caret_, first_characters(std::string_view(text_).substr(caret_), 1).size());
    } else if (character[0] == clear_control) {
      replace("");
    } else {
      insert(character);
    }
  }
}

void TextField::insert(std::string_view character) {
  if (plain_text(character) != character || text_.size() + character.size() > max_bytes_) return;
  text_.insert(caret_, character);
  caret_ += character.size();
}

void TextField::paste(std::string_view text) {
  text = trimmed(text);
  text = text.substr(0, std::min(text.find_first_of("\r\n"), max_bytes_));
  while (!text.empty()) {
    const std::string_view character = first_characters(text, 1);
    insert(character);
    text.remove_prefix(character.size());
  }
}

void TextField::replace(std::string_view text) {
  text_.clear();
  caret_ = 0;
  paste(text);
}

bool TextField::press(platform::Key key) {
  const std::string_view text = text_;
  if (key == platform::Key::left) {
    caret_ = last_start(text.substr(0, caret_));
  } else if (key == platform::Key::right) {
    caret_ += first_characters(text.substr(caret_), 1).size();
  } else if (key == platform::Key::home || key == platform::Key::end) {
    caret_ = key == platform::Key::home ? 0 : text.size();
  } else {
    return false;
  }
  return true;
}

TextField::Excerpt TextField::excerpt(std::size_t columns) const {
  const std::size_t caret = count_characters(std::string_view(text_).substr(0, caret_));
  const std::size_t hidden = std::max(caret, columns) - columns;
  const std::string all = look_ == Look::masked ? std::string(count_characters(text_), '*') : text_;
  const std::string_view rest = std::string_view(all).substr(first_characters(all, hidden).size());
  return {std::string(first_characters(rest, columns)), caret - hidden};
}

}  // namespace nightshift::ui
