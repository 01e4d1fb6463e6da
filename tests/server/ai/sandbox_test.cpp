// Tests the script sandbox: what a script can and cannot do, and the errors that it gets.
#include <gmock/gmock.h>

#include <set>

#include "server/ai/lua/api.hpp"
#include "server/ai/lua/hash_seed.hpp"
#include "tests/server/ai/thoughts.hpp"
#include "tests/support/error_message.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string load_error(const std::string& text) {
  return error_from([&] { ai::compile_script({"bad.lua", text}); });
}

TEST(ScriptBudget, NoLoopOutlastsIt) {
  for (const std::string body : {
           "while true do end",
           "while true do pcall(function() while true do end end) end",
           "pcall(function() while true do end end) print('survived')",
           "local function f() pcall(f) pcall(f) end f()",
           "while true do pcall(error) end",
           "coroutine.resume(coroutine.create(function() while true do end end)) print('survived')",
           "pcall(coroutine.wrap(function() while true do end end)) print('survived')",
           "local function f() coroutine.resume(coroutine.create(f)) pcall(coroutine.wrap(f)) end "
           "f()",
           "local m = {} function m.__close() local a <close> = setmetatable({}, m) "
           "local b <close> = setmetatable({}, m) for _ = 1, 999 do end end pcall(m.__close)",
           "local m = { __close = function() while true do end end } coroutine.wrap(function() "
           "local a <close> = setmetatable({}, m) while true do end end)()",
           "tostring(setmetatable({}, { __tostring = function() while true do end end }))",
           "table.sort({1, 2}, function() while true do end end)",
           "return setmetatable({}, { __index = function() while true do end end })",
           "string.rep('', 1 << 40)",
           "local a = ('a'):rep(4000) local b = a:sub(2000) .. 'b' while true do a:find(b) end",
           "table.insert(setmetatable({}, { __len = function() return 1 << 40 end }), 1, 0)",
           "table.remove(setmetatable({}, { __len = function() return 1 << 40 end }), 1)",
           "table.sort(setmetatable({}, { __len = function() return 1 << 40 end }))",
           "table.concat(setmetatable({}, { __index = getmetatable, __metatable = '' }), '', 1, 1 "
           "<< 40)",
           "while true do table.unpack({}, 1, 5000) end",
           "local t = {} for i = 1, 5000 do t[i] = i end while true do next(t) end",
           "local t = {} for i = 1, 2000 do t[i] = i end while true do pairs(t) end",
           "local p = { x = 0, z = 0 } nearest(p, setmetatable({}, { __index = function() return p "
           "end }))",
       }) {
    EXPECT_EQ(outcome(body), "mine.lua:2: the limit is 100000 instructions in one call") << body;
  }
}

TEST(ScriptBudget, ItIsFreshForEachThoughtAndGarbageIsFree) {
  EXPECT_EQ(outcome("for i = 1, 8000 do local t = { i, i .. 'x' } end", 20), "");
}

TEST(ScriptBudget, MemoryEndsWithALine) {
  const std::string string = "mine.lua:3: the limit is 4096 bytes in a string";
  const std::string block =
      "mine.lua:3: the limit is 256 KiB for one table, or for calls within calls";
  const std::string total = "mine.lua:3: the limit is 1024 KiB of memory";
  EXPECT_EQ(outcome("local s = 'x'\nwhile true do s = s .. s end"), string);
  EXPECT_EQ(outcome("print(#('x'):rep(4096))\nlocal s = ('x'):rep(1 << 40)"), "4096;" + string);
  EXPECT_EQ(outcome("\npcall(string.rep, 'x', 4097) print('survived')"), string);
  EXPECT_EQ(outcome("local c = coroutine.create(function()\nlocal s = ('x'):rep(5000) end)\n"
                    "coroutine.resume(c) print('survived')"),
            string);
  EXPECT_EQ(outcome("local t = {} for i = 1, 16384 do t[i] = i end\nt[16385] = 0"), block);
  EXPECT_EQ(outcome("\nlocal function f() return 1 + f() end f()"), block);
  EXPECT_EQ(outcome("\nlocal t = {} setmetatable(t, { __call = t })()"), block);
  EXPECT_EQ(outcome("local t = {}\nfor i = 1, 1e9 do t[i] = {1, 2, 3, 4, 5} end"), total);
  EXPECT_EQ(outcome("\nfor _ = 1, 100 do kept = { kept } end", 1000), total);
}

