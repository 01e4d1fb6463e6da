// Tests the last night: the look into a heart, the walk to the van, and the three endings.
#include <gmock/gmock.h>

#include "server/modes/night_watch/rules/walker.hpp"
#include "shared/footage/showing.hpp"
#include "tests/support/night_game.hpp"

namespace nightshift::night_watch::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

struct LastNight : NightGame {
  LastNight()
      : NightGame(shipped_night_rules(), 3, {.night = 5, .campaign = true, .sandbox = true}) {
    adjust("standing 100");
  }

  std::uint32_t possessed() { return own().mystery.possessed(); }
  std::uint32_t innocent() { return own().mystery.order[4]; }
  const std::string& name_of(std::uint32_t member) const {
    return rules.tuning.part<NightTuning>().cast.names[member];
  }

  void name(std::optional<std::uint32_t> member) {
    ask(interaction_kind::proceed);
    if (member) {
      ask(interaction_kind::accuse, std::to_string(*member));
      ask(interaction_kind::confirm);
    }
    ask(interaction_kind::close);
  }

  void finish(std::optional<std::uint32_t> member) {
    adjust("hour 9");
    name(member);
  }

  void take_hand() {
    adjust("go bay_" + std::to_string(*own().mystery.named + 1));
    use();
  }

  // Keeps a few steps ahead of the one that is led.
  void lead_until(const std::function<bool()>& done) {
    const Ticks limit = state.tick + 4min;
    const Walker& led = own().cast[*own().mystery.named].body;
    Walker guide = led;
    head_for(building(), guide, building().van.at);
    while (!done() && state.tick < limit) {
      if (glm::distance(guide.position, led.position) < 4) walk(building(), guide, 4);
      stand(guide.position);
    }
  }

  void lead() {
    take_hand();
    lead_until([&] { return own().stage != Stage::finale; });
  }

  footage::Showing showing() const { return footage::showing_in(view()).value(); }
};

TEST(Finale, TheRightOneShowsWhatItIsOnTheWayAndIsCollected) {
  LastNight game;
  game.finish(game.possessed());
  ASSERT_EQ(game.view().stage, "finale");
  game.lead();
  EXPECT_EQ(game.state.phase, Phase::won);
  EXPECT_THAT(game.told({"finale_began", "unmasked"}), ElementsAre("finale_began", "unmasked"));
  EXPECT_EQ(game.showing().piece, "collected");
  EXPECT_EQ(game.showing().cast.at("named").look, game.possessed());
  EXPECT_EQ(game.showing().cast.size(), 7) << "the other five, and one in two parts";
}

TEST(Finale, WithTheWrongOneGrinnyComesAndTheEndingNamesBoth) {
  LastNight game;
  game.finish(game.innocent());
  game.events.clear();
  game.lead();
  EXPECT_EQ(game.own().ending, Ending::wrong_name);
  EXPECT_EQ(game.state.phase, Phase::lost);
  EXPECT_THAT(game.told({"encounter", "unmasked"}), ElementsAre("encounter"));
  EXPECT_EQ(game.showing().piece, "wrong_one");
  EXPECT_EQ(game.showing().cast.at("named").called, game.name_of(game.innocent()));
  const View view = game.view();
  EXPECT_THAT(
      find_kind(view.panels, panel_kind::notice)->lines,
      testing::Contains(testing::Field(&Line::text, HasSubstr(game.name_of(game.possessed())))));
}

TEST(Finale, ABeatWaitsForThePlayerToTurnRound) {
  LastNight game;
  game.finish(game.possessed());
  game.take_hand();
  game.lead_until([&] { return game.own().finale.waits_since.has_value(); });
  const glm::vec3 feet = game.player().body.position;
  const float towards = bearing(feet, game.own().cast[game.possessed()].body.position);
  game.stand(feet, wrap_angle(towards + pi));
  game.run(3s);
  EXPECT_EQ(game.own().finale.beats, 0);
  EXPECT_THAT(game.view().objectives.front().label, HasSubstr("Turn round"));
  game.stand(feet, towards);
  EXPECT_EQ(find_entity(game.view(), member_entity(game.possessed()))->pose, "staring");
}

TEST(Finale, TheVanLeavesEmptyIfNobodyIsNamedOrBrought) {
  for (const bool names : {false, true}) {
    LastNight game;
    game.finish(names ? std::optional(game.possessed()) : std::nullopt);
    EXPECT_EQ(has_ended(game.state.phase), !names);
    if (names) game.run(10min);
    EXPECT_EQ(game.own().ending, Ending::no_name);
    EXPECT_EQ(game.showing().piece, "uncollected");
  }
}

TEST(Finale, IsNotSkippedByACaptureInTheLastRound) {
  LastNight game;
  game.own().mystery.named = game.possessed();
  game.adjust("hour 8");
  game.adjust("start capture");
  game.run(10s);
  game.ask(interaction_kind::proceed);
  EXPECT_EQ(game.view().stage, "finale");
  EXPECT_EQ(game.state.phase, Phase::playing);
}

TEST(Finale, ACaptureStartsTheWalkAgainInTheTimeThatIsLeft) {
  LastNight game;
  game.finish(game.possessed());
  game.take_hand();
  game.lead_until([&] { return game.own().finale.unmasked; });
  game.run(30s);
  EXPECT_THAT(game.told({"caught"}), ElementsAre("caught"));
  EXPECT_FALSE(game.own().finale.unmasked);
  EXPECT_LT(reading_of(game.view(), gauge_kind::time_left), 570);
  game.lead();
  EXPECT_EQ(game.state.phase, Phase::won);
}

TEST(Hearts, TellTheLastTwoApartAndCanBeLookedIntoTwice) {
  LastNight game;
  game.own().tasks.clear();
  game.own().agenda.clear();
  for (const std::uint32_t member :
       {game.innocent(), game.innocent(), game.possessed(), game.own().mystery.order[0]}) {
    game.adjust("go bay_" + std::to_string(member + 1));
    game.use(5s + Ticks(10));
    if (member == game.possessed()) {
      EXPECT_EQ(find_entity(game.view(), member_entity(member))->state, "raging");
    }
  }
  EXPECT_THAT(game.told({"heart_opened", "unmasked"}), ElementsAre("heart_opened", "unmasked"));
  game.adjust("go computer");
  game.use();
  game.ask(interaction_kind::page, "suspects");
  const View view = game.view();
  EXPECT_THAT(find_kind(view.panels, panel_kind::suspects)->lines,
              testing::Contains(testing::Field(
                  &Line::text, HasSubstr(game.name_of(game.possessed()) + " grinned"))));
}

TEST(Hearts, AreShutOnOtherNights) {
  NightGame game;
  game.adjust("go bay_1");
  game.use(6s);
  EXPECT_THAT(game.told({"heart_opened", "unmasked"}), testing::IsEmpty());
}

}  // namespace
}  // namespace nightshift::night_watch::THIS_FILE
