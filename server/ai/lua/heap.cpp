#include "server/ai/lua/heap.hpp"

#include <cstdlib>
#include <cstring>

#include "server/ai/lua/api.hpp"
#include "server/ai/lua/hash_seed.hpp"

namespace nightshift::ai {
namespace {

// The sandbox enforces the memory budget when it collects garbage. This hard limit is higher, to
// leave room for the garbage.
constexpr std::size_t ceiling = 2 * script_memory_budget;
constexpr std::size_t string_overhead = 25;

// The header that precedes every allocated block.
struct Header {
  std::uint64_t serial_number;
};

Header* header_of(void* block) {
  return block == nullptr ? nullptr : static_cast<Header*>(block) - 1;
}

}  // namespace

std::string describe(MemoryLimit limit) {
  if (limit == MemoryLimit::string)
    return "the limit is " + std::to_string(longest_script_string) + " bytes in a string";
  if (limit == MemoryLimit::block) {
    return "the limit is " + std::to_string(largest_script_block / 1024) +
           " KiB for one table, or for calls within calls";
  }
  return "the limit is " + std::to_string(script_memory_budget / 1024) + " KiB of memory";
}

void* LuaHeap::allocate(void* heap, void* block, std::size_t old_size, std::size_t new_size) {
  LuaHeap& self = *static_cast<LuaHeap*>(heap);
  if (new_size == 0) {
    if (block != nullptr) self.used_ -= old_size;
    std::free(header_of(block));
    return nullptr;
  }
  // For a new block, Lua passes the type of object in place of the old size.
  return block == nullptr ? self.create(static_cast<int>(old_size), new_size)
                          : self.resize(block, old_size, new_size);
}

void* LuaHeap::create(int type, std::size_t size) {
  if (type == LUA_TSTRING && size > longest_script_string + string_overhead)
    return refuse(MemoryLimit::string);
  if (!unseeded_state_.empty()) pin_hash_seed(std::exchange(unseeded_state_, {}), this);

  void* block = resize(nullptr, 0, size);
  if (block == nullptr) return nullptr;
  if (objects_ == 0) {
    // This block is the Lua state itself, which Lua fills in before it asks for another block.
    unseeded_state_ = {static_cast<std::byte*>(std::memset(block, 0, size)), size};
  }
  if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TTHREAD)
    header_of(block)->serial_number = ++objects_;
  return block;
}

void* LuaHeap::resize(void* block, std::size_t old_size, std::size_t new_size) {
  if (new_size > largest_script_block) return refuse(MemoryLimit::block);
  if (used_ - old_size + new_size > ceiling) return refuse(MemoryLimit::total);
  auto* header = static_cast<Header*>(std::realloc(header_of(block), sizeof(Header) + new_size));
  if (header == nullptr) return refuse(MemoryLimit::total);
  used_ = used_ - old_size + new_size;
  growth_ += new_size;
  return header + 1;
}

void* LuaHeap::refuse(MemoryLimit limit) {
  if (broken_limit_ == MemoryLimit::none) broken_limit_ = limit;
  return nullptr;
}

std::uint64_t serial_number(lua_State* lua, int index) {
  if (lua_State* coroutine = lua_tothread(lua, index))
    return header_of(lua_getextraspace(coroutine))->serial_number;
  if (lua_iscfunction(lua, index) != 0) {
    // A bare C function has no block. The only one that a script can reach is ipairs's iterator.
    if (lua_getupvalue(lua, index, 1) == nullptr) return 0;
    lua_pop(lua, 1);
  }
  return header_of(const_cast<void*>(lua_topointer(lua, index)))->serial_number;
}

}  // namespace nightshift::ai
