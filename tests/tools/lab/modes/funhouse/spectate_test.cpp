// Tests what spectators are shown of Funhouse. tests/e2e/spectate tests the programs themselves.
#include <gmock/gmock.h>

#include <thread>

#include "proto/protocol.pb.h"
#include "shared/modes/funhouse/kinds.hpp"
#include "shared/net/link.hpp"
#include "tests/support/running_server.hpp"
#include "tools/lab/spectate/expiring_cache.hpp"
#include "tools/lab/spectate/source.hpp"
#include "tools/lab/spectate/terminal/dashboard.hpp"

namespace nightshift::lab::spectate::THIS_FILE {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Briefing hall() {
  Briefing briefing{.mode = "funhouse", .player_gaze = {.angle = 0.2F, .lit_range = 6}};
  hex_grid::build(briefing.level);
  return briefing;
}

// A maze of one ring, whose only door leads north from the middle. The first player stands in the
// middle and faces it, and the second is in the cell beyond.
struct Maze : Footage, testing::Test {
  Maze() : Footage("maze", hall()) {
    last = Ticks(100);
    view.maze_doors.set(0);
    view.entities = {
        {.id = EntityId(1), .kind = "player", .state = "alive", .carrying = true},
        {.id = EntityId(2), .kind = "player", .state = "alive", .position = {0, 0, -4.6F}},
        {.kind = "lamp", .state = "burning", .progress = 1, .look = 1},
        {.kind = "contestant", .name = "Ann", .look = 1, .score = 2},
        {.kind = "contestant", .name = "Bo\x1b", .look = 2, .score = 1}};
  }

  View view_at(Ticks tick) override {
    view.tick = tick;
    return view;
  }
  Ticks tick_before(Ticks tick) const override { return tick - Ticks(1); }

  void swing_door(float progress) {
    view.entities.push_back({.id = door_entity(0), .kind = "door", .progress = progress});
  }

  std::vector<Shape> drawn(std::string_view kind) {
    Drawing drawing = sketch_of(*this, last).drawing;
    drawing.areas.insert(drawing.areas.end(), drawing.lines.begin(), drawing.lines.end());
    std::erase_if(drawing.areas, [&](const Shape& shape) { return shape.kind != kind; });
    return drawing.areas;
  }

  float reach_of(std::string_view kind) {
    return -std::ranges::min(drawn(kind).back().points, {}, [](glm::vec2 at) { return at.y; }).y;
  }

  std::string screen(int width = 100, int height = 24) {
    Grid grid(width, height);
    Legend legend;
    draw_dashboard(grid, *this, sketch_of(*this, last), std::nullopt, legend);
    return grid.as_text();
  }

  View view{.mind = Mind(),
            .stage = "seeking",
            .gauges = {{"rings", 1}, {"open_rings", 1}, {"round", 4}, {"rounds_to_win", 3}}};
};

TEST_F(Maze, IsDrawnInWholeHexagonsWithItsDoorsToldFromItsMirrors) {
  view.entities.clear();
  constexpr std::string_view plan = R"(
           _____
          /     \
    _____/       \_____
   /     \       /     \
  /       \_+++_/       \
  \       /     \       /
   \_____/       \_____/
   /     \       /     \
  /       \_____/       \
  \       /     \       /
   \_____/       \_____/
         \       /
          \_____/
)";
  EXPECT_THAT(screen(26, 15), HasSubstr(plan));
  EXPECT_THAT(screen(27, 16), HasSubstr(plan));
}

TEST_F(Maze, LightAndTheCamerasFrameStopAtAShutDoorAndPassAnOpenOne) {
  EXPECT_EQ(drawn(area_kind::lamplight).size(), 1U);
  EXPECT_NEAR(reach_of(area_kind::frame), hex_grid::apothem, 0.05);
  EXPECT_EQ(drawn(line_kind::leaf).size(), 0U);

  const auto sliver = [&] {
    const Points wedge = drawn(area_kind::lamplight).at(1).points;
    return glm::distance(wedge[0], wedge[1]);
  };
  swing_door(0.3F);
  EXPECT_THAT(sliver(), AllOf(testing::Gt(0.05), testing::Lt(0.2)));
  swing_door(1);
  EXPECT_GT(sliver(), 1);
  EXPECT_NEAR(reach_of(area_kind::lamplight), lamp_reach, 0.05);
  EXPECT_NEAR(reach_of(area_kind::frame), 6, 0.05);
  EXPECT_NEAR(reach_of(line_kind::leaf), hex_grid::apothem + hex_grid::leaf_width, 0.05);

  view.entities[0].carrying = false;
  view.entities[2].progress = 0;
  EXPECT_EQ(drawn(area_kind::frame).size() + drawn(area_kind::lamplight).size(), 0U);
}

