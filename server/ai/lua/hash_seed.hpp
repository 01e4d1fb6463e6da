// Gives every Lua state the same seed for hashing its strings.
#pragma once

#include <cstddef>
#include <span>

struct lua_State;

namespace nightshift::ai {

// Lua takes its hash seed from the time and from addresses. The seed decides when a table grows,
// and so what `#` gives for a list with holes and how much memory is in use. lua_newstate accepts a
// seed only from Lua 5.5, so this function overwrites the seed in the state's first block, before
// any string is made. `owner` is the allocator's argument. A state with an unfamiliar layout is
// left alone.
void pin_hash_seed(std::span<std::byte> state, const void* owner);

// The layout is private to Lua, so this checks the outcome through the public interface. Throws
// std::runtime_error if two new states hash their strings differently.
void require_same_hash_seed(lua_State* one, lua_State* other);

}  // namespace nightshift::ai
