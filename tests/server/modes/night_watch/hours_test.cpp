// Tests the hour cycle, the schedule, and the ways that a night ends.
#include <gmock/gmock.h>

#include "server/sim/state_hash.hpp"
#include "tests/support/night_game.hpp"

namespace nightshift::night_watch::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

// Faces the office door from inside, opens it and walks through.
void walk_out(NightGame& game) {
  const Door& door = game.building().doors[game.building().office_door];
  const Site& threshold = game.building().threshold;
  game.stand(door.at + (door.at - threshold.at) * 0.7F, threshold.yaw);
  game.use();
  game.player().input.forward = 1;
  game.run(36 * Ticks(1));
  game.player().input.forward = 0;
}

void finish_night(NightGame& game) {
  game.adjust("hour 9");
  game.ask(interaction_kind::proceed);
}

TEST(Hours, TheTimerStandsInTheOfficeAndStartsAtItsDoorWhichShuts) {
  NightGame game;
  game.run(5s);
  EXPECT_EQ(reading_of(game.view(), gauge_kind::time_left), 600);
  walk_out(game);
  game.run(5s);
  EXPECT_EQ(game.view().stage, "round");
  EXPECT_EQ(reading_of(game.view(), gauge_kind::time_left), 595);
  EXPECT_EQ(reading_of(game.view(), gauge_kind::clock), 6 * 3600 + 5);
  EXPECT_FALSE(game.state.open_doors[game.building().office_door]);
}

TEST(Hours, TheOfficeDoorAsksFirstAndUnfinishedWorkCounts) {
  NightGame game;
  game.adjust("go office_door");
  game.adjust("fire wind");
  const int standing = game.own().standing;
  game.use();
  ASSERT_EQ(game.view().screen, "confirm");
  game.ask(interaction_kind::shelter);
  game.ask(interaction_kind::close);
  EXPECT_EQ(game.view().stage, "round");
  game.use();
  game.ask(interaction_kind::confirm);
  EXPECT_EQ(game.view().stage, "office");
  EXPECT_EQ(game.own().clock.hour, 7);
  EXPECT_EQ(game.own().standing, standing - game.rules.tuning.part<NightTuning>().standing.undone);
  EXPECT_EQ(game.own().room, game.building().office.room);
  EXPECT_EQ(game.own().batteries[0].charge, 1);
}

TEST(Hours, AHandOverIsSanityThenTheHourThenItsEventsAndWorkNotYetSetStillCounts) {
  const sim::Rules rules = night_rules(R"(watch.night_1.schedule = [
    {at = "06:05", do = "feed"}, {at = "06:06", do = "page", text = "dropped"},
    {at = "07:00", do = "page", text = "seven"}])");
  NightGame game(rules);
  game.adjust("start hand_over");
  EXPECT_THAT(game.told({"sanity_settled", "hour_changed", "heart_rolled", "paged"}),
              ElementsAre("sanity_settled", "hour_changed", "paged"));
  EXPECT_EQ(game.own().pager.back().text, "seven");
  EXPECT_EQ(game.own().ledger.undone, 1);
}

TEST(Hours, AnEventComesOnItsSecond) {
  const sim::Rules rules =
      night_rules(R"(watch.night_1.schedule = [{at = "06:00:07", do = "power_cut"}])");
  NightGame game(rules);
  game.run(10s);
  game.adjust("start round");
  game.run(7s - Ticks(2));
  EXPECT_TRUE(game.own().power);
  game.run(Ticks(1));
  EXPECT_FALSE(game.own().power);
}

TEST(Hours, ARageStopsTheWorkAndLocksTheBaysOnlyOnceThePlayerIsOut) {
  const sim::Rules rules =
      night_rules(R"(watch.night_1.schedule = [{at = "06:00", do = "wind", bay = 1}])");
  NightGame game(rules);
  game.adjust("give winding_key");
  game.adjust("go bay_1");
  game.adjust("start rage");
  game.use(10s);
  EXPECT_EQ(game.view().stage, "rage");
  EXPECT_EQ(game.own().tasks[0].status, Status::open);
  EXPECT_FALSE(game.own().doors.bays_locked);

  const Door& door = *std::ranges::find_if(
      game.building().doors, [&](const Door& one) { return one.joins(game.own().room); });
  const glm::vec2 out = heading(game.building().bays[0].yaw);
  game.stand(door.at - glm::vec3(out.x, 0, out.y));
  game.stand(door.at + glm::vec3(out.x, 0, out.y) * 0.1F);
  EXPECT_FALSE(game.own().doors.bays_locked) << "in the doorway";
  game.stand(door.at + glm::vec3(out.x, 0, out.y));
  EXPECT_TRUE(game.own().doors.bays_locked);
  EXPECT_TRUE((game.state.open_doors & game.building().bay_doors).none());

  game.adjust("go office_door");
  game.use();
  EXPECT_EQ(game.view().stage, "office");
  EXPECT_FALSE(game.own().doors.bays_locked);
}

