// Tests that patterns give Lua's own answers, and cannot outlast the budget.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "server/ai/lua/api.hpp"
#include "server/ai/lua/pattern_meter.hpp"
#include "tests/server/ai/thoughts.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

TEST(ScriptPatterns, WorkAsInLuasManual) {
  EXPECT_EQ(outcome(R"(
    print(('a.b'):find('.', 1, true))
    print(('vent 12'):find('%d+'))
    print(('x=3, y=-4'):match('y=(%-?%d+)'))
    print(('tape_loaded'):gsub('(%l+)_(%l+)', '%2 %1'))
    print(('ab'):gsub('.', { a = 1 }), ('ab'):gsub('.', string.upper))
    for key, value in ('a=1 b=2'):gmatch('(%a)=(%d)') do print(key, value) end)"),
            "2 2;6 7;-4;loaded tape 1;1b AB 2;a 1;b 2;");
  EXPECT_EQ(outcome("string.find('a', '[a')"), "mine.lua:2: malformed pattern (missing ']')");
}

TEST(ScriptPatterns, BacktrackingMeetsTheBudget) {
  for (const std::string call :
       {"a:find(('a*'):rep(30) .. 'b')", "a:match(('a-'):rep(30) .. 'b')",
        "a:match(('a?'):rep(90) .. a .. 'b')", "a:gsub(('(a*)'):rep(9) .. '%1b', '')",
        "for _ in a:gmatch(('[%a]+'):rep(30) .. 'b') do end", "string.rep('(', 4000):find('%b()')",
        "local f = a:rep(3):gmatch('.-b') while true do f() end",
        "while true do pcall(string.match, a, '.-.-b%') end",
        "while true do a:gsub('', ('%0'):rep(2000)) end"}) {
    EXPECT_EQ(outcome("local a = ('a'):rep(99) " + call),
              "mine.lua:2: the limit is 100000 instructions in one call")
        << call;
  }
}

// The meter pays for Lua's steps only if it takes the same ones, and then it ends in the same
// place.
TEST(PatternMeter, EndsEachMatchWhereLuaDoes) {
  constexpr auto parts = std::to_array<std::string_view>(
      {"a",    "b",     "1",    ".",   "%a", "%D",    "%(", "[ab]", "[^a]", "[a-c]",
       "[]a]", "[%d-]", "%b()", "%1",  "*",  "*",     "+",  "-",    "?",    "(",
       ")",    "()",    "(a*)", "(.)", "$",  "%f[a]", "%",  "["});
  const ai::OwnedState stock(luaL_newstate(), lua_close);
  luaL_openlibs(stock.get());
  Random random{18};
  const auto pick = [&](const auto& choices) { return choices[random.below(choices.size())]; };
  int matches = 0;
  for (std::uint64_t trial = 0; trial < 200 * seeds_to_try(100); ++trial) {
    std::string pattern;
    std::string text;
    for (std::uint64_t left = 1 + random.below(6); left > 0; --left) pattern += pick(parts);
    for (std::uint64_t left = random.below(9); left > 0; --left)
      text += pick(std::string_view("aaab1()]"));
    const std::string code = fmt::format("return select(2, ('{}'):find('^{}'))", text, pattern);
    lua_settop(stock.get(), 0);
    if (luaL_dostring(stock.get(), code.c_str()) != LUA_OK) continue;
    std::optional<std::size_t> expected;
    if (lua_gettop(stock.get()) > 0) expected = lua_tointeger(stock.get(), 1);
    matches += expected ? 1 : 0;
    std::optional<std::size_t> end;
    ai::LuaSandbox().run(
        [&](lua_State* lua) { end = ai::PatternMeter(lua, text, pattern).match_at(0); });
    ASSERT_EQ(end, expected) << code;
  }
  EXPECT_GT(matches, 100);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
