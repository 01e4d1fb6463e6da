// Tests Night Watch's tasks, items, doors and computer.
#include <gmock/gmock.h>

#include "server/modes/night_watch/rules/items.hpp"
#include "tests/support/night_game.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::night_watch::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

const Door& door_of(NightGame& game, DoorKind kind) {
  return *std::ranges::find(game.building().doors, kind, &Door::kind);
}

std::size_t face_door(NightGame& game, DoorKind kind) {
  const Door& door = door_of(game, kind);
  // From the side that is not behind the lock.
  const float side = game.building().is(door.rooms[0], room_kind::archive) ? -1.2F : 1.2F;
  const glm::vec3 feet = door.at + glm::vec3(door.front.x, 0, door.front.y) * side;
  game.adjust("start round");
  game.stand(feet, bearing(feet, door.at));
  return static_cast<std::size_t>(&door - game.building().doors.data());
}

void log_on(NightGame& game, std::string_view page) {
  game.adjust("go computer");
  game.use();
  game.ask(interaction_kind::page, std::string(page));
}

// Walks the building's ways as a player would, opening doors. False if it does not arrive.
bool walk_to(NightGame& game, glm::vec3 goal, float throttle = 1) {
  const Ways& ways = game.building().ways;
  const Waypoint last = ways.nearest(goal);
  Waypoint next = ways.nearest(game.player().body.position);
  for (Ticks spent(0); spent < 100s; ++spent) {
    const glm::vec3 feet = game.player().body.position;
    if (glm::distance(feet, goal) < 1.2F) {
      game.player().input.forward = 0;
      return true;
    }
    const bool there = flat_distance(feet, ways.place(next)) < 0.3F;
    if (there) next = ways.next(next, last);
    const Focus& focus = game.own().focus;
    const bool shut = focus.kind == Usable::door && !game.state.open_doors[focus.index] &&
                      focus.index != game.building().office_door;
    game.player().input = {.forward = throttle,
                           .yaw = bearing(feet, there && next == last ? goal : ways.place(next)),
                           .use = shut && !game.player().input.use};
    game.run(Ticks(1));
  }
  return false;
}

TEST(Tasks, FeedingNeedsFeedAndAnUnbrokenHold) {
  const sim::Rules rules =
      night_rules(R"(watch.night_1.schedule = [{at = "06:00", do = "feed", bay = 2}])");
  NightGame game(rules);
  game.adjust("go bay_2");
  EXPECT_EQ(game.view().self->prompt, "You need feed for Dolly Dewlap");
  EXPECT_EQ(game.view().objectives.front().label, "Get feed from the hopper");
  game.adjust("go hopper");
  game.use();
  game.adjust("go bay_2");
  game.use(3s);
  game.use(3s);
  EXPECT_EQ(game.own().ledger.done, 0);
  game.use(5s);
  EXPECT_EQ(game.own().ledger.done, 1);
  EXPECT_EQ(held(game.own(), ItemKind::feed)->uses, 2);
  EXPECT_EQ(game.view().objectives.front().kind, "return_to_office");
}

TEST(Tasks, TheGeneratorIsQuickWithAFuseAndSlowWithout) {
  NightGame game;
  game.adjust("go generator");
  game.adjust("fire feed");
  game.adjust("fire power_cut");
  EXPECT_EQ(game.view().objectives.front().kind, "repair");
  game.use(5s);
  EXPECT_FALSE(game.own().power);
  game.use(20s);
  EXPECT_TRUE(game.own().power);
  game.adjust("fire power_cut");
  game.adjust("give fuse");
  game.use(5s);
  EXPECT_TRUE(game.own().power);
  EXPECT_EQ(held(game.own(), ItemKind::fuse), nullptr);
}

TEST(Tasks, EveryPurchaseChoreAndWandererCanBeWalkedToAndDealtWith) {
  for (std::uint64_t seed = 0; seed < seeds_to_try(4); ++seed) {
    SCOPED_TRACE(seed);
    NightGame game(quiet_night_rules(), seed);
    log_on(game, panel_kind::shop);
    game.ask(interaction_kind::buy, "0");
    game.ask(interaction_kind::close);
    game.adjust("fire chore");
    game.adjust("fire wander");
    game.adjust("start round");
    const auto visit = [&](glm::vec3 thing, Ticks hold) {
      ASSERT_TRUE(walk_to(game, thing));
      game.stand_by(thing);
      game.use(hold);
    };
    visit(game.own().items.back().position, Ticks(1));
    EXPECT_NE(held(game.own(), ItemKind::fuse), nullptr);
    visit(game.own().tasks[0].position, 5s);
    const std::uint32_t member = game.own().tasks[1].subject;
    visit(game.own().cast[member].body.position, Ticks(1));
    ASSERT_TRUE(walk_to(game, game.building().bays[member].at, 0.8F));
    game.run(15s);
    EXPECT_EQ(game.own().ledger.done, 2);
    EXPECT_EQ(game.own().cast[member].habit, Habit::home);
  }
}