TEST(Hours, ACaptureIsTheDeathThenSanityTheHourAndSixRollsWithNoTimeInTheOffice) {
  NightGame game;
  game.adjust("give fuse");
  game.adjust("go hopper");
  game.adjust("fire chase");
  game.run(3s);
  const glm::vec3 place = game.player().body.position;
  game.state.grinny.body.position = place + glm::vec3(0.8F, 0, 0);
  game.run(2s);
  ASSERT_EQ(game.state.phase, Phase::caught);
  for (int tick = 0; tick < 240; ++tick) {
    game.run(Ticks(1));
    ASSERT_EQ(game.view().stage, "round");
  }
  std::vector<std::string> order{"caught", "sanity_settled", "hour_changed"};
  order.insert(order.end(), cast_size, "heart_rolled");
  EXPECT_EQ(game.told({"caught", "sanity_settled", "hour_changed", "heart_rolled"}), order);
  EXPECT_EQ(game.state.phase, Phase::playing);
  EXPECT_EQ(game.own().clock.hour, 7);
  EXPECT_LT(game.own().sanity, 80);
  EXPECT_THAT(game.own().pager.back().text, HasSubstr("An hour is gone"));
  EXPECT_EQ(game.player().body.position, game.building().threshold.at);
  EXPECT_EQ(game.own().items.back().position, place) << "what was held lies where it happened";
}

TEST(Hours, TheSafeRoomSheltersWhileTheTimerRuns) {
  NightGame game(quiet_night_rules(), 0, {.safe_room = true, .sandbox = true});
  game.adjust("go office_door");
  game.adjust("fire chase");
  game.use();
  game.ask(interaction_kind::shelter);
  game.run(3s);
  game.state.grinny.body.position = game.player().body.position + glm::vec3(0.8F, 0, 0);
  game.run(5s);
  EXPECT_EQ(game.state.phase, Phase::playing);
  EXPECT_EQ(game.view().stage, "round");
  EXPECT_GT(game.own().clock.elapsed, 8s);
}

TEST(Nights, OneIsWonAtNineWithStandingAndLostWithout) {
  NightGame kept;
  kept.adjust("hour 9");
  EXPECT_EQ(kept.view().screen, "report");
  kept.ask(interaction_kind::proceed);
  EXPECT_EQ(kept.state.phase, Phase::won);

  NightGame sacked;
  sacked.adjust("standing 0");
  finish_night(sacked);
  EXPECT_EQ(sacked.state.phase, Phase::lost);
  EXPECT_EQ(sacked.own().ending, Ending::dismissed);
}

TEST(Nights, OneIsLostAtOnceWithNoSanityAndItsEndingNamesNobody) {
  const sim::Rules rules = night_rules("watch.ending.broken.text = 'It was {possessed}.'");
  NightGame game(rules);
  game.adjust("sanity 0");
  EXPECT_EQ(game.state.phase, Phase::lost);
  EXPECT_EQ(find_kind(game.view().panels, panel_kind::notice)->lines[0].text,
            "It was one of them.");
}

TEST(Nights, MoneyDeathsAndCluesCarryOverButStandingStartsAfresh) {
  NightGame game(shipped_night_rules(), 0, {.campaign = true, .sandbox = true});
  game.adjust("hour 7");
  game.adjust("stop Snaps");
  game.adjust("money 100");
  game.adjust("standing 100");
  game.adjust("sanity 60");
  finish_night(game);
  EXPECT_EQ(reading_of(game.view(), gauge_kind::night), 2);
  EXPECT_GT(game.own().money, 100);
  EXPECT_FALSE(game.own().cast[3].lives());
  EXPECT_EQ(game.own().mystery.clues.front().source, ClueSource::tape);
  EXPECT_LT(game.own().sanity, 90);
  EXPECT_EQ(game.own().standing, game.rules.tuning.part<NightTuning>().standing.start);
}

TEST(Nights, TheUsualChoicesAreTheSameAsNone) {
  const sim::Rules& rules = shipped_night_rules();
  sim::State plain = sim::start(rules, 5);
  sim::apply(rules, plain, sim::command::Join{sim::Seat{0}});
  sim::State chosen = plain;
  sim::apply(rules, chosen, sim::command::Begin{{.candid = true}});
  EXPECT_EQ(sim::state_hash(chosen), sim::state_hash(plain));
  EXPECT_EQ(chosen.pending_events, plain.pending_events);
}

TEST(Nights, TheSandboxDoesNothingUnlessGranted) {
  NightGame game(quiet_night_rules(), 0, {});
  game.adjust("money 100");
  game.ask(interaction_kind::sandbox);
  EXPECT_NE(game.own().money, 100);
  EXPECT_EQ(game.view().screen, "");
}

}  // namespace
}  // namespace nightshift::night_watch::THIS_FILE
