// Tests Grinny, the husks, the possessed cast member, the clues and the player's sanity.
#include <gmock/gmock.h>

#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/sandbox.hpp"
#include "server/sim/state_hash.hpp"
#include "tests/support/night_game.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::night_watch::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

std::string encounter_of(const NightGame& game) {
  const Event* event = find_kind(game.events, event_kind::encounter);
  return event == nullptr ? "" : event->facts.topic;
}

TEST(Encounters, AChaseComesFromAVentAtADistanceAndIsCalledOff) {
  NightGame game;
  game.adjust("go hopper");
  game.adjust("fire chase");
  EXPECT_EQ(encounter_of(game), "chase");
  EXPECT_GE(game.building().walk(game.state.grinny.body.position, game.player().body.position), 11);
  game.run(45s);
  EXPECT_EQ(game.state.grinny.state, sim::GrinnyState::hiding);
}

TEST(Encounters, AnAmbushWaitsByTheWorkBreathesAndSprings) {
  NightGame game;
  game.adjust("start round");
  game.adjust("fire power_cut");
  game.adjust("fire ambush");
  game.run(20s);
  const glm::vec3 lair = game.state.grinny.body.position;
  ASSERT_EQ(game.state.grinny.state, sim::GrinnyState::dormant);
  EXPECT_EQ(game.building().room_of(lair), game.building().fixture(Fixture::generator).room);
  game.adjust("go generator");
  game.run(4s);
  EXPECT_FALSE(game.told({"breathing"}).empty());
  game.stand_by(lair);
  EXPECT_EQ(encounter_of(game), "ambush");
  EXPECT_EQ(game.state.phase, Phase::playing) << "it growls first";
}

TEST(Encounters, ItComesInOnlyByADoorThatWasLeftOpen) {
  for (const bool left_open : {false, true}) {
    NightGame game;
    const std::uint32_t booth = game.building().fixture(Fixture::booth).room;
    const auto& doors = game.building().doors;
    const auto door =
        std::ranges::find_if(doors, [&](const Door& one) { return one.joins(booth); });
    game.adjust("go hopper");
    game.own().doors.ajar[static_cast<std::size_t>(door - doors.begin())] = left_open;
    game.run(35s);
    ASSERT_EQ(game.state.grinny.state,
              left_open ? sim::GrinnyState::dormant : sim::GrinnyState::hiding);
    if (!left_open) continue;
    EXPECT_THAT(game.own().pager.back().text, HasSubstr(game.building().rooms[booth].name));
    game.stand_by(game.state.grinny.body.position);
    EXPECT_EQ(encounter_of(game), "infiltration");
  }
}

TEST(Husks, OneStandsStillUntilARageAndThenFindsThePlayerOnAnotherFloor) {
  NightGame game;
  game.adjust("stop Marmalade");
  game.adjust("hour 7");
  game.adjust("go generator");
  const glm::vec3 place = game.own().cast[4].body.position;
  game.run(10s);
  EXPECT_EQ(game.own().cast[4].body.position, place);
  game.adjust("start rage");
  game.run(60s);
  EXPECT_EQ(game.own().ledger.captures, 1);
}

TEST(Hearts, NeglectRaisesTheOddsAndThePossessedOneNeverFails) {
  std::array<int, 2> deaths{};
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    NightGame game(quiet_night_rules(), seed);
    for (Member& member : game.own().cast) member.neglect = seed % 2 == 0 ? 0 : 4;
    game.adjust("start capture");
    deaths.at(seed % 2) += game.own().ledger.deaths;
    EXPECT_TRUE(game.own().cast[game.own().mystery.possessed()].lives());
  }
  EXPECT_GT(deaths[0], 0);
  EXPECT_GT(deaths[1], 4 * deaths[0]);
}

TEST(Possession, ItShowsOnlyInARageAndOnlyToOneWhoLooks) {
  NightGame game;
  const std::uint32_t possessed = game.own().mystery.possessed();
  const auto state_for = [&](std::optional<sim::Seat> viewer) {
    const View view = game.view(viewer);
    return find_entity(view, member_entity(possessed))->state;
  };
  game.adjust("go bay_" + std::to_string(possessed + 1));
  EXPECT_EQ(state_for(NightGame::seat), "idle");
  game.adjust("start rage");
  EXPECT_EQ(state_for(NightGame::seat), "raging");
  game.adjust("go hopper");
  EXPECT_EQ(state_for(std::nullopt), "idle");
  game.own().choices.candid = true;
  EXPECT_EQ(state_for(std::nullopt), "raging");
}