TEST(Tasks, AChoreGivesOnlyItsFloorUntilItIsFound) {
  NightGame game;
  game.adjust("start round");
  game.adjust("fire chore");
  game.own().tasks[0].position = game.building().key_hook.at;
  game.own().tasks[0].status = Status::unfound;
  EXPECT_EQ(game.view().objectives.front(),
            (Objective{"chore", 0, 1, "Find the fault upstairs", {}, "", {.storey = 1}}));
  game.stand_by(game.building().key_hook.at);
  EXPECT_EQ(game.view().objectives.front().target, chore_entity(0));
}

TEST(Items, TwoCanBeHeldAndAnyDroppedAndTakenAgain) {
  NightGame game;
  game.adjust("start round");
  for (const char* item : {"fuse", "battery", "tonic"}) game.adjust(std::string("give ") + item);
  EXPECT_EQ(held(game.own(), ItemKind::tonic), nullptr);
  game.use();
  EXPECT_EQ(game.view().self->prompt, "Drop something to take the nerve tonic");
  game.player().input.pitch = -1.4F;
  game.own().batteries[0].charge = 0.1F;
  game.ask(interaction_kind::apply, "2");
  EXPECT_GT(game.own().batteries[0].charge, 0.99F);
  game.use();
  game.adjust("sanity 40");
  game.ask(interaction_kind::apply, "2");
  EXPECT_EQ(game.own().sanity, 70);
  game.ask(interaction_kind::drop, "1");
  EXPECT_EQ(held(game.own(), ItemKind::fuse), nullptr);
  game.use();
  EXPECT_NE(held(game.own(), ItemKind::fuse), nullptr);
}

TEST(Doors, APoweredOneOpensByItselfOrElseIsCranked) {
  NightGame lit;
  EXPECT_TRUE(lit.state.open_doors[face_door(lit, DoorKind::powered)]);

  NightGame dark;
  dark.adjust("fire power_cut");
  const std::size_t door = face_door(dark, DoorKind::powered);
  dark.use(1s);
  EXPECT_FALSE(dark.state.open_doors[door]);
  dark.use(4s);
  EXPECT_TRUE(dark.state.open_doors[door]);
}

TEST(Doors, TheArchiveNeedsItsKeyOnce) {
  NightGame game;
  const std::size_t door = face_door(game, DoorKind::archive);
  game.use();
  EXPECT_FALSE(game.state.open_doors[door]);
  game.adjust("give archive_key");
  game.use();
  EXPECT_TRUE(game.state.open_doors[door]);
  game.adjust("start hand_over");
  face_door(game, DoorKind::archive);
  game.use();
  EXPECT_TRUE(game.state.open_doors[door]);
}

TEST(Computer, ItSellsOnlyWhatCanBePaidFor) {
  NightGame game;
  log_on(game, panel_kind::shop);
  game.ask(interaction_kind::buy, "0");
  game.ask(interaction_kind::buy, "0");
  EXPECT_EQ(game.own().money, 8);
  EXPECT_EQ(std::ranges::count(game.own().items, ItemKind::fuse, &Item::kind), 1);
  EXPECT_THAT(game.own().pager.back().text,
              HasSubstr(game.building().rooms[game.own().items.back().room].name));
}

TEST(Computer, ACameraShowsAFarRoomWhileThereIsPower) {
  NightGame game;
  log_on(game, panel_kind::cctv);
  const auto& cameras = game.building().cameras;
  const auto by_the_bays = std::ranges::min_element(cameras, {}, [&](const Site& one) {
    return glm::distance(one.at, game.building().bays[0].at);
  });
  EXPECT_EQ(find_entity(game.view(), member_entity(0)), nullptr);
  game.ask(interaction_kind::camera, std::to_string(by_the_bays - cameras.begin()));
  EXPECT_NE(find_entity(game.view(), member_entity(0)), nullptr);
  game.adjust("fire power_cut");
  EXPECT_EQ(find_entity(game.view(), camera_entity), nullptr);
  EXPECT_EQ(find_entity(game.view(), member_entity(0)), nullptr);
}

TEST(Computer, AKeyHeldAsAScreenClosesDoesNothingUntilItIsReleased) {
  NightGame game;
  log_on(game, panel_kind::mail);
  game.player().input.use = true;
  game.ask(interaction_kind::close);
  game.run(1s);
  EXPECT_EQ(game.view().screen, "");
  game.player().input.use = false;
  game.run(Ticks(1));
  game.use();
  EXPECT_EQ(game.view().screen, "computer");
}

}  // namespace
}  // namespace nightshift::night_watch::THIS_FILE
