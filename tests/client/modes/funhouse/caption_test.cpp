// Tests Funhouse's captions, for players who cannot hear.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/modes/funhouse/scene/maze_scene.hpp"
#include "client/modes/funhouse/sounds.hpp"
#include "client/modes/funhouse/ui/funhouse_ui.hpp"
#include "client/modes/funhouse/ui/hinges.hpp"
#include "client/ui/captions.hpp"
#include "client/ui/settings.hpp"
#include "client/ui/subtitles.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using testing::ElementsAre;

constexpr glm::vec3 left{-2.3F, 1.6F, 0};

scene::Scene in_the_maze(std::vector<scene::Cue> cues = {}) {
  return {.room = true,
          .ambience = {.hushed = true, .mode_part = scene::MazeAmbience{}},
          .cues = std::move(cues)};
}

std::vector<std::string> captions_of(const scene::Scene& scene) {
  Captions captions;
  captions.hear(scene);
  return captions.lines();
}

TEST(MazeCaptions, SayWhatWhichSideAndHowNearByTheGrade) {
  const auto tread = [](Loudness grade) {
    return captions_of(
        in_the_maze({{.kind = audio::maze_sound("tread"), .position = left, .grade = grade}}));
  };
  EXPECT_THAT(tread(Loudness::here), ElementsAre("◀ [heavy steps, left, IN HERE]"));
  EXPECT_THAT(tread(Loudness::clear), ElementsAre("◀ [heavy steps, left, through a doorway]"));
  EXPECT_THAT(tread(Loudness::next_door), ElementsAre("◀ [heavy steps, left, next door]"));
  EXPECT_THAT(tread(Loudness::far), ElementsAre("◀ [heavy steps, left, far]"));
}

TEST(MazeCaptions, NameEverySoundThatCarriesButNeverMoreThanThree) {
  std::vector<scene::Cue> all;
  using audio::maze_sound;
  for (const audio::SoundId kind :
       {maze_sound("footfall"), maze_sound("whine"), maze_sound("panting"),
        maze_sound("door_shoved"), maze_sound("door_slapped"), maze_sound("lamp_died"),
        maze_sound("flash"), maze_sound("tread"), maze_sound("wheezing"), maze_sound("lullaby")}) {
    all.push_back({.kind = kind, .position = left, .grade = Loudness::far});
    EXPECT_EQ(captions_of(in_the_maze({all.back(), all.back()})).size(), 1U) << kind->name;
  }
  EXPECT_EQ(captions_of(in_the_maze(all)).size(), 3U);
}

TEST(MazeCaptions, LeaveOutThePlayersOwnSoundsAndTheTapes) {
  EXPECT_THAT(captions_of(in_the_maze({{audio::maze_sound("whine")},
                                       {audio::maze_sound("footfall")},
                                       {audio::maze_sound("door_shoved"), left},
                                       {audio::maze_sound("door_slapped"), left},
                                       {audio::shared_sound("glitch")}})),
              ElementsAre());
}

TEST(MazeCaptions, TellOfADoorThatIsEasedBehindThePlayer) {
  scene::Scene scene = in_the_maze();
  scene.entities = {
      {.id = door_entity(0), .kind = "door", .state = "eased", .position = {0, 0, 2}}};
  const auto swing = [&](float by) {
    Captions captions;
    HingeCaptions hinges;
    captions.hear(scene, hinges.notice(scene));
    scene.entities[0].progress += by;
    captions.hear(scene, hinges.notice(scene));
    return captions.lines();
  };
  EXPECT_THAT(swing(0.01F), ElementsAre());
  scene.ambience.mode_part =
      scene::MazeAmbience{scene::maze_ambience(scene).lamp, {door_entity(0)}};
  EXPECT_THAT(swing(0.01F), ElementsAre("▼ [a hinge creaks, behind, IN HERE] ▼"));
  EXPECT_THAT(swing(0), ElementsAre());
  scene.camera.yaw = pi;
  EXPECT_THAT(swing(0.01F), ElementsAre());
}

TEST(MazeSubtitles, TellOfGrinnysComingAndOfThePlayersOwnEmptyCamera) {
  const Entity player{.id = EntityId{1}, .kind = "player", .state = "alive"};
  const auto lines = [&](std::string_view kind, EntityId entity) {
    const client::FrameState frame_state{.recent = {{.kind = std::string(kind), .entity = entity}}};
    return subtitles(frame_state, &player, Style(Settings()), funhouse_ui.news).size();
  };
  EXPECT_EQ(lines(event_kind::grinny_came, EntityId::none), 1U);
  EXPECT_EQ(lines(event_kind::dry_click, player.id), 1U);
  EXPECT_EQ(lines(event_kind::dry_click, EntityId{3}), 0U);
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
