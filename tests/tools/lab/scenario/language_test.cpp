// Tests what a scenario file means, and how its mistakes are reported.
#include <gmock/gmock.h>

#include "tests/support/error_message.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/lab/scenario/condition_parser.hpp"
#include "tools/lab/scenario/scenario_file.hpp"
#include "tools/lab/scenario/trial.hpp"

namespace nightshift::lab::scenarios::THIS_FILE {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Cases = std::vector<std::pair<std::string, std::string>>;

Scenario load(const std::string& text) { return load_scenario({"s.toml", text}, "s.toml"); }

// What happened instead of the first expectation that failed; empty if none did.
std::string failure_of(const Scenario& scenario) {
  const Trial trial = run_trial(scenario, scenario.scenes.at(0), scenario.first_seed);
  EXPECT_EQ(trial.replay.empty(), trial.breaches.empty());
  return trial.breaches.empty() ? "" : trial.breaches[0].happened;
}

// Grinny walks at a player who watches it, at 3.6 m/s from tick 2, and catches them on tick 143.
// The game is lost on tick 353.
std::string failure_in_approach(const std::string& expectation) {
  return failure_of(load(R"([scene]
    player = { at = [2.5, 0], facing = "grinny" }
    grinny = { at = [2.5, -10], facing = "player", awake = true }
    [[expect]]
  )" + expectation));
}

void expect_failures(const Cases& cases) {
  for (const auto& [expectation, failure] : cases)
    EXPECT_EQ(failure_in_approach(expectation), failure) << expectation;
}

TEST(Expectations, EachKindPassesAndFails) {
  expect_failures({
      {"always = 'grinny.z < 0'", ""},
      {"always = 'grinny.z < -7'", "at 0.85 s (tick 51), grinny.z is -7"},
      {"never = 'event(teleport)'", ""},
      {"never = 'event(caught) and grinny.seen'",
       "at 2.38 s (tick 143), event(caught) is true, grinny.seen is true"},
      {"eventually = 'distance(grinny, player) < 2'", ""},
      {"eventually = 'distance(grinny, [0, -7]) < 2'\nwithin = 2",
       "not by 2 s (tick 120), when distance(grinny, [0, -7]) is 4.836; it was nearest at 0.85 s "
       "(tick 51), distance(grinny, [0, -7]) is 2.5"},
      {"at_end = 'phase == lost and since(caught) == 3.5'", ""},
      {"at_end = 'phase == won'", "the game was lost at 5.88 s (tick 353), and phase is 'lost'"},
  });
}

TEST(Expectations, AWindowHoldsBothItsTimesButNotTheConditionThatClosesIt) {
  expect_failures({
      {"always = 'time >= 1 and time <= 2'\nafter = 1\nuntil = 2", ""},
      {"always = 'time > 1'\nafter = 1\nuntil = 2", "at 1 s (tick 60), time is 1"},
      {"always = 'time < 2'\nafter = 1\nuntil = 2", "at 2 s (tick 120), time is 2"},
      {"always = 'time < 2'\nafter = 1\nfor = 1", "at 2 s (tick 120), time is 2"},
      {"always = 'time <= 2'\nfor = 2", ""},
      {"always = 'player.state == alive'\nuntil = 'event(caught)'", ""},
      {"eventually = 'phase == lost'\nafter = 'event(caught)'\nwithin = 3.5", ""},
      {"eventually = 'phase == lost'\nafter = 'event(caught)'\nwithin = 3.4",
       "not by 5.78 s (tick 347), when phase is 'caught'"},
      {"always = 'grinny.speed == 0'\nwhile = 'since(caught) > 0 and count(caught) == 1'", ""},
  });
}

TEST(Expectations, AWindowThatDidNotHappenIsAFailure) {
  const std::string lost = "the game was lost at 5.88 s (tick 353)";
  expect_failures({
      {"always = 'time > 0'\nafter = 'event(teleport)'", lost + ", and 'after' had not come"},
      {"always = 'time > 0'\nfor = 10", lost + ", with the window still open"},
      {"never = 'time < 0'\nuntil = 'tapes == 1'", lost + ", with the window still open"},
      {"never = 'time < 0'\nwhile = 'tapes == 1'", "by 5.88 s (tick 353), 'while' had never held"},
      {"never = 'time < 0'\nuntil = 'tapes == 0'", "by 0.02 s (tick 1), 'until' had come already"},
  });
}

TEST(Conditions, MeanWhatTheySay) {
  const Scenario scenario = load("expect = { never = 'time < 0' }");
  const session::Game game(scenario.scenes[0].setup, 0, std::span(sim::all_seats).first(1));
  const Moment now(game);
  for (const char* truth :
       {"player.z==8", "player.z <= 8 and player.z >= 7.9995", "player.z != -8", "not player.z < 8",
        "player.z == +0.8e1", "player.light and not grinny.seen", "phase == 'playing'",
        "not grinny.state != dormant", "tapes == 0 or tapes == 1 and tapes == 2",
        "distance([3, 9, 4], player) == 5", "since(whisper) > 1000", "grinny.why == \"\"",
        "player.battery == 1 and not player.carrying and not heard(steps)"}) {
    EXPECT_TRUE(parse_condition(truth, {}).holds(now)) << truth;
  }
  for (const char* falsehood :
       {"player.z < 8", "player.z > 8", "player.z != 8", "player.z == 8.002", "not player.light",
        "tapes == 0 and tapes == 1 or tapes == 2", "grinny.why contains 'a and b'",
        "event(whisper)", "director == lull"}) {
    EXPECT_FALSE(parse_condition(falsehood, {}).holds(now)) << falsehood;
  }
}

TEST(Conditions, EachMistakeIsNamed) {
  const Cases cases{
      {"", "expected a word such as grinny.seen, but found the end"},
      {"grinny.sped < 1", "unknown word 'grinny.sped'; did you mean 'grinny.speed'?"},
      {"grinny.state != stalkin", "unknown grinny.state 'stalkin'; did you mean 'stalking'?"},
      {"grinny.state == alive", "unknown grinny.state 'alive'"},
      {"event(grwl)", "unknown event 'grwl'; did you mean 'growl'?"},
      {"heard(step)", "unknown noise 'step'; did you mean 'steps'?"},
      {"growl", "'growl' is an event; write event(growl) or count(growl)"},
      {"distnce(grinny, player) < 1", "unknown function 'distnce'; did you mean 'distance'?"},
      {"distance < 1", "distance takes two places"},
      {"distance(grinny, [1]) < 1", "a point is [x, z] or [x, y, z]"},
      {"distance(grinny, player < 1", "expected ')', but found '<'"},
      {"player2.x < 1", "there is no player2; set 'players = 2'"},
      {"tapes = 1", "expected <, <=, ==, !=, >= or > after tapes, but found '='"},
      {"phase contains won", "expected == or != after phase"},
      {"grinny.seen == true", "write 'grinny.seen' or 'not grinny.seen'"},
      {"grinny.seen && tapes > 1", "expected 'and' or 'or', but found '&&'"},
      {"time < 4,5", "expected 'and' or 'or', but found ',' (write decimals with a point"},
      {"time < nan", "expected a number, but found 'nan'"},
      {"time < 3s", "expected a number, but found '3s'"},
      {"grinny.why == 'x", "a closing quote is missing"},
      {std::string(513, '('), "the limit for a condition is 512 bytes"},
  };
  for (const auto& mistake : cases)
    EXPECT_THAT(error_from([&] { parse_condition(mistake.first, {}); }),
                StartsWith(mistake.second));
}

// The game's words are constants with no list of their own, so a new one could be missed.
TEST(Conditions, KnowEveryEventAndNoiseOfTheGameAndSoDoesTheManual) {
  const auto text_of = [](const std::string& file) {
    return read_text_file(NIGHTSHIFT_SOURCE "/" + file).text;
  };
  for (const auto& [header, function] : Cases{{"world/kinds", "event"},
                                              {"world/rewind_kinds", "event"},
                                              {"world/mind", "heard"},
                                              {"modes/overtime/kinds", "event"}}) {
    const bool is_shared = header.starts_with("world");
    const std::string manual = text_of(is_shared ? "docs/scenarios.md" : "docs/overtime.md");
    const Scope scope{.mode = &lab_mode(is_shared ? "classic" : "overtime")};
    const std::string source = text_of("shared/" + header + ".hpp");
    const std::size_t start =
        source.find(function == "event" ? "namespace event_kind" : "namespace noise_kind");
    std::istringstream block(source.substr(start, source.find('}', start) - start));
    int words = 0;
    for (std::string word; std::getline(block, word, '"') && std::getline(block, word, '"');
         ++words) {
      const std::array<Argument, 1> argument{word};
      EXPECT_NO_THROW(quantity_from(function, argument, scope)) << word;
      EXPECT_THAT(manual, HasSubstr('`' + word + '`'));
    }
    EXPECT_GE(words, 4);
  }
}

TEST(ScenarioFile, SetsTheSceneAndFollowsEachPlayersInput) {
  EXPECT_EQ(failure_of(load(R"(
    players = 2
    duration = 2
    tuning = { player = { speed = 2, acceleration = 1000 }, reach.tape = 0 }
    [scene]
    tapes = 3
    player = { at = [-5, 6], facing = 90 }
    player2 = { at = [9, -2] }
    [[input]]
    forward = 0.5
    [[input]]
    player = 2
    time = 1
    facing = [9, 10]
    strafe = 1
    light = false
    [[input]]
    time = 1.5
    facing = "north"
    [[expect]]
    at_end = """tapes == 3 and grinny.state == dormant and
      player.x == -6.5 and player.y == 0.3 and player.z == 5.5 and player.light and
      player2.x < 7.1 and player2.moved < 2 and not player2.light""")")),
            "");
}

TEST(ScenarioFile, NamesFilesFromItsOwnFolderAndAGivenScriptWins) {
  const ScratchFolder folder;
  const auto script = [](const std::string& why) {
    return "return { think = function() return { why = '" + why + "' } end }";
  };
  folder.write("own.lua", script("own"));
  folder.write("a.toml", "grinny.grace = 9");
  folder.write("b.toml", "grinny.grace = 0");
  const std::string path = folder.write("s.toml", R"(script = "own.lua"
    tuning = ["a.toml", "b.toml"]
    expect = { eventually = "grinny.why == 'own'", within = 1 })");
  EXPECT_EQ(failure_of(load_scenario(read_text_file(path), path)), "");
  const Overrides other{.script = TextFile{"other.lua", script("other")}};
  EXPECT_THAT(failure_of(load_scenario(read_text_file(path), path, other)),
              HasSubstr("grinny.why is 'other'"));
}

TEST(ScenarioFile, EachMistakeIsNamedWithItsLine) {
  const std::string expect = "[[expect]]\nalways = 'time > 0'\n";
  std::string many;
  for (std::size_t count = 0; count <= max_scenario_parts; ++count) many += "[[scene]]\n";
  const Cases cases{
      {"name = 'x'", "1: a scenario needs at least one [[expect]]"},
      {"\n[[expct]]", "2: unknown key 'expct'; did you mean 'expect'?"},
      {"[[expect]]\nalwyas = 'time > 0'", "2: unknown key 'alwyas'; did you mean 'always'?"},
      {"[[expect]]\nwithin = 1", "1: an [[expect]] needs 'always', 'never', 'eventually' or"},
      {expect + "never = 'time > 0'", "3: 'never' needs an [[expect]] of its own"},
      {expect + "while = 'event(cought)'", "3: unknown event 'cought'"},
      {expect + "within = 1", "3: 'always' and 'never' take 'for', not 'within'"},
      {expect + "after = 61", "3: 'after' is past the scenario's duration of 60 s"},
      {expect + "after = 50\nfor = 11", "4: this window ends after the scenario's duration"},
      {expect + "after = 5\nuntil = 4", "4: 'until' must be later than the window's start"},
      {expect + "for = 5\nuntil = 4", "4: give either 'until' or 'for'"},
      {"[[expect]]\nat_end = 'time > 0'\nafter = 1", "3: 'at_end' takes no 'after'"},
      {"mode = 'overtme'", "1: unknown mode 'overtme'; did you mean 'overtime'?"},
      {"bot = 'carful'", "1: unknown bot 'carful'; did you mean 'careful'?"},
      {"\nbot = 'idle'\n[[input]]\n" + expect, "2: every player has [[input]], so no bot would"},
      {"\nscript = 'none.lua'", "2: none.lua: cannot be read"},
      {"\ntuning = ['none.toml']", "2: none.toml: cannot be read"},
      {"[tuning]\n\ngrinny.sped = 1", "3: unknown key 'sped'; did you mean 'speed'?"},
      {"[tuning.flicker]\n\ngap_min = 99", "3: 'gap_min' (99) is above 'gap_max'"},
      {"seeds = 0", "1: 'seeds' must be a whole number from 1 to 10000"},
      {expect + "[scene]\nplayer.at = [0, 2]", "4: nobody can stand at [0, 0, 2]: a block is in"},
      {expect + "[scene.grinny]\n\nat = [50, 0]", "5: nobody can stand at [50, 0, 0]: there is no"},
      {expect + "[scene]\ngrinny.at = [0, 8.5]", "4: player and grinny stand in the same place"},
      {expect + "[scene]\ntapes = 7", "4: this game has only 6 tapes"},
      {"[scene]\nplayer.at = [1, 2, 3, 4]", "2: a point is [x, z] or [x, y, z]"},
      {"[scene]\nplayer.facing = 'nort'", "2: unknown facing 'nort'; did you mean 'north'?"},
      {"[scene]\nplayer.facing = 'player'", "2: player cannot face itself"},
      {"[scene]\nplayer3.at = [1, 1]", "2: there is no player3; set 'players = 3'"},
      {"[[input]]\nplayer = 2", "2: there is no player2; set 'players = 2'"},
      {"[[input]]\ntime = 2\n[[input]]\ntime = 1", "4: 1 s comes after 2 s"},
      {many, "1025: the limit is 1024 of 'scene'"},
  };
  for (const auto& mistake : cases)
    EXPECT_THAT(error_from([&] { load(mistake.first); }), StartsWith("s.toml:" + mistake.second));
}

}  // namespace
}  // namespace nightshift::lab::scenarios::THIS_FILE
