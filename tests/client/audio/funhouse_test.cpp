// Tests what a player hears in Funhouse, measured on the real mix.
#include <gtest/gtest.h>

#include <array>

#include "client/modes/funhouse/scene/maze_scene.hpp"
#include "client/modes/funhouse/sounds.hpp"
#include "shared/modes/funhouse/kinds.hpp"
#include "tests/client/audio/mix_recorder.hpp"

namespace nightshift::audio::THIS_FILE {
namespace {

constexpr SoundOptions everything{.master = 1};
constexpr SoundOptions only_effects{.master = 1, .music = 0, .ambience = 0};
constexpr SoundOptions only_ambience{.master = 1, .music = 0, .effects = 0};

constexpr EntityId lamp_id{20};
constexpr EntityId door_id{21};
constexpr glm::vec3 ahead{0, 1.6F, -2.3F};
constexpr glm::vec3 behind{0, 1.6F, 2.3F};
constexpr glm::vec3 left{-2.3F, 1.6F, 0};
constexpr glm::vec3 right{2.3F, 1.6F, 0};
constexpr std::array grades{Loudness::here, Loudness::clear, Loudness::next_door, Loudness::far};
constexpr std::array carried{maze_sound("footfall"),     maze_sound("whine"),
                             maze_sound("panting"),      maze_sound("door_shoved"),
                             maze_sound("door_slapped"), maze_sound("lamp_died"),
                             maze_sound("flash"),        maze_sound("tread"),
                             maze_sound("wheezing"),     maze_sound("lullaby")};

// In the middle of a cell, under a lamp that burns.
struct Cell : MixRecorder {
  explicit Cell(const SoundOptions& volumes)
      : MixRecorder(volumes, funhouse_name,
                    {.hushed = true, .mode_part = scene::MazeAmbience{.lamp = lamp_id}}) {
    scene.entities = {{.id = lamp_id, .kind = "lamp", .state = "burning", .progress = 1}};
    record(0.14F);
  }

  Entity& lamp() { return scene.entities.front(); }

  // Ends the last sound.
  void cut() {
    scene.cut = true;
    record(0.2F);
  }

