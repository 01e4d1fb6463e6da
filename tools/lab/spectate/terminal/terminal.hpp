// Wraps the user's terminal with ncurses, and keeps the ncurses macros out of other files.
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "tools/lab/spectate/terminal/grid.hpp"

struct screen;  // NOLINT(readability-identifier-naming): ncurses named it

namespace nightshift::lab::spectate {

// A key that types a character is that character, in lower case.
namespace key {
inline constexpr int left = -1;
inline constexpr int right = -2;
inline constexpr int up = -3;
inline constexpr int down = -4;
inline constexpr int home = -5;
inline constexpr int end = -6;
inline constexpr int hang_up = -7;  // the terminal has gone
}  // namespace key

// Controls the screen from open() until it is destroyed, or a signal ends the program.
class Terminal {
 public:
  // Null if standard output is no terminal, or one that cannot move its cursor.
  static std::unique_ptr<Terminal> open();

  explicit Terminal(screen* session);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  // An empty grid of the terminal's present size.
  Grid blank() const;
  void show(const Grid& grid) const;

  // The keys that have been pressed, after waiting up to `patience` for the first.
  std::vector<int> read_keys(std::chrono::milliseconds patience) const;

 private:
  screen* session_;
  bool unicode_;
  bool colour_;
};

}  // namespace nightshift::lab::spectate
