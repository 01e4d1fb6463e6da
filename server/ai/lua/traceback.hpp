// Finds where in a script an error happened, and the calls that led there.
#pragma once

#include <string>
#include <string_view>
#include <vector>

struct lua_State;
struct lua_Debug;  // NOLINT(readability-identifier-naming): the name is Lua's

namespace nightshift::ai {

// Lua shortens a long file name in its messages, so a script is loaded under this short name. A
// module is loaded under its path from the script's folder.
inline constexpr std::string_view main_chunk = "script";

struct Place {
  std::string chunk{main_chunk};
  int line = 0;  // 0 if no line is to blame

  bool operator==(const Place&) const = default;
};

// A message about a line of a script.
struct Remark {
  Place place;
  std::string text;
  std::vector<Place> callers;  // the nearest few, innermost first
};

// Sets `place` to where a call has got to, unless the function is in C. Returns whether it did.
bool note_place(lua_State* lua, lua_Debug& frame, Place& place);

// These are about the line that the thread is running, or at which it died.
Place current_place(lua_State* lua);
Remark remark_on(lua_State* lua, std::string text);

// The error at the top of a thread's stack.
Remark read_error(lua_State* lua);

}  // namespace nightshift::ai
