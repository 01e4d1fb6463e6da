// The script library's `world`, which answers questions about the level and the rules, and `draw`.
#include <algorithm>
#include <ranges>

#include "server/ai/lua/answers.hpp"
#include "server/ai/lua/functions.hpp"
#include "server/ai/lua/tables.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/world/entity_id.hpp"
#include "shared/world/furnishings.hpp"

namespace nightshift::ai::library {
namespace {

// Costs in instructions, which take about as long as the work that they stand for.
constexpr std::int64_t item_cost = 10;     // of a table in a list
constexpr std::int64_t query_cost = 40;    // of a look at the level's blocks
constexpr std::int64_t search_cost = 200;  // of a path, before its polygons
constexpr std::int64_t polygon_cost = 20;

const World& world_of(lua_State* lua) {
  LibraryHost& host = host_of(lua);
  if (host.world == nullptr) {
    host.missed_world = true;
    refuse(lua, "there is no level to ask about");
  }
  return *host.world;
}

glm::vec3 point_argument(lua_State* lua, int index) {
  luaL_argcheck(lua, lua_istable(lua, index), index, "a point is a table with the numbers x and z");
  const World* world = host_of(lua).world;
  lua_pushvalue(lua, index);
  const glm::vec3 point = read_point(lua, "point", world != nullptr ? world->floor : 0);
  lua_pop(lua, 1);
  return point;
}

// A marker may be in the air, as the exit's is.
glm::vec3 on_floor(const World& world, glm::vec3 point) {
  constexpr float storey = 2.9F;
  const float floor = world.solids.ground(point, world.physique, {});
  return {point.x, point.y - floor < storey ? floor : point.y, point.z};
}

// A level need not have every kind, so only a near miss is taken for a mistake.
void refuse_misspelt_kind(lua_State* lua, const std::vector<Marker>& markers,
                          std::string_view kind) {
  spend(lua, std::ssize(markers) * 4);
  const std::string word = plain_text(kind, max_why_bytes);
  for (const Marker& marker : markers) {
    if (edit_distance(word, marker.kind) == 1)
      refuse(lua, unknown_word("kind of marker", word, {marker.kind}));
  }
}

int give(lua_State* lua, bool answer) {
  lua_pushboolean(lua, answer ? 1 : 0);
  return 1;
}

void describe_room(lua_State* lua, const Room& room) {
  spend(lua, 3 * item_cost);
  const glm::vec3 middle = (room.low + room.high) / 2.0F;
  set_point(lua, {middle.x, room.low.y, middle.z});
  set_text(lua, "name", room.name);
  set_text(lua, "kind", room.kind);
  set_table(lua, "low", [&] { set_point(lua, room.low); });
  set_table(lua, "high", [&] { set_point(lua, room.high); });
}

int add_mark(lua_State* lua, Mark mark) {
  spend(lua, item_cost);
  std::vector<Mark>& marks = host_of(lua).marks;
  if (marks.size() < max_marks) marks.push_back(std::move(mark));
  return 0;
}

}  // namespace

int markers(lua_State* lua) {
  const std::string_view kind = text_at(lua, 1);
  const World& world = world_of(lua);
  const std::vector<Marker>& all = world.level.markers;
  spend(lua, std::ssize(all));
  const auto is_wanted = [&](const Marker& marker) { return marker.kind == kind; };
  if (std::ranges::none_of(all, is_wanted)) refuse_misspelt_kind(lua, all, kind);
  lua_newtable(lua);
  fill_list(lua, all | std::views::filter(is_wanted), [&](const Marker& marker) {
    spend(lua, 2 * item_cost);
    set_point(lua, on_floor(world, marker.at));
    set_number(lua, "yaw", marker.yaw);
  });
  return 1;
}

int hideouts(lua_State* lua) {
  const World& world = world_of(lua);
  spend(lua, std::ssize(world.level.blocks));
  lua_newtable(lua);
  fill_list(lua, hideouts_in(world.level, world.solids), [&](const Hideout& hideout) {
    spend(lua, 2 * query_cost);
    set_point(lua, hideout.front);
    set_number(lua, "yaw", hideout.yaw);
    set_text(lua, "kind", hideout.kind);
  });
  return 1;
}

int furniture(lua_State* lua) {
  const std::vector<Block>& blocks = world_of(lua).level.blocks;
  spend(lua, std::ssize(blocks));
  std::vector<std::pair<EntityId, const Block*>> pieces;
  for (std::size_t door = 0; const Block& block : blocks) {
    if (block.door && can_fall(block)) pieces.emplace_back(door_entity(door), &block);
    door += block.door ? 1 : 0;
  }
  lua_newtable(lua);
  fill_list(lua, pieces, [&](const auto& piece) {
    const auto& [id, block] = piece;
    spend(lua, 3 * item_cost);
    set_integer(lua, "id", static_cast<lua_Integer>(id));
    set_point(lua, block->at);
    set_number(lua, "yaw", block->yaw);
    set_number(lua, "width", block->size.x);
    set_number(lua, "depth", block->size.z);
  });
  return 1;
}

int rooms(lua_State* lua) {
  lua_newtable(lua);
  fill_list(lua, world_of(lua).level.rooms, [&](const Room& room) { describe_room(lua, room); });
  return 1;
}

int room_at(lua_State* lua) {
  const glm::vec3 feet = point_argument(lua, 1);
  const std::vector<Room>& all = world_of(lua).level.rooms;
  lua_pushnil(lua);
  if (all.empty()) return 1;
  spend(lua, std::ssize(all));
  lua_newtable(lua);
  describe_room(lua, all[world::room_at(all, feet)]);
  return 1;
}

int can_see(lua_State* lua) {
  const World& world = world_of(lua);
  spend(lua, query_cost);
  const glm::vec3 eye(0, world.eye_height, 0);
  const glm::vec3 from = point_argument(lua, 1) + eye;
  return give(lua, !world.solids.blocks_sight(from, point_argument(lua, 2) + eye, {}));
}

int can_stand(lua_State* lua) {
  const World& world = world_of(lua);
  spend(lua, query_cost);
  return give(lua, world.solids.standing_room(point_argument(lua, 1), world.physique).has_value());
}

int in_beam(lua_State* lua) {
  const World& world = world_of(lua);
  spend(lua, 2 * query_cost);
  return give(lua, world.is_in_beam(point_argument(lua, 1)));
}

int path_length(lua_State* lua) {
  const World& world = world_of(lua);
  const glm::vec3 from = on_floor(world, point_argument(lua, 1));
  const PathFinder::Measure path =
      world.measure_path(from, on_floor(world, point_argument(lua, 2)));
  spend(lua, search_cost + polygon_cost * path.polygons);
  lua_pushnil(lua);
  if (path.length) lua_pushnumber(lua, *path.length);
  return 1;
}

int rule(lua_State* lua) {
  const std::string key(text_at(lua, 1));
  const std::map<std::string, double>& numbers = world_of(lua).numbers;
  spend(lua, item_cost);
  const auto found = numbers.find(key);
  if (found != numbers.end()) {
    lua_pushnumber(lua, found->second);
    return 1;
  }
  // The search for a suggestion is slow, and a script can catch the error.
  spend(lua, std::ssize(numbers) * query_cost);
  const auto known = std::views::keys(numbers);
  refuse(lua, unknown_word("rule", plain_text(key, max_why_bytes), {known.begin(), known.end()}));
}

int draw_point(lua_State* lua) { return add_mark(lua, {.at = point_argument(lua, 1)}); }

int draw_line(lua_State* lua) {
  return add_mark(lua, {Mark::Shape::line, point_argument(lua, 1), point_argument(lua, 2)});
}

int draw_label(lua_State* lua) {
  const glm::vec3 at = point_argument(lua, 1);
  return add_mark(
      lua,
      {.shape = Mark::Shape::label, .at = at, .text = plain_text(text_at(lua, 2), max_why_bytes)});
}

}  // namespace nightshift::ai::library
