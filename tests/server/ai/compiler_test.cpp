// Tests what is settled when a script is compiled: its modules, its parameters and its API.
#include <gmock/gmock.h>

#include <map>

#include "tests/server/ai/thoughts.hpp"
#include "tests/support/error_message.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct Folder {
  ai::CompiledScript compile(const std::string& body) {
    return ai::compile_script(
        {"ai/mine.lua", thinking(body).text}, {}, [&](const std::string& path) {
          asked_for.push_back(path);
          return files.contains(path) ? std::optional(TextFile{path, files[path]}) : std::nullopt;
        });
  }

  std::map<std::string, std::string> files;
  std::vector<std::string> asked_for;
};

TEST(ScriptModules, EachRunsOnceInAGame) {
  Folder folder{{{"ai/count.lua", "print('loading') return { n = 0 }"},
                 {"ai/lib/up.lua", "local c = require 'count' return function() c.n = c.n + 1 end"},
                 {"ai/empty.lua", ""}}};
  const ai::CompiledScript script =
      folder.compile(R"lua(require("lib.up")() print(require('count').n, require "empty"))lua");
  EXPECT_EQ(outcome(script, 2), "loading;1 true;2 true;");
  EXPECT_EQ(outcome(script), "loading;1 true;");
}

TEST(ScriptModules, AnErrorNamesTheModuleAndItsCaller) {
  Folder folder{
      {{"ai/lib/bad.lua", "return function()\nerror('oops') end"}, {"ai/torn.lua", "\n{"}}};
  EXPECT_EQ(outcome(folder.compile("require('lib.bad')()")),
            "ai/lib/bad.lua:2: oops; called from ai/mine.lua:2");
  EXPECT_THAT(error_from([&] { folder.compile("require 'torn'"); }), StartsWith("ai/torn.lua:2: "));
}

TEST(ScriptModules, OneThatCannotBeHadNamesTheCause) {
  Folder folder{{{"ai/loop.lua", "return require 'loop'"}, {"ai/kit.lua", ""}}};
  const auto error = [&](const std::string& body) { return outcome(folder.compile(body)); };
  EXPECT_THAT(error("require 'gone'"), HasSubstr("gone.lua must be beside the script"));
  EXPECT_THAT(error("local name = 'kit' require(name)"), HasSubstr("written out in quotes"));
  EXPECT_THAT(error("require 'kit.lua'"), HasSubstr("leave out .lua"));
  EXPECT_THAT(error("require 'loop'"), HasSubstr("it requires itself"));
}

TEST(ScriptModules, NoNameLeavesTheScriptsFolder) {
  Folder folder;
  for (const std::string name : {"../up", "..up", "/etc/x", ".hidden", "a//b", "~", ""})
    EXPECT_THAT(outcome(folder.compile("require '" + name + "'")), HasSubstr("a name is up to"));
  EXPECT_THAT(folder.asked_for, ElementsAre());
}

TEST(ScriptModules, AreLimitedInNumberAndArePartOfTheScriptsIdentity) {
  Folder folder{{{"ai/kit.lua", "return 1"}}};
  const std::string before = ai::identity_of(folder.compile("require 'kit'"));
  folder.files["ai/kit.lua"] = "return 2";
  EXPECT_NE(ai::identity_of(folder.compile("require 'kit'")), before);

  std::string many;
  for (int number = 0; number < 64; ++number) many += "require 'm" + std::to_string(number) + "'\n";
  EXPECT_EQ(error_from([&] { folder.compile(many); }), "ai/mine.lua: the limit is 64 files");
}

ai::Params params_of(std::initializer_list<std::string_view> settings) {
  ai::Params params;
  for (const std::string_view setting : settings) ai::set_param(params, setting);
  return params;
}

TEST(ScriptParams, AreBooleansNumbersOrText) {
  const ai::Params params = params_of({"a=1", " a = 2 ", "b=-0.5", "c=false", "d=x=y", "e="});
  EXPECT_EQ(outcome(ai::compile_script(thinking("print(params, params.other)"), params)),
            R"({a = 2, b = -0.5, c = false, d = "x=y", e = ""} nil;)");
}

TEST(ScriptParams, OneThatIsMalformedOrMisspeltIsRefused) {
  EXPECT_THAT(error_from([] { params_of({"lead"}); }), HasSubstr("NAME=VALUE"));
  EXPECT_THAT(error_from([] { params_of({"a b=1"}); }), HasSubstr("letters, digits and _"));
  EXPECT_THAT(error_from([] { params_of({"a=\x1b[2J"}); }), HasSubstr("printable text"));

  const std::vector scripts{ai::compile_script(thinking("print(params.lead)"))};
  EXPECT_EQ(error_from([&] { ai::check_params(params_of({"lead=1"}), scripts); }), "no error");
  EXPECT_EQ(error_from([&] { ai::check_params(params_of({"laed=1"}), scripts); }),
            "unknown parameter 'laed'; did you mean 'lead'?");
}

TEST(ScriptParams, AWordCountsOnlyIfTheScriptCouldReadItAsOne) {
  const auto takes_lead = [](const std::string& body) {
    const std::vector scripts{ai::compile_script(thinking(body))};
    return error_from([&] { ai::check_params(params_of({"lead=1"}), scripts); }) == "no error";
  };
  EXPECT_FALSE(takes_lead("local lead = params.laed -- from params"));
  EXPECT_TRUE(takes_lead("local given = params print(given.lead)"));
  EXPECT_TRUE(takes_lead("print(params['lead'])"));
}

TEST(ScriptApi, TheFirstHasNoneOfTheSecondsNames) {
  const auto first = [](const std::string& body) {
    return outcome(ai::compile_script(thinking(body, 1)));
  };
  EXPECT_EQ(
      first("print(world, draw, params, require, string.match, senses.mode, senses.me.state)"),
      "nil nil nil nil nil nil nil;");
  EXPECT_THAT(first("world.markers('vent')"), StartsWith("mine.lua:2: 'world' needs api = 2"));
}

TEST(ScriptApi, AScriptThatNamesNoneKeepsItsOwnUseOfALaterName) {
  const ai::CompiledScript script = ai::compile_script(
      {"old.lua", "params = params or { reach = 3 } " + thinking("print(params.reach)").text});
  EXPECT_EQ(outcome(script), "3;");
}

}  // namespace
}  // namespace nightshift::THIS_FILE
