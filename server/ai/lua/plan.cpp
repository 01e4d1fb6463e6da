#include "server/ai/lua/plan.hpp"

#include <algorithm>
#include <array>

#include "server/ai/lua/answers.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::ai {
namespace {

constexpr auto plan_keys = std::to_array<std::string_view>(
    {"walk_to", "pace", "why", "teleport", "face", "sound", "vent", "deed"});

// The first of `names` stands for none, and cannot be asked for.
template <typename Kind>
Kind read_named(lua_State* lua, const char* key, std::span<const std::string_view> names) {
  const std::string_view name = read_text(lua, key);
  const auto first = names.begin() + 1;
  const auto found = std::find(first, names.end(), name);
  if (found == names.end()) refuse(lua, unknown_word(key, name, {first, names.end()}));
  return static_cast<Kind>(found - names.begin());
}

}  // namespace

void read_plan(lua_State* lua, const Senses& senses, Plan& plan) {
  plan = {.why = std::move(plan.why), .marks = std::move(plan.marks)};
  if (lua_toboolean(lua, -1) == 0) return plan.why.clear();
  if (!lua_istable(lua, -1)) refuse_value(lua, "think must return a table or nil");
  check_keys(lua, "plan", plan_keys);

  const int table = lua_gettop(lua);
  const float floor = senses.position.y;
  if (push_given(lua, table, "walk_to")) plan.walk_to = read_point(lua, "walk_to", floor);
  if (push_given(lua, table, "pace")) plan.pace = read_number(lua, "pace", 0, 1);
  if (push_given(lua, table, "teleport"))
    plan.teleport = read_index(lua, "teleport", "senses.haunts", senses.haunts.size());
  if (push_given(lua, table, "face")) plan.face = read_point(lua, "face", floor);
  if (push_given(lua, table, "sound"))
    plan.sound = read_named<Utterance>(lua, "sound", utterance_names);
  if (push_given(lua, table, "deed")) plan.deed = read_named<Deed>(lua, "deed", deed_names);
  if (push_given(lua, table, "vent"))
    plan.vent = read_index(lua, "vent", "senses.vents", senses.vents.size());
  if (!push_given(lua, table, "why")) return plan.why.clear();
  // Most plans repeat the previous plan's reason, and so need no new string.
  if (const std::string_view why = read_text(lua, "why"); why != plan.why)
    plan.why = plain_text(why, max_why_bytes);
}

}  // namespace nightshift::ai
