// The allocator for one Lua state. It counts and limits memory, and numbers objects in the order of
// their creation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

struct lua_State;

namespace nightshift::ai {

inline constexpr std::size_t script_memory_budget = std::size_t{1} << 20U;  // without garbage
// Sizes are limited because a single instruction can traverse a whole string, table or stack.
inline constexpr std::size_t longest_script_string = 4096;
inline constexpr std::size_t largest_script_block = std::size_t{256} << 10U;

enum class MemoryLimit : std::uint8_t { none, total, string, block };

// A message about the limit, for the script's author.
std::string describe(MemoryLimit limit);

class LuaHeap {
 public:
  // A lua_Alloc, whose first argument is the heap.
  static void* allocate(void* heap, void* block, std::size_t old_size, std::size_t new_size);

  std::size_t used() const { return used_; }
  // The bytes that were allocated since the last call.
  std::size_t take_growth() { return std::exchange(growth_, 0); }
  // Why a request was refused, if any has been.
  MemoryLimit broken_limit() const { return broken_limit_; }

 private:
  void* resize(void* block, std::size_t old_size, std::size_t new_size);
  void* create(int type, std::size_t size);
  void* refuse(MemoryLimit limit);

  std::size_t used_ = 0;
  std::size_t growth_ = 0;
  std::uint64_t objects_ = 0;
  MemoryLimit broken_limit_ = MemoryLimit::none;
  std::span<std::byte> unseeded_state_;
};

// A substitute for the address of the table, function or coroutine at `index`. Older objects have
// lower numbers, and the numbers are the same in every process.
std::uint64_t serial_number(lua_State* lua, int index);

}  // namespace nightshift::ai
