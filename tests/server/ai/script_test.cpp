// Tests scripts in games, and checks the examples, the manual and the annotations against the
// engine.
#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "tests/server/ai/scripted_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TextFile source_file(const std::string& path) {
  return read_text_file(NIGHTSHIFT_SOURCE "/" + path);
}

TextFile example(const std::string& name) {
  return source_file("server/content/scripts/examples/" + name);
}

TEST(Script, IsToldWhatTheManualSaysWhateverItDidToItsSenses) {
  ScriptedGame game(thinking(R"(
    local me, player, haunt = senses.me, senses.players[1], senses.haunts[5]
    assert(senses.tick % 6 == 1 and senses.tapes == 0)
    assert(me.z < -12 and me.y == 0 and me.seen == false and math.cos(me.yaw) < 0)
    assert(#senses.players == 1 and player.id == 1 and player.z == 8 and player.yaw == 0 and player.light)
    assert(#senses.haunts == 6 and haunt.x == 7 and haunt.allowed == false)
    senses.me, senses.haunts[5], senses.players[2] = 1, 2, {}
    return { walk_to = { x = 0, z = 8 }, teleport = haunt.allowed and 5 })"));
  game.play(20);
  EXPECT_THAT(game.errors(), IsEmpty());
  EXPECT_GT(game.grinny().body.position.z, -13.5);
}

TEST(Script, AFaultIsReportedOnceAndTheBuiltInScriptTakesOver) {
  ScriptedGame game(thinking("print('about to')\nreturn { pace = 0/0 }"));
  EXPECT_THAT(game.play(20), testing::Contains("walking at the nearest player"));
  EXPECT_THAT(game.errors(),
              ElementsAre("mine.lua:3: pace must be a number from 0 to 1, not NaN (tick 1)"));
  EXPECT_THAT(game.brain.take_printed(), ElementsAre("mine.lua:2: about to (tick 1)"));
  EXPECT_THAT(game.brain.take_printed(), IsEmpty());
}

TEST(Script, SpectatorsAreToldOfAFaultButNotOfTheScriptsFolder) {
  ScriptedGame game({"/home/ann/mine.lua", thinking("error('oops')").text});
  game.play(20);
  EXPECT_EQ(game.thought.error, "mine.lua:2: oops (tick 1)");
  game.save(thinking(""));
  game.play(6);
  EXPECT_EQ(game.thought.error, "");
}

TEST(Script, AnEditTakesOverAndOneThatFailsGivesWayToTheOneBefore) {
  ScriptedGame game(thinking("return { why = 'first' }"));
  game.play(6);
  game.save(thinking("return { why = 'second' }"));
  game.play(6);
  for (const char* name : {"third.lua", "fourth.lua"}) {
    game.save({name, thinking("error('oops')").text});
    EXPECT_THAT(game.play(18), ElementsAre("second"));
  }
  EXPECT_THAT(game.errors(),
              ElementsAre("third.lua:2: oops (tick 13)", "fourth.lua:2: oops (tick 31)"));
}

TEST(ExampleScript, EachCatchesAPlayerWhoStandsStillInItsModes) {
  const std::vector<std::pair<std::string, std::string>> pairings{
      {"chaser.lua", "classic"},      {"chaser.lua", "overtime"}, {"chaser.lua", "funhouse"},
      {"interceptor.lua", "classic"}, {"sentry.lua", "classic"},  {"sentry.lua", "overtime"}};
  for (const auto& [name, mode] : pairings) {
    ScriptedGame game(example(name), in_mode(mode));
    game.play(10 * 60 * 60);
    EXPECT_EQ(game.state.phase, Phase::caught) << name << " in " << mode;
    EXPECT_THAT(game.errors(), IsEmpty());
  }
}

TEST(ExampleScript, TheInterceptorAimsAndJumpsAheadOfAPlayer) {
  const ai::CompiledScript compiled = ai::compile_script(example("interceptor.lua"));
  ai::Script script(compiled, 0);
  Senses senses{.position = {0, 0, -20}, .players = {{}}, .haunts = {{{0, 0, 1}}, {{9, 0, 0}}}};
  Plan plan;
  const auto player_steps_east = [&] {
    senses.tick += ai::thinking_period;
    senses.players[0].position.x += 0.5F;
    script.think(senses, plan);
  };
  player_steps_east();
  player_steps_east();
  EXPECT_EQ(plan.walk_to, glm::vec3(11, 0, 0));
  senses.haunts[0].allowed = senses.haunts[1].allowed = true;
  player_steps_east();
  EXPECT_EQ(plan.teleport, 1);
}

TEST(ExampleScript, TheSentryWalksItsBeatAndListensUntilSomeoneIsNear) {
  ScriptedGame game(example("sentry.lua"));
  EXPECT_THAT(game.play(60 * 60),
              testing::IsSupersetOf({"walking its beat", "listening", "after an intruder"}));
}

// Runs these statements as one thought, and gives what they print.
std::set<std::string> printed_by(const std::string& body, const Senses& senses = {}, int api = 2) {
  const ai::CompiledScript compiled = ai::compile_script(thinking(body, api));
  ai::Script script(compiled, 0);
  Plan plan;
  script.think(senses, plan);
  std::set<std::string> lines;
  for (const std::string& line : script.take_printed())
    lines.insert(line.substr(line.find(' ') + 1));
  return lines;
}

// Such as "print" and "math.pi".
std::set<std::string> library_names() {
  return printed_by(R"(
    for name, value in pairs(_ENV) do
      if type(value) ~= 'table' or name == 'params' then print(name) else
        for field in pairs(value) do print(name .. '.' .. field) end
      end
    end)");
}

TEST(ScriptManual, ListsExactlyTheLibrary) {
  const std::string page = source_file("docs/scripting.md").text;
  std::istringstream rows(page.substr(page.find("| None |")));
  std::set<std::string> listed;
  for (std::string row; std::getline(rows, row) && !row.empty();) {
    std::erase_if(row, [](char letter) { return letter == '`' || letter == ',' || letter == '|'; });
    std::istringstream words(row);
    std::string table;
    words >> table;
    const std::string prefix = table == "None" ? "" : table + ".";
    for (std::string name; words >> name;) listed.insert(prefix + name);
  }
  EXPECT_EQ(listed, library_names());
}

TEST(ScriptAnnotations, LuacheckKnowsExactlyTheLibrary) {
  EXPECT_EQ(printed_by("local files = {}\n" + source_file(".luacheckrc").text + R"(
    for name, value in pairs(std.read_globals) do
      if type(value) == 'string' then print(value) elseif not value.fields then print(name) else
        for _, field in ipairs(value.fields) do print(name .. '.' .. field) end
      end
    end)"),
            library_names());
}

// Lua that defines `classes`, each with its fields' types as the annotations write them.
std::string annotated_classes() {
  std::istringstream lines(source_file("server/content/scripts/meta/api.lua").text);
  std::string lua = "local classes, class = {}, nil\n";
  for (std::string line; std::getline(lines, line);) {
    std::string tag;
    std::string name;
    std::string type;
    std::erase_if(line, [](char letter) { return letter == ':' || letter == '?'; });
    std::istringstream(line) >> tag >> name >> type;
    std::ostringstream code;
    if (tag == "---@class") {
      code << "class = {} classes." << name << " = class for k, v in pairs(classes['" << type
           << "'] or {}) do class[k] = v end\n";
    } else if (tag == "---@field") {
      code << "class." << name << " = '" << type << "'\n";
    }
    lua += code.str();
  }
  return lua;
}

TEST(ScriptAnnotations, DescribeExactlyWhatAScriptIsTold) {
  Senses senses{.players = {{}},
                .haunts = {{}},
                .hint = Hint{},
                .cells = {{}},
                .mode = "overtime",
                .state = "hiding",
                .machines = {{.state = "calling"}},
                .vents = {{}},
                .events = {{"tape_loaded"}},
                .furniture = {{}}};
  using namespace noise_kind;
  for (const auto kind : {steps, beam, ball_pit, rewind, ball, breath, door, wreckage, voice})
    senses.noises.push_back({.kind = std::string(kind), .from = glm::vec3(0)});
  EXPECT_THAT(printed_by(annotated_classes() + R"(
    local function compare(path, value, expected)
      if expected:sub(-2) == '[]' then
        assert(#value > 0)
        for _, item in ipairs(value) do compare(path, item, expected:sub(1, -3)) end
      elseif classes[expected] then
        for key, inner in pairs(classes[expected]) do compare(path .. '.' .. key, value[key], inner) end
        for key in pairs(value) do
          if not classes[expected][key] then print(path .. '.' .. key, 'is not annotated') end
        end
      elseif expected ~= (math.type(value) == 'integer' and 'integer' or type(value)) and
             not expected:find(('"%s"'):format(value), 1, true) then
        print(path, 'is not', expected)
      end
    end
    compare('senses', senses, 'Senses'))",
                         senses),
              IsEmpty());
}

TEST(Script, OfTheFirstApiHearsAVoiceAsSteps) {
  const Senses senses{.noises = {{.kind = std::string(noise_kind::voice)}}};
  EXPECT_THAT(printed_by("print(senses.noises[1].kind)", senses, 1),
              ElementsAre(testing::StartsWith("steps")));
  EXPECT_THAT(printed_by("print(senses.noises[1].kind)", senses, 2),
              ElementsAre(testing::StartsWith("voice")));
}

TEST(ScriptAnnotations, DescribeExactlyWhatAPlanMayHold) {
  const std::string every_field = annotated_classes() + R"(
    local samples = { Point = { x = 1, z = 2 }, number = 0.5, integer = 1, string = 'because',
                      ['"whisper"|"growl"|"laugh"'] = 'growl', ['"search"|"topple"'] = 'topple' }
    local plan = {}
    for key, types in pairs(classes.Plan) do
      plan[key] = senses.tick == 0 and samples[types:sub(1, -#'|false' - 1)]
    end
    return plan)";
  const ai::CompiledScript compiled = ai::compile_script(thinking(every_field));
  ai::Script script(compiled, 0);
  Plan plan;
  script.think({.haunts = {{}}, .vents = {{}}}, plan);
  // This stops compiling when a plan gains a field.
  const auto& [walk_to, pace, teleport, why, face, sound, vent, marks, deed] = plan;
  EXPECT_EQ(walk_to, glm::vec3(1, 0, 2));
  EXPECT_EQ(pace, 0.5F);
  EXPECT_EQ(teleport, 0);
  EXPECT_EQ(why, "because");
  EXPECT_EQ(face, walk_to);
  EXPECT_EQ(sound, Utterance::growl);
  EXPECT_EQ(vent, 0);
  EXPECT_EQ(deed, Deed::topple);
  script.think({.tick = Ticks(1)}, plan);
  EXPECT_EQ(plan, Plan{});
}

}  // namespace
}  // namespace nightshift::THIS_FILE
