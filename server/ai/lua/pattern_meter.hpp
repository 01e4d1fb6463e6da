// Charges a script for a search with one of Lua's patterns. Lua's matcher backtracks, and cannot be
// interrupted, so the meter takes the same steps first and pays for each as it goes.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

struct lua_State;

namespace nightshift::ai {

class PatternMeter {
 public:
  // `pattern` has no leading ^.
  PatternMeter(lua_State* lua, std::string_view text, std::string_view pattern)
      : lua_(lua), text_(text), pattern_(pattern) {}

  // Where a match that starts at `at` ends; none if there is no such match. At a fault in the
  // pattern, this returns at once, since Lua will raise its error there.
  std::optional<std::size_t> match_at(std::size_t at);

 private:
  using End = std::optional<std::size_t>;
  struct Capture {
    std::size_t start;
    End end;
    bool is_position;
  };

  End match(std::size_t at, std::size_t item, int depth);
  End match_capture(std::size_t at, std::size_t item, int depth);
  End match_repeated(std::size_t at, std::size_t item, std::size_t after, int depth);
  bool pass_special(std::size_t& at, std::size_t& item);
  std::size_t class_end(std::size_t item) const;
  bool fits(char letter, std::size_t item, std::size_t after);
  bool fits_at(std::size_t at, std::size_t item, std::size_t after);
  End give_up();

  lua_State* lua_;
  std::string_view text_;
  std::string_view pattern_;
  std::vector<Capture> captures_;
  bool faulty_ = false;
};

}  // namespace nightshift::ai
