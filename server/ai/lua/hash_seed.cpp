#include "server/ai/lua/hash_seed.hpp"

#include <cstring>
#include <stdexcept>
#include <string>
#include "server/ai/lua/api.hpp"

namespace nightshift::ai {
namespace {

static_assert(LUA_VERSION_NUM == 504, "from Lua 5.5, pass a seed to lua_newstate instead");

struct TaggedValue {
  lua_Integer value;
  unsigned char tag;
};

// Lua 5.4's global_State (lstate.h), from its second field to the seed.
struct GlobalState {
  const void* owner;
  std::size_t collector_counts[4];
  void* strings;
  int string_counts[2];
  TaggedValue registry;
  TaggedValue unfinished;  // the integer 0, until the state is built
  unsigned seed;
};

// A table's keys are iterated in the order of their hashes, which depend on the seed.
std::string order_of_keys(lua_State* lua) {
  lua_newtable(lua);
  for (char letter = 'A'; letter <= 'z'; ++letter) {
    lua_pushlstring(lua, &letter, 1);
    lua_pushboolean(lua, 1);
    lua_rawset(lua, -3);
  }
  std::string order;
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) order += lua_tostring(lua, -2);
  lua_pop(lua, 1);
  return order;
}

}  // namespace

void require_same_hash_seed(lua_State* one, lua_State* other) {
  if (order_of_keys(one) == order_of_keys(other)) return;
  throw std::runtime_error("the hash seed of this build of " LUA_RELEASE
                           " cannot be pinned, so scripts would play differently each time; "
                           "hash_seed.cpp needs its layout");
}

void pin_hash_seed(std::span<std::byte> state, const void* owner) {
  for (; state.size() >= sizeof(GlobalState); state = state.subspan(alignof(GlobalState))) {
    GlobalState found{};
    std::memcpy(&found, state.data(), sizeof found);
    if (found.owner == owner && found.strings == nullptr && found.registry.tag == LUA_TNIL &&
        found.unfinished.tag == LUA_TNUMBER && found.unfinished.value == 0) {
      std::memset(&state[offsetof(GlobalState, seed)], 0, sizeof found.seed);
      return;
    }
  }
}

}  // namespace nightshift::ai
