// Tests who hears which sound cues in Funhouse.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/modes/funhouse/scene/maze_scene.hpp"
#include "client/modes/funhouse/sounds.hpp"
#include "shared/modes/funhouse/kinds.hpp"
#include "tests/client/scene/scene_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::ElementsAre;

constexpr EntityId lamp_id{20};
constexpr std::uint32_t for_player = hearers::player(SceneDriver::player_id);
constexpr std::uint32_t for_rival = hearers::player(SceneDriver::partner_id);

// A replay of a duel, through the eyes of a player in the middle cell.
struct Duel : SceneDriver {
  Duel() {
    briefing.mode = funhouse_name;
    briefing.level = {};
    hex_grid::build(briefing.level);
    frame_state.view.self.reset();
    frame_state.view.stage = stage_kind::seeking;
    viewpoint.follow = player_id;
    player().position = {0, 0, 0};
    grinny().position = hex_grid::cells()[9].centre;
    add_partner().position = hex_grid::cells()[12].centre;
    const auto owner = static_cast<std::uint32_t>(player_id);
    frame_state.view.entities.push_back(
        {.id = lamp_id, .kind = "lamp", .state = "burning", .progress = 1, .look = owner});
    frame();
  }

  Entity& rival() { return frame_state.view.entities[2]; }

  void tell(std::uint32_t hearers, std::string_view kind, EntityId entity,
            glm::vec3 position = {0, 0, 0}, Loudness grade = Loudness::here) {
    happen(kind, entity, position);
    for (Event* event : {&frame_state.fresh.back(), &frame_state.recent.back()}) {
      event->hearers = hearers;
      event->count = static_cast<std::uint32_t>(grade);
    }
  }

  // As a spectator is sent it: once exactly, and once as the player hears it.
  void rival_steps() {
    tell(for_rival | hearers::onlookers, event_kind::footfall, partner_id, rival().position);
    tell(for_player, event_kind::footfall, EntityId::none, {2.3F, 0, 0}, Loudness::next_door);
    frame();
  }

  EntityId open(std::size_t door) {
    const hex_grid::Doorway& doorway = hex_grid::doorways()[door];
    frame_state.view.entities.push_back({.id = door_entity(door),
                                         .kind = "door",
                                         .state = "eased",
                                         .position = doorway.sill,
                                         .yaw = doorway.yaw,
                                         .progress = 0.2F});
    return door_entity(door);
  }
};

TEST(MazeCues, AGrowlFromFarOffIsGradedLikeAnyOtherSound) {
  Duel duel;
  duel.tell(for_player, event_kind::growl, EntityId::none, {2.3F, 0, 0}, Loudness::far);
  duel.frame();
  ASSERT_EQ(duel.count(audio::maze_sound("growled_call")), 1);
  EXPECT_EQ(duel.first(audio::maze_sound("growled_call"))->grade, Loudness::far);
}

TEST(MazeCues, ThroughAPlayersEyesASoundComesOnceFromItsDoorWithItsGrade) {
  Duel duel;
  duel.rival_steps();
  ASSERT_EQ(duel.count(audio::maze_sound("footfall")), 1);
  const scene::Cue& heard = *duel.first(audio::maze_sound("footfall"));
  EXPECT_EQ(heard.grade, Loudness::next_door);
  EXPECT_EQ(heard.position, glm::vec3(2.3F, 1.6F, 0));
}

TEST(MazeCues, ItsMakerHasItInTheirHeadAndAnOnlookerWhereItIs) {
  Duel maker;
  maker.viewpoint.follow = SceneDriver::partner_id;
  maker.rival_steps();
  ASSERT_EQ(maker.count(audio::maze_sound("footfall")), 1);
  EXPECT_FALSE(maker.first(audio::maze_sound("footfall"))->position);

  Duel onlooker;
  onlooker.viewpoint.mode = scene::CameraMode::overhead;
  onlooker.rival_steps();
  ASSERT_EQ(onlooker.count(audio::maze_sound("footfall")), 1);
  EXPECT_EQ(onlooker.first(audio::maze_sound("footfall"))->position, onlooker.rival().position);
  EXPECT_FALSE(onlooker.first(audio::maze_sound("footfall"))->grade);
}

TEST(MazeCues, AGradeThatIsNotKnownIsFar) {
  Duel duel;
  duel.tell(0, event_kind::tread, EntityId::none, {1, 0, 0}, static_cast<Loudness>(200));
  EXPECT_EQ(duel.frame().cues.at(0).grade, Loudness::far);
}

TEST(MazeCues, FiguresThatMoveMakeNoSoundOfTheirOwn) {
  Duel duel;
  duel.run(2, [&](const scene::Scene& /*scene*/) {
    duel.rival().position.x += 0.04F;
    duel.grinny().position.z += 0.04F;
    duel.player().light = !duel.player().light;
  });
  std::erase_if(duel.cues,
                [](const scene::Cue& cue) { return cue.kind == audio::shared_sound("glitch"); });
  EXPECT_TRUE(duel.cues.empty());
}

TEST(MazeCues, APlayerTiptoesUnlessTheGameSaysThatTheyAreHeard) {
  Duel duel;
  duel.velocity = {0, 0, -1.7F};
  duel.run(1);
  EXPECT_EQ(duel.count(audio::maze_sound("tiptoe")), 1);
  for (int step = 0; step < 4; ++step) {
    duel.tell(for_player, event_kind::footfall, SceneDriver::player_id);
    duel.run(0.5);
  }
  EXPECT_EQ(duel.count(audio::maze_sound("tiptoe")), 1);
  EXPECT_EQ(duel.count(audio::maze_sound("footfall")), 4);
}

TEST(MazeCues, OnlyTheDoorsThatTheirLampLightsCanCreak) {
  Duel duel;
  const EntityId own = duel.open(hex_grid::cells()[0].sides[0].door);
  const EntityId distant = duel.open(hex_grid::cells()[30].sides[0].door);
  EXPECT_THAT(scene::maze_ambience(duel.frame()).doors, ElementsAre(own));
  EXPECT_EQ(scene::maze_ambience(duel.scene).lamp, lamp_id);
  std::ranges::find(duel.frame_state.view.entities, lamp_id, &Entity::id)->progress = 0;
  EXPECT_THAT(scene::maze_ambience(duel.frame()).doors, ElementsAre());
  duel.viewpoint.mode = scene::CameraMode::overhead;
  EXPECT_THAT(scene::maze_ambience(duel.frame()).doors, ElementsAre(own, distant));
}

TEST(MazeCues, AVerdictSoundsAsItFallsOnTheViewer) {
  for (const auto& [winner, cue] :
       {std::pair(SceneDriver::player_id, audio::maze_sound("round_won")),
        std::pair(SceneDriver::partner_id, audio::maze_sound("round_lost")),
        std::pair(SceneDriver::grinny_id, audio::maze_sound("round_lost")),
        std::pair(EntityId::none, audio::maze_sound("round_drawn"))}) {
    Duel duel;
    duel.frame_state.view.stage = stage_kind::verdict;
    duel.tell(0, event_kind::verdict, winner);
    EXPECT_EQ(duel.frame().mood, scene::Mood::verdict);
    EXPECT_EQ(duel.count(cue), 1);
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