TEST_F(Maze, TheFrameStopsAtTheHallsOuterWall) {
  view.entities[0].position = {0, 0, -10 * hex_grid::apothem};
  EXPECT_NEAR(reach_of(area_kind::frame), 11 * hex_grid::apothem, 0.05);
}

TEST_F(Maze, MarksARingThatIsClosingAndThenOneThatHasClosed) {
  view.gauges.push_back({"ring_closes", 7});
  EXPECT_EQ(drawn(area_kind::closing_cell).size(), 6U);
  EXPECT_THAT(screen(), HasSubstr("ring 1 in 7 s"));
  view.gauges = {{"rings", 1}, {"open_rings", 0}};
  EXPECT_EQ(drawn(area_kind::closed_cell).size(), 6U);
  EXPECT_EQ(drawn(line_kind::mirror).size(), 6U);
  EXPECT_THAT(screen(), HasSubstr("7 cells, 1 open"));
  view.gauges = {{"rings", 5}, {"open_rings", 1}};
  EXPECT_EQ(drawn(area_kind::closed_cell).size(), 12U) << "only the last to close is shown";
}

TEST_F(Maze, SoundsAreOnTheMapAndOnlyNewsIsInTheList) {
  for (const char* kind : {"footfall", "whine", "door_shoved", "flash", "door_eased", "lamp_died"})
    events.push_back({.tick = Ticks(90), .kind = kind, .entity = EntityId(1)});
  EXPECT_EQ(drawn(area_kind::ripple).size(), 5U);
  EXPECT_EQ(drawn(area_kind::flash).size(), 1U);
  std::vector<std::string> told;
  for (const Happening& event : sketch_of(*this, last).events) told.push_back(event.caption.text);
  EXPECT_THAT(told, ElementsAre("Player 1's lamp dies", "Player 1 fires the flash"));

  events.push_back({.tick = Ticks(95), .kind = "maze_opened"});
  EXPECT_EQ(drawn(area_kind::ripple).size(), 0U) << "they were in the last round's maze";
}

TEST_F(Maze, TellsTheScoreTheVerdictAndTheResultByName) {
  EXPECT_THAT(screen(), AllOf(HasSubstr("Ann against Bo?, 2-1"), HasSubstr("4, first to 3"),
                              HasSubstr("Apart     1 door"), HasSubstr("Ann: has a bulb"),
                              HasSubstr("Bo?: no bulb"), Not(HasSubstr("Sanity"))));
  view.panels = {{.kind = "verdict", .subject = EntityId(2), .lines = {{"photographed"}}}};
  EXPECT_THAT(screen(), HasSubstr("Bo? wins with a photograph"));
  view.phase = Phase::lost;
  EXPECT_EQ(read_out(briefing, view).status.text, "won by Bo?");
  view.entities[4].score = 2;
  EXPECT_EQ(read_out(briefing, view).status.text, "drawn");
}

TEST_F(Maze, TheScoreIsWholeInANarrowTerminal) {
  view.phase = Phase::won;
  view.entities[3].name = "Annabel the Unblinking";
  EXPECT_THAT(screen(80, 24), HasSubstr("Annabel the Unblinking against Bo?, 2-1"));
}

TEST_F(Maze, HasAScriptsDrawingBeforeGrinnyComes) {
  view.mind->thought.marks = {{.shape = Mark::Shape::line, .to = {1, 0, 1}}};
  EXPECT_EQ(drawn(line_kind::script_line).size(), 1U);
}

TEST_F(Maze, WithOnlyThePlayersViewsNoFarWallIsCalledAMirror) {
  view.gauges = {{"rings", 3}};
  EXPECT_EQ(drawn(line_kind::unknown_wall).size(), 0U);
  view.mind.reset();
  EXPECT_GT(drawn(line_kind::unknown_wall).size(), 40U);
  view.entities.erase(view.entities.begin() + 1);
  EXPECT_THAT(screen(), AllOf(HasSubstr("Grinny    unseen"), HasSubstr("Bo?: unseen"),
                              Not(HasSubstr("Apart"))));
}

TEST(Onlookers, AreToldEachSoundOnceAndWhereItWasMadeIfThatIsKnown) {
  const auto heard = [](std::string kind, int player) {
    return Event{.kind = std::move(kind), .hearers = hearers::player(EntityId(player))};
  };
  const Event made{.kind = "footfall", .entity = EntityId(1), .hearers = hearers::onlookers};
  EXPECT_THAT(
      for_onlookers(std::array{heard("footfall", 2), made, heard("tread", 1), heard("tread", 2)}),
      ElementsAre(made, heard("tread", 1)));
}

