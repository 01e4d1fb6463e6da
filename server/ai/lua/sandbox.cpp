#include "server/ai/lua/sandbox.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <new>

#include "server/ai/lua/api.hpp"
#include "server/ai/lua/hash_seed.hpp"

namespace nightshift::ai {
namespace {

// The number of instructions between reviews of the budgets. Most calls end before the clock is
// first read.
constexpr int review_period = 100;
constexpr int clock_period = 1000;

// The amounts of work that cost as much as one instruction.
constexpr std::size_t bytes_allocated = 128;
constexpr std::size_t bytes_surviving_collection = 512;
// An error is expensive because it is a C++ exception.
constexpr int error_cost = 200;

// Garbage may grow to the size of what is live, within these bounds.
constexpr std::size_t least_garbage = std::size_t{16} << 10U;
constexpr std::size_t most_garbage = std::size_t{128} << 10U;

// This constant's address is the Lua registry key for the weak table of metatables in use.
constexpr char metatables_key = 0;

constexpr const char* no_weak_tables = "a metatable cannot have __gc or __mode";

std::chrono::nanoseconds thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

// Either field would let a script watch the collector, and no hook runs in a finalizer.
bool involves_collector(lua_State* lua, int metatable) {
  metatable = lua_absindex(lua, metatable);
  return std::ranges::any_of(std::initializer_list{"__gc", "__mode"}, [&](const char* field) {
    lua_pushstring(lua, field);
    const bool present = lua_rawget(lua, metatable) != LUA_TNIL;
    lua_pop(lua, 1);
    return present;
  });
}

// Returns the worker thread.
int set_up(lua_State* lua) {
  lua_newtable(lua);
  lua_createtable(lua, 0, 1);
  lua_pushliteral(lua, "v");
  lua_setfield(lua, -2, "__mode");
  lua_setmetatable(lua, -2);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, &metatables_key);
  lua_newthread(lua);
  return 1;
}

int run_work(lua_State* lua) {
  const auto& work = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(lua, 1));
  lua_settop(lua, 0);
  work(lua);
  return 0;
}

void check_hash_seed_is_pinned() {
  std::array<LuaHeap, 2> heaps;
  const OwnedState one(lua_newstate(LuaHeap::allocate, &heaps.front()), lua_close);
  const OwnedState other(lua_newstate(LuaHeap::allocate, &heaps.back()), lua_close);
  if (!one || !other) throw std::bad_alloc();
  require_same_hash_seed(one.get(), other.get());
}

lua_State* new_state(LuaHeap& heap) {
  [[maybe_unused]] static const bool checked = (check_hash_seed_is_pinned(), true);
  return lua_newstate(LuaHeap::allocate, &heap);
}

}  // namespace

LuaSandbox::LuaSandbox() : main_(new_state(heap_)), next_collection_(2 * least_garbage) {
  if (main_ == nullptr) throw std::bad_alloc();
  *static_cast<LuaSandbox**>(lua_getextraspace(main_)) = this;
  // Garbage is collected only in review(), where the budget can be checked and the cost charged.
  lua_gc(main_, LUA_GCSTOP);
  lua_pushcfunction(main_, set_up);
  if (lua_pcall(main_, 0, 1, 0) != LUA_OK) {
    lua_close(main_);
    throw std::bad_alloc();
  }
  worker_ = lua_tothread(main_, -1);
  lua_sethook(worker_, hook, LUA_MASKCOUNT | LUA_MASKRET, review_period);
}

LuaSandbox::~LuaSandbox() { lua_close(main_); }

LuaSandbox& LuaSandbox::of(lua_State* lua) {
  return **static_cast<LuaSandbox**>(lua_getextraspace(lua));
}

