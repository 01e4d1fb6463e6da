// Tests the scares, the cameras, the footage that the rules call for, and the limit on errands.
#include <gmock/gmock.h>

#include "shared/footage/showing.hpp"
#include "shared/text/bad_input.hpp"
#include "tests/support/night_game.hpp"

namespace nightshift::night_watch::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> scares_in(const NightGame& game) {
  std::vector<std::string> names;
  for (const Event& event : game.events) {
    if (event.kind == event_kind::scare) names.push_back(event.facts.topic);
  }
  return names;
}

sim::Rules with_scares(const std::string& scares) {
  return night_rules("watch.night_1.schedule = []\nwatch.scare = [" + scares + "]");
}

TEST(Scares, TheSeedDealsThemAndNoneComesTwiceOrBeforeItsNight) {
  const sim::Rules rules =
      with_scares(R"({ name = "a" }, { name = "b" }, { name = "c" }, { name = "d", night = 2 })");
  std::set<std::vector<std::string>> orders;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    NightGame game(rules, seed);
    for (int round = 0; round < 3; ++round) {
      game.adjust("go hopper");
      game.run(9min);
      EXPECT_EQ(scares_in(game).size(), round + 1) << "one is kept for each round";
      game.adjust("start hand_over");
    }
    EXPECT_THAT(scares_in(game), testing::UnorderedElementsAre("a", "b", "c"));
    orders.insert(scares_in(game));
  }
  EXPECT_GT(orders.size(), 1);
}

TEST(Scares, AFigureStandsInViewAndGoesWithoutHarm) {
  const sim::Rules rules = with_scares(
      R"({ name = "a", figure = "grinny", pose = "waving", walks = "towards", speed = 4, dark = 1, sanity = 100 })");
  NightGame game(rules);
  game.adjust("go office_door");
  game.stand({18, 0, 38}, 0);
  game.adjust("scare a");
  const View view = game.view();
  const Entity* figure = find_entity(view, apparition_entity);
  ASSERT_NE(figure, nullptr);
  EXPECT_EQ(std::tie(figure->state, figure->pose), std::tuple("grinny", "waving"));
  EXPECT_LT(figure->position.z, game.player().body.position.z - 4);
  EXPECT_EQ(reading_of(view, gauge_kind::blackout), 1);
  game.run(6s);
  EXPECT_THAT(game.told({"vanished", "caught"}), ElementsAre("vanished"));
  EXPECT_EQ(reading_of(game.view(), gauge_kind::sanity), 30);
}

TEST(Scares, EachShippedOneHasAPlaceAndCanBeHeard) {
  const std::vector<Scare>& all = shipped_night_rules().tuning.part<NightTuning>().scares.all;
  EXPECT_GE(all.size(), 20);
  NightGame game;
  game.adjust("start round");
  game.own().checkpoint.crew.push_back({.name = "Ida Marsh", .loss = Loss::mourned});
  for (const Scare& scare : all) {
    EXPECT_FALSE(scare.effects.sound.empty() && scare.effects.says.empty()) << scare.name;
    game.events.clear();
    const std::vector<Site>& places = game.building().waypoints;
    for (std::size_t tried = 0; tried < 4 * places.size() && scares_in(game).empty(); ++tried) {
      game.own().scares.round = {.had_one = true, .due = 10min};
      game.own().clock.elapsed = 1s;
      game.stand(places[tried * 7 % places.size()].at,
                 wrap_angle(static_cast<float>(tried % 4) * pi / 2));
      game.adjust("scare " + scare.name);
    }
    EXPECT_THAT(scares_in(game), ElementsAre(scare.name));
  }
}

TEST(Scares, AMistakeInOneIsNamed) {
  for (const auto& [scares, cause] :
       {std::pair(R"({ name = "a" }, { name = "a" })", "another scare"),
        {R"({ name = "a", distance = [9, 2] })", "the least"},
        {R"({ name = "a", rooms = ["hal"] })", "'hall'"},
        {R"({ sound = "sting" })", "'name'"}}) {
    EXPECT_THAT([&] { with_scares(scares); }, testing::ThrowsMessage<BadInput>(HasSubstr(cause)));
  }
}