  Recording hear(const scene::Cue& cue, float seconds = 0.6F) {
    scene.cues = {cue};
    return record(seconds);
  }
};

Recording hear(SoundId kind, glm::vec3 position, Loudness grade) {
  Cell cell(only_effects);
  return cell.hear({.kind = kind, .position = position, .grade = grade});
}

TEST(Grades, EachIsQuieterThanTheLastAndAShutDoorMuffles) {
  for (const SoundId kind : {maze_sound("whine"), maze_sound("tread")}) {
    SCOPED_TRACE(kind->name);
    std::array<float, grades.size()> levels{};
    std::array<float, grades.size()> trebles{};
    for (std::size_t i = 0; i < grades.size(); ++i) {
      const Recording heard = hear(kind, ahead, grades[i]);
      levels[i] = level(heard);
      trebles[i] = level(above(heard, 4000)) - levels[i];
    }
    for (std::size_t i = 1; i < grades.size(); ++i) EXPECT_LT(levels[i], levels[i - 1] - 4);
    EXPECT_LT(trebles[2], trebles[1] - 2);
  }
}

TEST(Grades, TakeThePlaceOfDistanceAndWalls) {
  const float near = level(hear(maze_sound("tread"), {0, 1.6F, -0.5F}, Loudness::next_door));
  Cell cell(only_effects);
  cell.soundscape().load({.blocks = {{.kind = "wall", .at = {0, 0, -2}, .size = {9, 4, 0.2F}}},
                          .rooms = {{.low = {-4, 0, -2}, .high = {4, 4, 2}},
                                    {.low = {-4, 0, -12}, .high = {4, 4, -2}}}},
                         funhouse_name);
  const scene::Cue walled{
      .kind = maze_sound("tread"), .position = {{0, 1.6F, -10}}, .grade = Loudness::next_door};
  EXPECT_NEAR(level(cell.hear(walled)), near, 0.5);
}

TEST(Grades, LeaveTheSideAndTheBackToBeTold) {
  for (const SoundId kind : {maze_sound("whine"), maze_sound("wheezing"), maze_sound("lullaby")}) {
    SCOPED_TRACE(kind->name);
    constexpr Loudness grade = Loudness::next_door;
    EXPECT_GT(leftness(hear(kind, left, grade)), 6);
    EXPECT_LT(leftness(hear(kind, right, grade)), -6);
    const Recording front = hear(kind, ahead, grade);
    const Recording back = hear(kind, behind, grade);
    EXPECT_LT(level(above(back, 4000)), level(above(front, 4000)) - 4);
    EXPECT_NEAR(level(back), level(front), 5);
  }
}

TEST(MazeAudio, TheFaintestSoundsStandOutOfItAtTheHeightOfFear) {
  Cell cell(everything);
  cell.scene.mood = scene::Mood::hunted;
  cell.scene.wear.threat = 1;
  cell.record(1);
  // The heart lies below this.
  const float bed = level(above(cell.record(1), 500));
  for (const SoundId kind : carried) {
    cell.cut();
    const scene::Cue faintest{.kind = kind, .position = left, .grade = Loudness::far};
    EXPECT_GT(level(above(cell.hear(faintest, 0.4F), 500)), bed + 3) << kind->name;
  }
}

TEST(MazeAudio, IsAllButSilentUntilTheHeartBeats) {
  Cell cell(everything);
  const float calm = level(cell.record(2));
  EXPECT_LT(calm, -48);
  EXPECT_GT(calm, -62);
  cell.scene.wear.threat = 1;
  cell.record(1);
  EXPECT_GT(level(cell.record(2)), calm + 8);
}

TEST(MazeAudio, GrinnyIsHeardOnlyByItsCues) {
  Cell cell(only_effects);
  cell.scene.entities.push_back({.kind = "grinny", .state = "stalking", .position = {0, 0, -3}});
  EXPECT_LT(level(cell.record(1)), silence);
}

TEST(MazeAudio, EveryCueOfItsOwnIsHeardOverIt) {
  Cell cell(everything);
  const float bed = level(cell.record(0.3F));
  std::vector<SoundId> kinds{maze_sound("tiptoe"), maze_sound("round_won"),
                             maze_sound("round_lost"), maze_sound("round_drawn")};
  for (const Sound& sound : table::maze_sounds) {
    if (!sound.trigger.event.empty()) kinds.push_back(&sound);
  }
  std::erase(kinds, maze_sound("whine"));  // the player's own is part of the quiet
  for (const SoundId kind : kinds) {
    cell.cut();
    EXPECT_GT(level(cell.hear({kind}, 0.3F)), bed + 2) << kind->name;
  }
}

TEST(MazeAudio, APlayersOwnCameraIsFainterThanARivalsNextDoorAndOnlyItPrints) {
  EXPECT_LT(level(Cell(only_effects).hear({maze_sound("whine")})),
            level(hear(maze_sound("whine"), ahead, Loudness::next_door)) - 6);
  const auto after = [](const scene::Cue& flash) {
    Cell cell(only_effects);
    cell.hear(flash, 0.9F);
    return level(cell.record(0.4F));
  };
  EXPECT_GT(after({maze_sound("flash")}),
            after({.kind = maze_sound("flash"), .position = ahead, .grade = Loudness::here}) + 10);
}

TEST(MazeAudio, ALampBuzzesWhileItBurnsAndSputtersAsItDies) {
  Cell room(only_ambience);
  const float burning = level(room.record(1));
  room.lamp().progress = 0;
  room.record(0.5F);
  EXPECT_LT(level(room.record(1)), burning - 2);

  room.options = only_effects;
  room.lamp().progress = 0.4F;
  room.record(1);
  EXPECT_LT(level(room.record(0.5F)), silence);
  room.lamp().state = entity_state::dying;
  EXPECT_GT(level(room.record(0.5F)), -55);
}

TEST(MazeAudio, ADoorCreaksOnlyWhileItIsSeenToMove) {
  const auto swing = [](bool seen, float speed) {
    Cell cell(only_effects);
    cell.scene.entities.push_back(
        {.id = door_id, .kind = "door", .state = "eased", .position = {-1, 0, 0}});
    if (seen)
      cell.scene.ambience.mode_part =
          scene::MazeAmbience{scene::maze_ambience(cell.scene).lamp, {door_id}};
    Recording last;
    for (int frame = 0; frame < 25; ++frame) {
      cell.scene.entities.back().progress += speed * 0.02F;
      last = cell.record(0.02F);
    }
    return last;
  };
  EXPECT_GT(level(swing(true, 0.5F)), -55);
  EXPECT_GT(leftness(swing(true, 0.5F)), 6);
  EXPECT_LT(level(swing(true, 0)), silence);
  EXPECT_LT(level(swing(false, 0.5F)), silence);
}

TEST(MazeAudio, AFaceOffLeavesTheLimiterNothingToDo) {
  Cell cell(everything);
  cell.scene.wear.threat = 1;
  cell.scene.cues = {{maze_sound("door_shoved"), ahead},
                     {maze_sound("sighted")},
                     {maze_sound("lamp_caught")},
                     {.kind = maze_sound("wheezing"), .position = ahead, .grade = Loudness::here}};
  EXPECT_LT(peak(cell.record(0.3F)), 0.95F);
  cell.scene.cues = {{maze_sound("flash")}, {maze_sound("round_won")}};
  EXPECT_LT(peak(cell.record(2)), 0.95F);
}

}  // namespace
}  // namespace nightshift::audio::THIS_FILE