TEST_F(Maze, FitsAnySizeWhateverTheGaugesSay) {
  view.panels = {{.kind = "verdict", .lines = {{"later_cause"}}}};
  for (const int rings : {-4, 0, 3, 99}) {
    view.gauges = {{"rings", rings}, {"open_rings", 2}};
    for (int width = 1; width < 90; width += 11) {
      for (const int height : {1, 2, 3, 9, 24})
        ASSERT_EQ(std::ranges::count(screen(width, height), '\n'), height);
    }
  }
}

TEST(LiveMaze, WithOnlyThePlayersViewHidesGrinnyAndShowsWhereItsSoundsCameIn) {
  const RunningServer server;
  net::Link player(server.address);
  pb::ClientMessage request;
  pb::ServerMessage answer;
  const auto ask = [&] {
    request.set_id(request.id() + 1);
    player.send(request);
    while (player.receive(answer, test_patience) && answer.id() != request.id()) continue;
  };
  pb::Join& join = *request.mutable_join();
  join.set_mode("funhouse");
  join.set_name("Ann");
  join.set_seed(1);
  join.set_lockstep(true);
  join.mutable_spectating()->set_players_view(true);
  ask();

  const std::unique_ptr<Source> source = connect_to(server.address);
  const auto seen_to = [&](Ticks tick) -> Footage& {
    for (const auto deadline = Clock::now() + test_patience; Clock::now() < deadline;) {
      source->update();
      const std::shared_ptr<Footage> footage = source->receive("").footage;
      if (footage && footage->last >= tick) return *footage;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    throw std::runtime_error("it never happened");
  };
  Footage& footage = seen_to(Ticks(0));
  const Sketch start = sketch_of(footage, Ticks(0));
  EXPECT_EQ(start.readout.objectives, "Ann against Grinny, 0-0");
  EXPECT_EQ(find_kind(start.drawing.pins, entity_kind::grinny), nullptr);
  EXPECT_NE(find_kind(start.drawing.lines, line_kind::unknown_wall), nullptr);

  request.mutable_step()->set_ticks(600);
  while (footage.growing) {
    ask();
    seen_to(Ticks(answer.snapshot().tick()));
  }
  const auto wheeze = std::ranges::find(footage.events, event_kind::wheeze, &Event::kind);
  ASSERT_NE(wheeze, footage.events.end());
  EXPECT_EQ(wheeze->entity, EntityId::none);
  EXPECT_EQ(sketch_of(footage, footage.last).readout.verdict.text, "Grinny wins with a catch");
}

// The parameter is the spectators' delay, in ticks.
using LiveDuel = testing::TestWithParam<std::uint32_t>;

TEST_P(LiveDuel, EndsWithBothDuellistsThoughTheyLeaveAtOnce) {
  const RunningServer server;
  const std::unique_ptr<Source> source = connect_to(server.address);
  const auto until = [&](const std::function<bool()>& done) {
    for (const auto deadline = Clock::now() + test_patience; !done(); source->update()) {
      if (Clock::now() > deadline) throw std::runtime_error("it never happened");
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  };
  pb::ClientMessage request;
  pb::Join& join = *request.mutable_join();
  join.set_session("duel");
  join.set_mode("funhouse");
  join.mutable_choices()->set_opponent("player");
  join.set_max_ticks(30);
  join.mutable_spectating()->set_delay_ticks(GetParam());
  std::optional<net::Link> first(server.address);
  pb::ServerMessage answer;
  first->send(request);
  ASSERT_TRUE(first->receive(answer, test_patience) && answer.has_joined());
  const auto footage = [&] { return source->receive("duel").footage; };
  until([&] { return footage() != nullptr; });
  std::optional<net::Link> second(server.address);
  second->send(request);
  ASSERT_TRUE(second->receive(answer, test_patience) && answer.has_joined());
  while (first->receive(answer, test_patience) && !answer.has_result()) continue;

  first.reset();
  until([&] { return source->sessions().size() == 1 && source->sessions()[0].players == 1; });
  until([&] { return !footage()->growing; });
  // Each spectator's arrival brings a new snapshot.
  const std::unique_ptr<Source> latecomer = connect_to(server.address);
  until([&] {
    latecomer->update();
    return latecomer->receive("duel").footage != nullptr;
  });
  second.reset();
  until([&] { return source->sessions().empty(); });

  const Sketch end = sketch_of(*footage(), Ticks(30));
  EXPECT_EQ(end.tick, Ticks(30));
  EXPECT_EQ(std::ranges::count(end.drawing.pins, entity_kind::player, &Pin::kind), 2);
  EXPECT_THAT(end.readout.game.back().caption.text, HasSubstr("door"));
}

INSTANTIATE_TEST_SUITE_P(, LiveDuel, testing::Values(0, 40));

}  // namespace
}  // namespace nightshift::lab::spectate::THIS_FILE