// Gets each clue as a player does, and returns the names that the computer then shows as cleared.
std::string gather_clues(NightGame& game) {
  NightState& own = game.own();
  game.adjust("give archive_key");
  for (std::size_t index = 0; index < own.mystery.clues.size(); ++index) {
    const Clue clue = own.mystery.clues[index];
    if (clue.source == ClueSource::tape) {
      game.stand_by(std::ranges::find(own.items, clue.place, &Item::number)->position);
      game.use();
      game.adjust("go vcr");
    }
    if (clue.source == ClueSource::mark)
      game.stand_by(place_of_mark({game.rules, game.state}, index));
    if (clue.source == ClueSource::record) game.adjust("go cabinet");
    if (clue.source == ClueSource::cctv) game.adjust("go computer");
    game.use(5s);
    game.ask(interaction_kind::page, "cctv");
    game.ask(interaction_kind::camera, std::to_string(clue.place));
    game.ask(interaction_kind::close);
    EXPECT_TRUE(own.mystery.clues[index].found) << clue.title;
  }
  game.adjust("go computer");
  game.use();
  game.ask(interaction_kind::page, "suspects");
  const View view = game.view();
  std::string text;
  for (const Line& line : find_kind(view.panels, panel_kind::suspects)->lines) {
    if (line.kind == line_kind::clue) text += line.text;
  }
  return text;
}

TEST(Possession, TheCluesCanAllBeHadAndLeaveThePossessedOneAndOneOther) {
  for (std::uint64_t seed = 0; seed < seeds_to_try(12); ++seed) {
    SCOPED_TRACE(seed);
    NightGame game(shipped_night_rules(), seed, {.night = 5, .sandbox = true});
    game.adjust("hour 5");
    game.own().agenda.clear();
    const std::string clues = gather_clues(game);
    for (std::uint32_t member = 0; member < cast_size; ++member) {
      const bool cleared =
          clues.find(game.rules.tuning.part<NightTuning>().cast.names[member]) != std::string::npos;
      const auto& order = game.own().mystery.order;
      EXPECT_NE(cleared, member == order[4] || member == order[5]);
    }
  }
}

TEST(Sanity, LowSanityRaisesPhantomsForThePlayerAlone) {
  for (const bool low : {false, true}) {
    NightGame game;
    game.adjust("go hopper");
    game.adjust(low ? "sanity 20" : "sanity 80");
    bool haunted = false;
    for (int second = 0; second < 30; ++second) {
      game.run(1s);
      haunted = haunted || find_entity(game.view(), phantom_entity) != nullptr;
      EXPECT_EQ(find_entity(game.view(std::nullopt), phantom_entity), nullptr);
    }
    EXPECT_EQ(haunted, low);
  }
}

// It presses whatever is offered, and the sandbox throws it about.
TEST(Monkey, NoOrderOfRequestsBreaksTheRules) {
  for (std::uint64_t seed = 0; seed < seeds_to_try(6); ++seed) {
    NightGame game(shipped_night_rules(), seed,
                   {.campaign = true, .safe_room = seed % 2 == 0, .sandbox = true});
    const std::vector<std::string> operations = sandbox_operations({game.rules, game.state});
    Random random = random_stream(seed, 7);
    for (int turn = 0; turn < 1500 && !has_ended(game.state.phase); ++turn) {
      const View view =
          game.view(random.below(2) == 0 ? std::optional(NightGame::seat) : std::nullopt);
      if (random.below(5) == 0) {
        game.own().sanity = 50;
        game.adjust(operations[random.below(operations.size())]);
      } else if (!view.interactions.empty()) {
        const Interaction& offer = view.interactions[random.below(view.interactions.size())];
        game.ask(offer.kind, offer.option);
      }
      game.player().input.use = random.below(2) == 0;
      game.player().input.forward = random.below(4) == 0 ? 1 : 0;
      game.run(Ticks(random.below(30)));
      const Body& body = game.player().body;
      ASSERT_FALSE(game.rules.solids.overlaps(body.position, game.rules.tuning.player,
                                              game.state.open_doors))
          << "seed " << seed << ", turn " << turn;
      ASSERT_LE(game.own().clock.hour, last_hour);
    }
  }
}

}  // namespace
}  // namespace nightshift::night_watch::THIS_FILE
