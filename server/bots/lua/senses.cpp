#include "server/bots/lua/senses.hpp"

#include <ranges>

#include "server/ai/lua/tables.hpp"

namespace nightshift::bots {
namespace {

using ai::set_flag;
using ai::set_integer;
using ai::set_list;
using ai::set_nil;
using ai::set_number;
using ai::set_point;
using ai::set_table;
using ai::set_text;

// This constant's address is the Lua registry key for the senses.
constexpr char bot_senses_key = 0;

void set_id(lua_State* lua, const char* name, EntityId id) {
  if (id == EntityId::none) return set_nil(lua, name);
  set_integer(lua, name, static_cast<lua_Integer>(id));
}

// A fact that is not given is nil.
struct FactSetter {
  lua_State* lua;

  void operator()(const char* name, const std::string& text) const {
    text.empty() ? set_nil(lua, name) : set_text(lua, name, text);
  }
  void operator()(const char* name, std::optional<lua_Integer> number) const {
    number ? set_integer(lua, name, *number) : set_nil(lua, name);
  }
  void operator()(const char* name, const std::vector<std::uint32_t>& numbers) const {
    if (numbers.empty()) return set_nil(lua, name);
    lua_newtable(lua);
    for (lua_Integer index = 0; const std::uint32_t number : numbers) {
      lua_pushinteger(lua, number);
      lua_rawseti(lua, -2, ++index);
    }
    lua_setfield(lua, -2, name);
  }
};

void set_facts(lua_State* lua, const Facts& facts) {
  const FactSetter setter{lua};
  set_table(lua, "facts", [&] { Facts::fields(facts, setter); });
}

void describe_entity(lua_State* lua, const Entity& entity) {
  set_id(lua, "id", entity.id);
  set_text(lua, "kind", entity.kind);
  set_text(lua, "state", entity.state);
  set_point(lua, entity.position);
  set_number(lua, "yaw", entity.yaw);
  set_flag(lua, "beam", entity.beam);
  set_flag(lua, "carrying", entity.carrying);
  set_number(lua, "progress", entity.progress);
  set_integer(lua, "look", entity.look);
  set_integer(lua, "traces", entity.traces);
  set_integer(lua, "score", entity.score);
  set_text(lua, "pose", entity.pose);
}

void describe_self(lua_State* lua, const Entity& body, const Self& self) {
  describe_entity(lua, body);
  set_number(lua, "pitch", body.pitch);
  set_table(lua, "velocity", [&] { set_point(lua, self.velocity); });
  set_flag(lua, "light", body.light);
  set_flag(lua, "ultraviolet", body.ultraviolet);
  set_number(lua, "battery", body.battery.value_or(1));
  set_number(lua, "threat", body.threat);
  set_id(lua, "usable", self.usable);
  set_flag(lua, "hold", self.hold);
  set_number(lua, "effort", self.effort);
  set_facts(lua, self.facts);
}

void set_doors(lua_State* lua, const View& view, const std::vector<glm::vec3>& sills) {
  const DoorSet known = view.open_doors | view.maze_doors;
  auto numbers = std::views::iota(std::size_t{0}, sills.size()) |
                 std::views::filter([&](std::size_t number) { return known[number]; });
  set_table(lua, "doors", [&] {
    ai::fill_list(lua, numbers, [&](std::size_t number) {
      set_id(lua, "id", door_entity(number));
      set_point(lua, sills[number]);
    });
  });
}

void set_hud(lua_State* lua, const View& view) {
  set_list(lua, "objectives", view.objectives, [&](const Objective& objective) {
    set_text(lua, "kind", objective.kind);
    set_integer(lua, "done", objective.done);
    set_integer(lua, "total", objective.total);
    set_id(lua, "target", objective.target);
    set_text(lua, "room", objective.room);
    set_facts(lua, objective.facts);
  });
  lua_newtable(lua);
  for (const Gauge& gauge : view.gauges) set_integer(lua, gauge.kind.c_str(), gauge.value);
  lua_setfield(lua, -2, "gauges");
  set_list(lua, "panels", view.panels, [&](const Panel& panel) {
    set_text(lua, "kind", panel.kind);
    set_id(lua, "subject", panel.subject);
    set_facts(lua, panel.facts);
    set_list(lua, "lines", panel.lines, [&](const Line& line) {
      set_text(lua, "kind", line.kind);
      set_integer(lua, "value", line.value);
      set_flag(lua, "chosen", line.chosen);
      set_facts(lua, line.facts);
    });
  });
}

}  // namespace

void push_bot_senses(lua_State* lua, const BotSenses& senses) {
  const View& view = senses.view;
  ai::push_kept_table(lua, &bot_senses_key);
  set_integer(lua, "tick", view.tick.count());
  set_text(lua, "mode", senses.floor_plan.mode);
  set_text(lua, "stage", view.stage);
  set_text(lua, "screen", view.screen);
  set_flag(lua, "hunted", view.hunted);
  set_table(lua, "me", [&] { describe_self(lua, senses.self, *view.self); });
  const auto is_other = [&](const Entity& entity) { return entity.id != senses.self.id; };
  set_table(lua, "entities", [&] {
    ai::fill_list(lua, view.entities | std::views::filter(is_other),
                  [&](const Entity& entity) { describe_entity(lua, entity); });
  });
  if (senses.grinny) {
    set_table(lua, "grinny", [&] { describe_entity(lua, *senses.grinny); });
  } else {
    set_nil(lua, "grinny");
  }
  set_doors(lua, view, senses.floor_plan.solids.doorways());
  set_list(lua, "events", senses.events, [&](const Event& event) {
    set_integer(lua, "tick", event.tick.count());
    set_text(lua, "kind", event.kind);
    set_id(lua, "entity", event.entity);
    set_point(lua, event.position);
    set_integer(lua, "count", event.count);
    set_facts(lua, event.facts);
  });
  set_list(lua, "interactions", senses.offers, [&](const Interaction& offer) {
    set_text(lua, "kind", offer.kind);
    set_id(lua, "target", offer.target);
    set_text(lua, "option", offer.option);
    set_facts(lua, offer.facts);
  });
  set_hud(lua, view);
}

}  // namespace nightshift::bots