TEST(ScriptBudget, ContrivedSlowInstructionsMeetTheBackstop) {
  // Each look-up goes through 8,000 keys, which are all in one chain.
  EXPECT_THAT(
      outcome("t = t or {} n = (n or 0) + 1 "
              "if n <= 80 then for i = 1, 100 do t[(n * 100 + i) * 8191] = 1 end return end "
              "while true do local _ = t[0], t[0], t[0], t[0], t[0], t[0] end",
              81),
      "mine.lua:2: the limit is 100 ms in one call");
}

TEST(ScriptLibrary, HasNoFinalizersOrWeakTables) {
  const std::string refusal = "mine.lua:2: a metatable cannot have __gc or __mode";
  EXPECT_EQ(outcome("setmetatable({}, { __gc = function() while true do end end })"), refusal);
  EXPECT_EQ(outcome("setmetatable({}, { __mode = 'v' })"), refusal);
  EXPECT_EQ(outcome("local m = {} local t = setmetatable({ {} }, m) m.__mode = 'v' "
                    "while t[1] do local _ = {} end print('saw the collector')"),
            refusal);
}

TEST(ScriptLibrary, GivesKeysInOrder) {
  const std::string table = R"(
    local old, f, c, new = {}, function() end, coroutine.create(print), {}
    local t = { [new] = 13, [c] = 12, [f] = 11, [old] = 10, [print] = 9, [true] = 8, [false] = 7,
                b = 6, ab = 5, [math.maxinteger] = 4, [math.maxinteger - 1] = 3, [1.5] = 2, [-1] = 1 }
    local seen = {})";
  const std::string all = "1 2 3 4 5 6 7 8 9 10 11 12 13;";
  const std::string show = " end print(table.concat(seen, ' '))";
  EXPECT_EQ(outcome(table + "for _, v in pairs(t) do seen[#seen + 1] = v" + show), all);
  EXPECT_EQ(outcome(table + "for k, v in next, t do seen[#seen + 1] = v t[k] = nil" + show), all);
  EXPECT_EQ(outcome("local t = {1, 2, 3} for k, v in pairs(t) do t[2], t[3] = nil, 9 print(v) end "
                    "print(next({}))"),
            "1;9;nil;");
  EXPECT_EQ(outcome("for _, v in pairs(setmetatable({}, { __pairs = function() "
                    "return ipairs({7}) end })) do print(v) end"),
            "7;");
}

