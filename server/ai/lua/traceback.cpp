#include "server/ai/lua/traceback.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "server/ai/lua/api.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::ai {
namespace {

constexpr std::size_t most_callers = 8;
constexpr int deepest_frame = 64;

// Innermost first. A line that calls itself is listed once.
std::vector<Place> running_places(lua_State* lua, std::size_t most) {
  std::vector<Place> places;
  lua_Debug frame{};
  Place place;
  for (int level = 0;
       places.size() < most && level < deepest_frame && lua_getstack(lua, level, &frame) != 0;
       ++level) {
    if (note_place(lua, frame, place) && (places.empty() || places.back() != place))
      places.push_back(place);
  }
  return places;
}

// Takes "CHUNK:LINE: " from the start of a message.
std::optional<Place> take_place(std::string_view& text) {
  const std::string_view chunk = text.substr(0, text.find(':'));
  if (chunk.size() == text.size() || (chunk != main_chunk && !chunk.ends_with(".lua")))
    return std::nullopt;
  Place place{plain_text(chunk, LUA_IDSIZE)};
  const char* end = std::from_chars(text.begin() + chunk.size() + 1, text.end(), place.line).ptr;
  const std::string_view rest(end, text.end());
  if (!rest.starts_with(": ")) return std::nullopt;
  text = rest.substr(2);
  return place;
}

// The callers are what lies outside `blamed`, or every running line if that line has finished.
Remark remark_at(lua_State* lua, const std::optional<Place>& blamed, std::string text) {
  std::vector<Place> places = running_places(lua, most_callers + 1);
  const Place place = blamed.value_or(places.empty() ? Place{} : places.front());
  if (const auto found = std::ranges::find(places, place); found != places.end())
    places.erase(places.begin(), found + 1);
  return {place, std::move(text), std::move(places)};
}

}  // namespace

bool note_place(lua_State* lua, lua_Debug& frame, Place& place) {
  lua_getinfo(lua, "l", &frame);
  if (frame.currentline <= 0) return false;
  lua_getinfo(lua, "S", &frame);
  place.chunk = frame.source + 1;  // after the "="
  place.line = frame.currentline;
  return true;
}

Place current_place(lua_State* lua) {
  const std::vector<Place> places = running_places(lua, 1);
  return places.empty() ? Place{} : places.front();
}

Remark remark_on(lua_State* lua, std::string text) {
  return remark_at(lua, std::nullopt, std::move(text));
}

Remark read_error(lua_State* lua) {
  if (lua_type(lua, -1) != LUA_TSTRING)
    return remark_on(lua, std::string("raised a ") + luaL_typename(lua, -1) + " as an error");
  std::size_t size = 0;
  const char* bytes = lua_tolstring(lua, -1, &size);
  std::string_view text(bytes, size);
  const std::optional<Place> blamed = take_place(text);
  return remark_at(lua, blamed, plain_text(text));
}

}  // namespace nightshift::ai
