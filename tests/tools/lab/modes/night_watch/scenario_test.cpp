// Tests Night Watch's extension of the scenario language, and its failure messages.
#include <gmock/gmock.h>

#include "tests/support/error_message.hpp"
#include "tools/lab/scenario/condition_parser.hpp"
#include "tools/lab/scenario/scenario_file.hpp"
#include "tools/lab/scenario/trial.hpp"

namespace nightshift::lab::scenarios::THIS_FILE {
namespace {

using testing::Contains;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Cases = std::vector<std::pair<std::string, std::string>>;

const Scope nights{.mode = &lab_mode("night-watch")};

Scenario load(const std::string& text) {
  return load_scenario({"s.toml", "mode = 'night-watch'\n" + text}, "s.toml");
}

std::vector<Breach> breaches_of(const std::string& text) {
  const Scenario scenario = load(text);
  return run_trial(scenario, scenario.scenes.at(0), 0).breaches;
}

TEST(NightConditions, ReadTheGameAndOrderTellsApartEventsOfOneTick) {
  const Scenario scenario = load("scene.night = 3\nexpect.never = 'time < 0'");
  const Scene& scene = scenario.scenes[0];
  session::Game game(scene.setup, 0, std::span(sim::all_seats).first(1), {}, scene.commands);
  Moment now(game);
  for (const char* operation :
       {"hour 7", "give fuse", "stop Snaps", "start round", "start capture"}) {
    sim::Events events;
    game.apply(sim::command::Act{sim::Seat{0}, {.kind = "adjust", .option = operation}});
    game.advance(events);
    now.advance(game, events);
  }
  for (const char* truth :
       {"night == 3 and hour == 8 and minute == 0 and stage == round and screen == none and power",
        "cast4.state == husk and entities(cast, husk) >= 1 and entities(cast) == 6",
        "sent(cast) < 6 and grinny.room == '' and player.room == 'Staff passage'",
        "not holding(fuse) and said(item_dropped) == 'fuse' and entities(item, fuse) >= 1",
        "order(item_dropped, sanity_settled, hour_changed, heart_rolled, round_began)",
        "offered(sandbox) and not offered(confirm) and open(office_door) == 0",
        "distance(player, computer) < 10 and panel(papers) == '' and trace(seam) == 0"}) {
    const Condition condition = parse_condition(truth, nights);
    EXPECT_TRUE(condition.holds(now)) << truth << ": " << condition.readings(now);
  }
  for (const char* falsehood :
       {"order(hour_changed, sanity_settled)", "order(rage_began, round_began)",
        "order(round_began, rage_began)", "photo_matches", "listed('Name')",
        "about(prompt, inspect)", "about(pager, sabotage)"})
    EXPECT_FALSE(parse_condition(falsehood, nights).holds(now)) << falsehood;
}

TEST(NightConditions, EachMistakeIsNamed) {
  const Cases cases{
      {"stage == rond", "unknown stage 'rond'; did you mean 'round'?"},
      {"order(caught)", "order takes two events or more"},
      {"order(caught, [1, 2])", "order takes no point"},
      {"entities(cast, husc) > 0", "unknown state 'husc'; did you mean 'husk'?"},
      {"entities(mark, husk) > 0", "mark takes no state here"},
      {"sent > 0", "sent takes a kind, or a kind and a state"},
      {"panel(papes) == ''", "unknown panel 'papes'; did you mean 'papers'?"},
      {"about(papers)", "about takes a panel or the prompt, and a topic"},
      {"about(papers, leavin)", "unknown topic 'leavin'; did you mean 'leaving'?"},
      {"cast7.x > 0", "unknown word 'cast7.x'"},
  };
  for (const auto& mistake : cases)
    EXPECT_THAT(error_from([&] { parse_condition(mistake.first, nights); }),
                StartsWith(mistake.second));
  EXPECT_EQ(error_from([] { parse_condition("sanity > 0", {}); }),
            "'sanity' needs mode = \"night-watch\"");
}

// The game's words are constants with no list of their own, so a new one could be missed.
TEST(NightConditions, KnowEveryWordOfTheRules) {
  const std::string source =
      read_text_file(NIGHTSHIFT_SOURCE "/shared/modes/night_watch/kinds.hpp").text +
      read_text_file(NIGHTSHIFT_SOURCE "/shared/world/building_kinds.hpp").text;
  const Cases lists{{"event_kind", "event"},         {"interaction_kind", "offered"},
                    {"panel_kind", "panel"},         {"door_kind", "open"},
                    {"objective_kind", "objective"}, {"item_kind", "holding"},
                    {"topic_kind", "about"}};
  for (const auto& [list, function] : lists) {
    const std::size_t start = source.find("namespace " + list);
    std::istringstream block(source.substr(start, source.find('}', start) - start));
    for (std::string line; std::getline(block, line);) {
      line = line.substr(0, line.find("//"));
      const std::size_t quote = line.find('"');
      if (quote == std::string::npos) continue;
      const std::string word = line.substr(quote + 1, line.rfind('"') - quote - 1);
      std::vector<Argument> arguments{word};
      if (function == "about") arguments.emplace(arguments.begin(), std::string("pager"));
      EXPECT_NO_THROW(quantity_from(function, arguments, nights)) << word;
    }
  }
}

TEST(NightInput, AChoiceThatIsNotOfferedFailsAtItsLineAndSaysWhatIs) {
  const std::vector<Breach> breaches = breaches_of(R"(expect.always = "sanity > 0"
    input = [{ sandbox = "go office_door" }, { press = true },
             { choose = "shelter" }])");
  ASSERT_EQ(breaches.size(), 1U);
  EXPECT_EQ(breaches[0].line, 4U);
  EXPECT_EQ(breaches[0].expected, "'shelter' to be offered");
  EXPECT_THAT(breaches[0].happened, HasSubstr("confirm 'End the round', close 'Not yet'"));
  EXPECT_THAT(breaches[0].circumstances,
              Contains(FieldsAre(
                  "night", "round at 06:00:00, the player in 'Staff passage', screen confirm")));
}

TEST(NightInput, AChoiceMayNameItsItemAndAFieldItsTopicOrItsLabel) {
  EXPECT_THAT(breaches_of(R"toml(expect.eventually = "about(pager, delivered)"
    input = [{ sandbox = ["money 100", "go computer"] }, { press = true },
             { choose = "page shop" }, { choose = "buy uv_lamp" }])toml"),
              testing::IsEmpty());
  EXPECT_THAT(breaches_of(R"toml(expect.eventually = "listed(expiry) and listed('Expires')"
    input = [{ sandbox = ["visitor crew", "go booth"] }, { press = true }])toml"),
              testing::IsEmpty());
}

TEST(NightInput, AFailureSaysWhichInputWasStillWaiting) {
  const std::vector<Breach> breaches = breaches_of(R"(input = [{ when = "hour == 7", press = true }]
    expect = { eventually = "stage == round", within = 1 })");
  ASSERT_EQ(breaches.size(), 1U);
  EXPECT_THAT(breaches[0].circumstances,
              Contains(FieldsAre("input", "line 2 is waiting for hour == 7; hour is 6")));
}

TEST(NightInput, EachMistakeIsNamedWithItsLine) {
  const std::string input = "expect.always = 'time > 0'\n[[input]]\n";
  const Cases cases{
      {"players = 2", "2: the limit in night-watch is 1"},
      {"scene.night = 6", "2: 'night' must be a whole number from 1 to 5"},
      {"scene.grinny.at = [0, 0]", "2: in Night Watch the rules bring Grinny out"},
      {input + "choose = 'confrim'", "4: unknown interaction 'confrim'; did you mean 'confirm'?"},
      {input + "choose = 'close'\npress = true", "5: 'press' needs an [[input]] of its own"},
      {input + "when = 'hour = 7'", "4: expected <, <=, ==, !=, >= or > after hour"},
      {input + "sandbox = ['give fuze']",
       "4: unknown operation 'give fuze'; did you mean 'give fuse'?"},
      {input + "walk_to = 'Feed stor'",
       "4: unknown destination 'Feed stor'; did you mean 'Feed store'?"},
  };
  for (const auto& mistake : cases)
    EXPECT_THAT(error_from([&] { load(mistake.first); }), StartsWith("s.toml:" + mistake.second));
  EXPECT_EQ(error_from([] { load_scenario({"s.toml", "scene.night = 2"}, "s.toml"); }),
            "s.toml:1: 'night' needs mode = \"night-watch\"");
}

}  // namespace
}  // namespace nightshift::lab::scenarios::THIS_FILE