TEST(ScriptLibrary, HandlesLists) {
  EXPECT_EQ(outcome(R"(
    local t = { 'b' }
    table.insert(t, 'c') table.insert(t, 1, 'a') table.insert(t, 4, 4)
    print(table.concat(t, ','), table.concat(t, '', 2, 3), table.unpack(t, 3))
    print(table.remove(t, 1), table.remove(t), table.remove({}), #t, (pcall(table.insert, t, 9, 0)))
    print((pcall(table.concat, { {} })), ('ab'):rep(2, '-'), ('ab'):rep(-1) == ''))"),
            "a,b,c,4 bc c 4;a 4 nil 2 false;false ab-ab true;");
}

TEST(ScriptLibrary, SortsStablyWhateverTheComparison) {
  EXPECT_EQ(outcome(R"(
    local t, plain = {}, { 3, 1, 2 }
    for i = 1, 700 do t[i] = math.random(9) * 1000 + i end
    table.sort(t, function(a, b) return a // 1000 < b // 1000 end)
    for i = 2, #t do assert(t[i - 1] < t[i]) end
    table.sort(plain)
    print(table.unpack(plain))
    table.sort(plain, function() return true end)
    print(#plain))"),
            "1 2 3;3;");
}

TEST(ScriptLibrary, ShowsNoAddresses) {
  EXPECT_THAT(
      outcome(
          "print(tostring({}), tostring(print), ('%d%% %5s'):format(3, coroutine.create(print)))"),
      testing::MatchesRegex("table: #[0-9]+ function: #[0-9]+ 3% thread: #[0-9]+;"));
  EXPECT_EQ(outcome("print(setmetatable({}, { __tostring = function() return 'me' end }))"), "me;");
  EXPECT_THAT(outcome("string.format('%10p', 'text')"), HasSubstr("%p would show an address"));
}

TEST(ScriptLibrary, CoroutinesLastFromThoughtToThought) {
  EXPECT_EQ(outcome(R"(
    c = c or coroutine.create(function(a)
      print(pcall(function() error(coroutine.yield(a + 1), 0) end))
      print(coroutine.resume(c))
      return 'end', 'of it'
    end)
    print(coroutine.resume(c, 1))
    print(coroutine.status(c)))",
                    3),
            "true 2;suspended;false 1;false cannot resume a coroutine that is running;"
            "true end of it;dead;false cannot resume dead coroutine;dead;");
  EXPECT_EQ(outcome("coroutine.yield()"), "mine.lua:2: there is no coroutine to yield from here");
}

TEST(ScriptLibrary, MeasuresOnTheFloorPlan) {
  EXPECT_EQ(outcome(R"(
    local here, near = { x = 1, z = 1 }, { x = 4, y = 50, z = 5 }
    local point, gap, index = nearest(here, { { x = 9, z = 9 }, near, { x = 5, z = 4 } })
    print(distance(here, near), point == near, gap, index, nearest(here, {}))
    print(('%.4f %.4f %.4f'):format(math.tan(1), math.asin(-0.5), math.acos(-0.5))))"),
            "5.0 true 5.0 2 nil inf nil;1.5574 -0.5236 2.0944;");
  EXPECT_EQ(
      outcome("distance(senses.me, senses.hint)"),
      "mine.lua:2: bad argument #2 to 'distance' (a point is a table with the numbers x and z)");
}

TEST(ScriptLibrary, PrintsPlainTextUpToALimit) {
  const auto compiled =
      ai::compile_script(thinking("print('a\\n\\27[2J', 1)\nprint(('x'):rep(999))"));
  ai::Script script(compiled, 0);
  Plan plan;
  script.think({}, plan);
  EXPECT_THAT(script.take_printed(),
              ElementsAre("mine.lua:2: a??[2J 1", "mine.lua:3: " + std::string(200, 'x') + "..."));
  for (int thought = 0; thought < 600; ++thought) script.think({}, plan);
  const std::vector<std::string> rest = script.take_printed();
  ASSERT_EQ(rest.size(), 999);
  EXPECT_EQ(rest.back(), "mine.lua:2: the limit is 1000 printed lines in a game");
}

TEST(ScriptLibrary, PrintsATableAsItWouldBeWritten) {
  EXPECT_EQ(outcome("print('at', { 7, 'b', z = { true }, ['a b'] = 1.5, [9] = 0 })"),
            R"(at {7, "b", [9] = 0, ["a b"] = 1.5, z = {true}};)");
  EXPECT_EQ(outcome("local t = {} t.t = t print(t)"), "{t = {t = {t = {...}}}};");
  EXPECT_THAT(outcome("print(senses)"), testing::EndsWith("tick = 0, vents = {}};"));
  EXPECT_THAT(outcome("local t = {} for i = 1, 900 do t[i] = t end print(t)"),
              testing::AllOf(StartsWith("{{{{...}, {...}"), testing::EndsWith("...;"),
                             testing::SizeIs(4004)));
}

TEST(ScriptLibrary, RandomNumbersFollowTheSeed) {
  const std::string body = "print(math.random(), math.random(-9, 9), math.random(1 << 40))";
  EXPECT_EQ(outcome(body, 1, 1), outcome(body, 1, 1));
  EXPECT_NE(outcome(body, 1, 1), outcome(body, 1, 2));
}

// Stock Lua gives each state another seed, and then these lengths differ.
TEST(ScriptLibrary, TheLengthOfAListWithHolesIsTheSameInEveryState) {
  const ai::CompiledScript compiled = ai::compile_script(thinking(R"(
    local lengths = {}
    for round = 1, 40 do
      local t = { 1, nil, nil, nil, nil, nil, nil, 8, a = 1, b = 1, c = 1, d = 1 }
      t.a, t.b = nil, nil
      t['key' .. round] = 1
      lengths[round] = #t
    end
    return { why = table.concat(lengths) })"));
  std::vector<std::unique_ptr<ai::Script>> scripts(20);
  std::set<std::string> answers;
  for (auto& script : scripts) {
    script = std::make_unique<ai::Script>(compiled, 0);
    Plan plan;
    script->think({}, plan);
    answers.insert(plan.why);
  }
  EXPECT_THAT(answers, ElementsAre(testing::AllOf(HasSubstr("1"), HasSubstr("8"))));
}

TEST(ScriptError, AlwaysHasALine) {
  EXPECT_EQ(outcome("return senses.you.x"),
            "mine.lua:2: attempt to index a nil value (field 'you')");
  EXPECT_EQ(outcome("\nassert(false, 'no\\nway')"), "mine.lua:3: no?way");
  EXPECT_EQ(outcome("\nerror({})"), "mine.lua:3: raised a table as an error");
  EXPECT_EQ(outcome("local f = coroutine.wrap(function()\nerror('lost', 0) end)\nf()"),
            "mine.lua:3: lost; called from mine.lua:4");
}

TEST(ScriptError, ListsTheCallsThatLedToIt) {
  EXPECT_EQ(outcome("local function inner() error('lost') end\n"
                    "local function outer() inner() end\n"
                    "outer()"),
            "mine.lua:2: lost; called from mine.lua:3, mine.lua:4");
  EXPECT_EQ(outcome("local function down(n) if n == 0 then error('deep') end\n"
                    "down(n - 1) end\n"
                    "down(30)"),
            "mine.lua:2: deep; called from mine.lua:3, mine.lua:4");
}

TEST(ScriptError, AWrongPlanIsBlamedOnItsReturn) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{ walk_to = { x = 0/0, z = 0 } }",
       "walk_to.x must be a number within a million of 0, not NaN"},
      {"{ walk_to = { x = 0 } }", "walk_to.z must be a number within a million of 0, not nil"},
      {"{ walk_to = 'home' }", "walk_to must be a table with x and z, not a string"},
      {"{ zebra = 1, telport = 1 }", "unknown plan key 'telport'; did you mean 'teleport'?"},
      {"{ senses.me }", "each value in a plan needs a name, as in { walk_to = point }"},
      {"{ pace = 1.5 }", "pace must be a number from 0 to 1, not 1.5"},
      {"{ teleport = 1 }", "teleport must be an index of senses.haunts, not 1"},
      {"{ face = 1 }", "face must be a table with x and z, not 1"},
      {"{ sound = 'grawl' }", "unknown sound 'grawl'; did you mean 'growl'?"},
      {"{ vent = 1 }", "vent must be an index of senses.vents, not 1"},
      {"{ why = {} }", "why must be a string, not a table"},
      {"3", "think must return a table or nil, not 3"},
  };
  for (const auto& [plan, cause] : cases) {
    EXPECT_EQ(outcome("if senses.tick == 0 then\nreturn " + plan + "\nend\nreturn nil"),
              "mine.lua:3: " + cause);
  }
}

TEST(ScriptError, OneThatCannotLoadIsRefusedWithItsLine) {
  EXPECT_THAT(load_error("\r\nreturn {{"), StartsWith("bad.lua:2:"));
  EXPECT_EQ(load_error("\nreturn {}"),
            "bad.lua:2: a script must return a table with a think function");
  EXPECT_THAT(load_error(""), HasSubstr("must return a table"));
  EXPECT_THAT(load_error("\nwhile true do end"), StartsWith("bad.lua:2: the limit is"));
  EXPECT_THAT(load_error("\nx = '" + std::string(5000, 'x') + "'\n\n"),
              StartsWith("bad.lua:2: the limit is 4096 bytes"));
  EXPECT_THAT(load_error("\nx = " + std::string(5000, '{')), StartsWith("bad.lua:2: "));
  EXPECT_THAT(load_error(ai::compile_script(thinking("")).files.front().bytecode),
              HasSubstr("binary chunk"));
}

TEST(ScriptError, OneThatNeedsALaterApiIsRefused) {
  EXPECT_EQ(load_error("return { api = 1, think = print }"), "no error");
  EXPECT_EQ(load_error("return { api = 3 }"),
            "bad.lua:1: this script needs version 3 of the API, and this program has version 2");
  EXPECT_EQ(load_error("return { api = '1', think = print }"),
            "bad.lua:1: api must be a whole number, such as 2");
}

TEST(HashSeed, AStateWhoseSeedWasNotPinnedIsNoticed) {
  const ai::OwnedState one(luaL_newstate(), lua_close);
  const ai::OwnedState other(luaL_newstate(), lua_close);
  EXPECT_THROW(ai::require_same_hash_seed(one.get(), other.get()), std::runtime_error);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
