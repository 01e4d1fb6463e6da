// Tests what a Night Watch save keeps, and which saves the reader refuses.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "server/modes/night_watch/rules/context.hpp"
#include "tests/support/error_message.hpp"
#include "tests/support/night_saves.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

sim::State restored(const std::string& save, const sim::Rules& rules = night_setup()->rules) {
  return begun(rules, 3, {{.sandbox = true}, save});
}

TEST(Save, ARestoredGamePlaysOnAsTheOriginalWould) {
  const sim::Rules& rules = night_setup()->rules;
  for (std::uint64_t seed = 0; seed < seeds_to_try(4); ++seed) {
    sim::State original = begun(rules, seed, {{.night = 4, .campaign = true, .sandbox = true}});
    admit_a_stand_in(rules, original);
    adjust_game(rules, original,
                {"give fuse", "start hand_over", "sanity 100",
                 seed % 2 == 0 ? "start capture" : "start hand_over"});
    sim::State copy = restored(save_of(original));
    EXPECT_EQ(copy.players[0].body.position, original.players[0].body.position);
    // Saves do not keep the tick, the lamp's flicker or the way that the player faces.
    copy.players[0].body = original.players[0].body;
    copy.players[0].input = original.players[0].input;
    copy.tick = original.tick;
    copy.random = original.random;
    copy.players[0].flashlight = original.players[0].flashlight;
    for (sim::State* state : {&original, &copy}) {
      adjust_game(rules, *state, {"start round"});
      sim::Events events;
      for (int tick = 0; tick < 12'000; ++tick) sim::step(rules, *state, {}, events);
      adjust_game(rules, *state, {"start hand_over"});
    }
    EXPECT_EQ(Json::diff(Json::parse(save_of(original)), Json::parse(save_of(copy))), Json::array())
        << "seed " << seed;
  }
}

TEST(Save, NoValueInAnyFieldCanBreakTheRules) {
  const Json sound = Json::parse(sample_save());
  const Json fields = sound.flatten();
  std::set<std::string> tried;
  int refused = 0;
  for (const auto& field : fields.items()) {
    std::string kind = field.key();
    std::erase_if(kind, [](char letter) { return std::isdigit(letter) != 0; });
    if (!tried.insert(kind).second) continue;
    for (const Json& value : {Json(4), Json(900), Json(4'000'000'000), Json(-1e30), Json("x")}) {
      Json forged = sound;
      forged[Json::json_pointer(field.key())] = value;
      try {
        tour(night_setup()->rules, restored(forged.dump()));
      } catch (const modes::BadSave&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, 100);
}

TEST(Save, ARefusalNamesTheCause) {
  const auto error = [](const std::string& save) {
    return error_from<modes::BadSave>([&] { night_watch::read_save(save); });
  };
  const auto with = [](const char* pointer, const Json& value) {
    Json save = Json::parse(sample_save());
    save[Json::json_pointer(pointer)] = value;
    return save.dump();
  };
  EXPECT_THAT(error(sample_save().substr(0, 900)), HasSubstr("not a JSON object"));
  EXPECT_THAT(error(std::string(500'000, '[')), HasSubstr("not a JSON object"));
  EXPECT_THAT(error(std::string(2 << 20, ' ')), HasSubstr("over 1 MiB"));
  EXPECT_THAT(error(with("/version", save_version + 1)), HasSubstr("newer version"));
  EXPECT_THAT(error(with("/state/clock/night", 5)), HasSubstr("'night'"));
  EXPECT_THAT(error(with("/state/mystery/order", {0, 0, 1, 2, 3, 4})), HasSubstr("'order'"));
  EXPECT_EQ(error(with("/state/a_later_field", 1)), "no error");
}

TEST(Save, WhatIsNoLongerOnOpenFloorIsMovedToASpot) {
  Json save = Json::parse(sample_save());
  save["state"]["items"][0].update({{"position", {900, 0, 900}}, {"room", 200}, {"slot", nullptr}});
  const sim::State state = restored(save.dump());
  const night_watch::ConstContext facts(night_setup()->rules, state);
  EXPECT_EQ(facts.mode_state.items[0].position, facts.building.spots[0].at);
  EXPECT_EQ(facts.mode_state.items[0].room, facts.building.spots[0].room);
}

// Version 1 had the words, but no facts.
TEST(Save, OfTheFirstVersionIsGivenTheFactsOfItsExcusesAndAnswers) {
  const sim::Rules& rules = night_setup()->rules;
  sim::State state = begun(rules, 3, {{.night = 4, .campaign = true, .sandbox = true}});
  admit_a_stand_in(rules, state);
  adjust_game(rules, state, {"start hand_over", "standing 100", "start hand_over"});
  auto& own = std::any_cast<night_watch::NightState&>(state.mode_state.value);
  night_watch::Acquaintance& known = own.checkpoint.crew.emplace_back();
  known.told = {{.detail = "a whippet"}};
  known.transcript = {
      {.answer = "I have a whippet.", .fact = 1, .facts = {.detail = "a whippet"}},
      {.answer = "A whippet. He is old.", .fact = -1, .facts = {.detail = "a whippet"}},
      {.answer = "A pug. He is old.", .fact = -1, .facts = {.detail = "A pug"}}};
  const Json now = Json::parse(save_of(state));
  ASSERT_THAT(now["state"]["mail"].dump(), HasSubstr(R"("topic":"excuse")"));

  Json old = now;
  old["version"] = 1;
  for (Json& letter : old["state"]["mail"]) letter.erase("facts");
  for (Json& person : old["state"]["checkpoint"]["crew"]) {
    for (Json& exchange : person["transcript"]) exchange.erase("facts");
  }
  const Json migrated = Json::parse(night_watch::write_save(night_watch::read_save(old.dump())));
  EXPECT_EQ(Json::diff(now, migrated), Json::array());
}

TEST(Save, SurvivesAnEditOfTheCrew) {
  Json save = Json::parse(sample_save());
  save["state"]["checkpoint"].update({{"crew", Json::array()}, {"rota", {"Nobody Now"}}});
  EXPECT_NO_THROW(tour(night_setup()->rules, restored(save.dump())));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