// Looks through each camera, and returns the kinds of entity and the lines that they showed.
std::string survey(NightGame& game) {
  game.adjust("go computer");
  game.use();
  game.ask(interaction_kind::page, "cctv");
  std::string seen;
  for (std::size_t camera = 0; camera < game.building().cameras.size(); ++camera) {
    game.ask(interaction_kind::camera, std::to_string(camera));
    const View view = game.view();
    if (find_entity(view, lurker_entity) != nullptr) seen += "Grinny. ";
    for (const Line& line : find_kind(view.panels, panel_kind::cctv)->lines) seen += line.text;
  }
  game.ask(interaction_kind::close);
  return seen;
}

TEST(Cameras, SpottingGrinnyCallsOffItsAmbush) {
  const sim::Rules rules =
      night_rules(R"(watch.night_1.schedule = [{ at = "06:00:20", do = "ambush" }])");
  for (const bool looks : {false, true}) {
    NightGame game(rules);
    EXPECT_EQ(reading_of(game.view(), gauge_kind::movement), 1);
    if (looks) {
      EXPECT_EQ(survey(game), "Grinny. ");
    }
    game.adjust("go office_door");
    game.run(60s);
    EXPECT_EQ(game.state.grinny.state,
              looks ? sim::GrinnyState::hiding : sim::GrinnyState::dormant);
  }
}

TEST(Cameras, AloneTellOfWhatHasBeenMislaid) {
  const sim::Rules rules =
      night_rules(R"(watch.night_1.schedule = [{ at = "06:00", do = "mislay", item = "tonic" }])");
  for (const bool looks : {false, true}) {
    NightGame game(rules);
    if (looks) {
      EXPECT_THAT(survey(game), HasSubstr("Lost property: nerve tonic."));
    }
    game.adjust("go office_door");
    EXPECT_EQ(find_kind(game.view().objectives, objective_kind::fetch) != nullptr, looks);
  }
}

TEST(Showings, ACampaignOpensWithTheInductionTapeAndASingleNightDoesNot) {
  NightGame game(shipped_night_rules(), 0, {.campaign = true, .sandbox = true});
  EXPECT_EQ(footage::showing_in(game.view(std::nullopt)).value().piece, "induction");
  game.adjust("start round");
  EXPECT_FALSE(footage::showing_in(game.view()));
  EXPECT_FALSE(footage::showing_in(NightGame(shipped_night_rules()).view()));
}

TEST(Showings, ATapeHasInItTheOneThatItClears) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    NightGame game(shipped_night_rules(), seed);
    game.adjust("hour 7");
    game.adjust("start round");
    game.stand_by(std::ranges::find(game.own().items, ItemKind::clue_tape, &Item::kind)->position);
    game.use();
    game.adjust("go vcr");
    game.use();
    const footage::Showing showing = footage::showing_in(game.view()).value();
    EXPECT_EQ(showing.piece, "monday");
    EXPECT_EQ(showing.cast.at("a").look, game.own().mystery.order[0]);
    EXPECT_THAT(game.own().mystery.clues[0].text, HasSubstr(showing.cast.at("a").called));
  }
}

TEST(Errands, ARoundHasAtMostTwoOfAKind) {
  NightGame game;
  game.adjust("start round");
  for (int time = 0; time < 4; ++time) {
    for (const char* deed : {"fire feed", "fire wind", "fire wander", "fire chore"})
      game.adjust(deed);
  }
  EXPECT_EQ(game.own().tasks.size(), 8);
}

TEST(Errands, TheNearestThatCanBeDoneComesFirst) {
  NightGame game(shipped_night_rules());
  game.adjust("go bay_1");
  game.adjust("give winding_key");
  const Objective first = game.view().objectives.front();
  EXPECT_EQ(std::tie(first.kind, first.room), std::tuple("wind", "Bay 1"));
}

}  // namespace
}  // namespace nightshift::night_watch::THIS_FILE