std::optional<Remark> LuaSandbox::run(const std::function<void(lua_State*)>& work) {
  spent_ = 0;
  next_review_ = review_period;
  next_clock_reading_ = clock_period;
  deadline_.reset();

  lua_pushcfunction(worker_, run_work);
  lua_pushlightuserdata(worker_, const_cast<void*>(static_cast<const void*>(&work)));
  int results = 0;
  const int status = lua_resume(worker_, nullptr, 1, &results);
  note_refusal(worker_);
  if (!end_ && status != LUA_OK) {
    end_ = read_error(worker_);
    const std::vector<Place>& inner = passed_on_.callers;
    if (passed_on_.place == end_->place)
      end_->callers.insert(end_->callers.begin(), inner.begin(), inner.end());
  }
  return end_;
}

void LuaSandbox::caught(lua_State* lua, lua_State* failed) {
  note_refusal(failed);
  spent_ += error_cost;
  review(lua);
}

lua_State* LuaSandbox::push_coroutine(lua_State* lua) {
  // Each Lua thread has a separate instruction count, and this thread may end before its hook first
  // runs.
  spend(lua, review_period);
  lua_State* coroutine = lua_newthread(lua);
  lua_sethook(coroutine, hook, LUA_MASKCOUNT, review_period);
  return coroutine;
}

void LuaSandbox::admit_metatable(lua_State* lua, int index) {
  if (involves_collector(lua, index)) luaL_error(lua, no_weak_tables);
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &metatables_key);
  lua_pushvalue(lua, index);
  lua_rawseti(lua, -2, static_cast<lua_Integer>(serial_number(lua, index)));
  lua_pop(lua, 1);
}

void LuaSandbox::hook(lua_State* lua, lua_Debug* event) {
  LuaSandbox& self = of(lua);
  if (event->event == LUA_HOOKCOUNT) {
    self.spent_ += review_period;
    self.review(lua);
  } else if (lua_Debug outer; lua_getstack(lua, 2, &outer) == 0) {
    note_place(lua, *event, self.return_place_);
  }
}

void LuaSandbox::review(lua_State* lua) {
  note_refusal(lua);
  if (!end_ && heap_.used() >= next_collection_) collect(lua);
  spent_ += static_cast<std::int64_t>(heap_.take_growth() / bytes_allocated);
  next_review_ = spent_ + review_period;
  if (spent_ > script_instruction_budget) {
    stop(lua,
         "the limit is " + std::to_string(script_instruction_budget) + " instructions in one call");
  } else if (spent_ >= next_clock_reading_) {
    next_clock_reading_ = spent_ + clock_period;
    const std::chrono::nanoseconds now = thread_cpu_time();
    if (!deadline_) deadline_ = now + script_cpu_backstop;
    if (now > *deadline_)
      stop(lua, "the limit is " + std::to_string(script_cpu_backstop.count()) + " ms in one call");
  }
  if (!end_) return;

  // From here on everything fails at once, even the __close handlers that this error sets off.
  next_review_ = 0;
  lua_sethook(lua, hook, LUA_MASKCOUNT, 1);
  lua_pushnil(lua);
  lua_error(lua);
}

void LuaSandbox::collect(lua_State* lua) {
  // A metatable can have been changed since it was admitted.
  luaL_checkstack(lua, 4, nullptr);
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &metatables_key);
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    if (involves_collector(lua, -1)) stop(lua, no_weak_tables);
  }
  lua_pop(lua, 1);
  if (end_) return;

  lua_gc(lua, LUA_GCCOLLECT);
  const std::size_t live = heap_.used();
  spent_ += static_cast<std::int64_t>(live / bytes_surviving_collection);
  next_collection_ = live + std::clamp(live, least_garbage, most_garbage);
  if (live > script_memory_budget) stop(lua, describe(MemoryLimit::total));
}

void LuaSandbox::note_refusal(lua_State* lua) {
  if (heap_.broken_limit() != MemoryLimit::none) stop(lua, describe(heap_.broken_limit()));
}

void LuaSandbox::stop(lua_State* lua, std::string cause) {
  if (!end_) end_ = remark_on(lua, std::move(cause));
}

}  // namespace nightshift::ai
