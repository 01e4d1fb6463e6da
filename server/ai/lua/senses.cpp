#include "server/ai/lua/senses.hpp"

#include "server/ai/lua/tables.hpp"

namespace nightshift::ai {
namespace {

// This constant's address is the Lua registry key for the senses.
constexpr char senses_key = 0;

// A script can be fooled by a noise that its version of the API has no name for.
std::string_view kind_of(const Noise& noise, int api) {
  using namespace noise_kind;
  const std::string& kind = noise.kind;
  const bool is_new =
      kind == ball || kind == breath || kind == door || kind == wreckage || kind == voice;
  return api < 2 && is_new ? steps : kind;
}

void set_noises(lua_State* lua, const char* name, const std::vector<Noise>& noises, int api) {
  set_list(lua, name, noises, [&](const Noise& noise) {
    set_point(lua, noise.position);
    set_text(lua, "kind", kind_of(noise, api));
    set_integer(lua, "tick", noise.tick.count());
    if (!noise.from || api < 2) return set_nil(lua, "from");
    set_table(lua, "from", [&] { set_point(lua, *noise.from); });
  });
}

void set_points(lua_State* lua, const char* name, const std::vector<glm::vec3>& points) {
  set_list(lua, name, points, [&](glm::vec3 point) { set_point(lua, point); });
}

void set_hint(lua_State* lua, const std::optional<Hint>& hint) {
  if (!hint) return set_nil(lua, "hint");
  set_table(lua, "hint", [&] {
    set_point(lua, hint->position);
    set_number(lua, "radius", hint->radius);
    set_integer(lua, "tick", hint->tick.count());
  });
}

}  // namespace

void push_senses(lua_State* lua, const Senses& senses, int api) {
  push_kept_table(lua, &senses_key);
  set_integer(lua, "tick", senses.tick.count());
  set_integer(lua, "tapes", senses.tapes);
  set_table(lua, "me", [&] {
    set_point(lua, senses.position);
    set_number(lua, "yaw", senses.yaw);
    set_flag(lua, "seen", senses.seen);
    if (api < 2) return;
    set_text(lua, "state", senses.state);
    set_number(lua, "top_speed", senses.top_speed);
  });
  set_list(lua, "players", senses.players, [&](const Prey& prey) {
    set_point(lua, prey.position);
    set_integer(lua, "id", static_cast<lua_Integer>(prey.id));
    set_number(lua, "yaw", prey.yaw);
    set_flag(lua, "light", prey.light);
    if (api >= 2) set_table(lua, "velocity", [&] { set_point(lua, prey.velocity); });
  });
  set_noises(lua, "noises", senses.noises, api);
  set_list(lua, "haunts", senses.haunts, [&](const Haunt& haunt) {
    set_point(lua, haunt.position);
    set_flag(lua, "allowed", haunt.allowed);
  });
  set_points(lua, "cells", senses.cells);
  set_hint(lua, senses.hint);
  if (api < 2) return;

  set_text(lua, "mode", senses.mode);
  set_number(lua, "pressure", senses.pressure);
  set_list(lua, "machines", senses.machines, [&](const Machine& machine) {
    set_point(lua, machine.position);
    set_number(lua, "yaw", machine.yaw);
    set_text(lua, "state", machine.state);
    set_number(lua, "progress", machine.progress);
  });
  set_points(lua, "vents", senses.vents);
  set_noises(lua, "events", senses.events, api);
  set_points(lua, "furniture", senses.furniture);
}

}  // namespace nightshift::ai
