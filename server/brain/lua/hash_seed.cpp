#include "server/brain/lua/hash_seed.hpp"

#include <cstring>
#include <lua.hpp>

namespace nightshift {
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

}  // namespace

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

}  // namespace nightshift
