#include "server/ai/script.hpp"

#include "server/ai/lua/plan.hpp"
#include "server/ai/lua/senses.hpp"

namespace nightshift::ai {
namespace {

constexpr std::uint64_t script_random_stream = 1;

}  // namespace

Script::Script(const CompiledScript& compiled, std::uint64_t seed, const World* world)
    : api_(compiled.api), host_(compiled, random_stream(seed, script_random_stream), world) {}

void Script::think(const Senses& senses, Plan& plan, const World* world) {
  host_.think(
      world, [&](lua_State* lua) { push_senses(lua, senses, api_); },
      [&](lua_State* lua) { read_plan(lua, senses, plan); });
  plan.marks = host_.marks();
}

}  // namespace nightshift::ai
