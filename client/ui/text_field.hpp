// One line of text that the player edits. It always holds plain, valid UTF-8 within its limit.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "client/platform/keys.hpp"

namespace nightshift::ui {

// The control code for Ctrl-V in Devices::typed.
inline constexpr char paste_control = '\x16';

class TextField {
 public:
  enum class Look : bool { plain, masked };

  // The part of the text that fits in the field's box.
  struct Excerpt {
    std::string text;
    std::size_t caret = 0;  // characters from its start
  };

  explicit TextField(std::size_t max_bytes, Look look = Look::plain)
      : max_bytes_(max_bytes), look_(look) {}

  // Obeys Backspace, Delete and Ctrl-U, and drops other controls and whatever does not fit.
  void type(std::string_view typed);
  // Inserts only the first line of the trimmed text.
  void paste(std::string_view text);
  void replace(std::string_view text);
  // Moves the caret. Returns false if the key is not a caret key.
  bool press(platform::Key key);

  const std::string& text() const { return text_; }
  Excerpt excerpt(std::size_t columns) const;

 private:
  void insert(std::string_view character);

  std::size_t max_bytes_;
  Look look_;
  std::string text_;
  std::size_t caret_ = 0;  // in bytes
};

}  // namespace nightshift::ui
