// Tests the sounds that guide and frighten a Night Watch player, measured on the real mix.
#include <gtest/gtest.h>

#include <set>

#include "client/audio/acoustics.hpp"
#include "client/audio/cues.hpp"
#include "client/audio/synth/editing.hpp"
#include "client/modes/night_watch/audio/audio.hpp"
#include "client/modes/night_watch/sounds.hpp"
#include "server/modes/rule_files.hpp"
#include "shared/modes/night_watch/face.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "tests/client/audio/mix_recorder.hpp"

namespace nightshift::audio::THIS_FILE {
namespace {

constexpr SoundOptions everything{.master = 1};
constexpr SoundOptions only_music{.master = 1, .effects = 0, .ambience = 0};
constexpr SoundOptions only_effects{.master = 1, .music = 0, .ambience = 0};
constexpr SoundOptions only_ambience{.master = 1, .music = 0, .effects = 0};

// North is up. The listener is at L, and a cellar lies under all three rooms.
//
//   +-----------+
//   |   next  : far
//   +-D-------+--+
//   |    L    |
//   +---------+
constexpr glm::vec3 in_the_next_room{3, 0, -6};
constexpr glm::vec3 in_the_far_room{11, 0, -6};
constexpr glm::vec3 in_the_cellar{3, -4, -2};

Level house() {
  const auto wall = [](float x, float z, float width, float depth) {
    return Block{.kind = "wall", .at = {x, 0, z}, .size = {width, 3, depth}};
  };
  return {.blocks = {{.kind = "floor", .at = {4, -0.5F, -2}, .size = {24, 0.5F, 20}},
                     wall(5.75F, -2, 18.5F, 0.3F),
                     wall(-5.5F, -2, 1, 0.3F),
                     {.kind = "door", .at = {-4.25F, 0, -2}, .size = {1.5F, 3, 0.1F}, .door = true},
                     wall(6, -4.5F, 0.3F, 5)},
          .rooms = {{"passage", "Here", {-6, 0, -2}, {6, 3, 4}},
                    {"workshop", "Next", {-6, 0, -9}, {6, 3, -2}},
                    {"office", "Far", {6, 0, -9}, {14, 3, -2}},
                    {"store", "Cellar", {-6, -4, -9}, {14, -0.5F, 4}}}};
}

struct House : MixRecorder {
  explicit House(const SoundOptions& volumes, const Level& level = house())
      : MixRecorder(volumes, night_watch_name) {
    soundscape().load(level, night_watch_name);
    scene.ambience.room = "passage";
  }

  // With the game's clock running, as hearts need.
  Recording live(float seconds) {
    Recording all;
    for (long frame = 0; frame < std::lround(seconds * 50); ++frame) {
      scene.seconds += 0.02;
      const Recording part = record(0.02F);
      all.left.insert(all.left.end(), part.left.begin(), part.left.end());
      all.right.insert(all.right.end(), part.right.begin(), part.right.end());
    }
    return all;
  }
};

Entity thing(std::string_view kind, std::string_view state, glm::vec3 position) {
  return {.id = EntityId{7},
          .kind = std::string(kind),
          .state = std::string(state),
          .position = position};
}

Recording hear_chore(std::string_view kind, glm::vec3 position, bool door_open,
                     const SoundOptions& options = only_effects) {
  House recorder(options);
  recorder.scene.open_doors[0] = door_open;
  recorder.scene.entities = {thing(entity_kind::chore, kind, position)};
  recorder.record(0.5F);
  return recorder.record(3);
}

float brightness(const Recording& heard) { return level(above(heard, 3000)) - level(heard); }

// How often it rises from near silence to within 10 dB of its peak.
int count_beats(const Recording& heard) {
  const Samples treble = above(heard, 1200).left;
  const float threshold = peak(treble) * 0.3F;
  int beats = 0;
  std::size_t quiet_from = 0;
  for (std::size_t index = 0; index < treble.size(); ++index) {
    if (std::abs(treble[index]) < threshold) continue;
    if (index >= quiet_from) ++beats;
    quiet_from = index + recording_rate / 8;
  }
  return beats;
}

TEST(Walls, ASoundComesRoundByTheDoorwayAndAShutDoorOrAFloorMufflesIt) {
  const Recording open = hear_chore(chore_kind::heater, in_the_next_room, true);
  const Recording shut = hear_chore(chore_kind::heater, in_the_next_room, false);
  const Recording below = hear_chore(chore_kind::heater, in_the_cellar, true);
  const Recording here = hear_chore(chore_kind::heater, {5, 0, 3}, true);
  EXPECT_LT(leftness(here), -3);
  EXPECT_GT(leftness(open), 3) << "the heater is to the right, but the door is to the left";
  EXPECT_LT(level(open), level(here) - 4);
  EXPECT_LT(level(shut), level(open) - 4);
  EXPECT_LT(brightness(shut), brightness(open) - 4);
  EXPECT_LT(level(below), level(here) - 12);
}

TEST(Walls, ADoorIsHeardPlainlyFromEitherSideAndALevelWithNoRoomsMufflesNothing) {
  Level level = house();
  for (const float z : {0.0F, -6.0F}) {
    Acoustics acoustics(level);
    acoustics.listen_from({0, 1.6F, z}, {});
    EXPECT_EQ(acoustics.route_from({-4.25F, 1, -2}).gain, 1);
  }
  level.rooms.clear();
  Acoustics open_plan(level);
  open_plan.listen_from({0, 1.6F, 0}, {});
  EXPECT_EQ(open_plan.route_from(in_the_cellar).gain, 1);
}

TEST(Walls, InTheBuildingThereIsAWayRoundFromEverySpotAndShutDoorsOnlyWeakenIt) {
  const Level building = modes::parse_level(modes::built_in_rule_files(night_watch_name).level);
  const glm::vec3 ear = find_kind(building.markers, "threshold")->at + glm::vec3(0, 1.6F, 0);
  Acoustics open(building);
  Acoustics shut = open;
  open.listen_from(ear, DoorSet().set());
  shut.listen_from(ear, {});
  for (const Marker& spot : building.markers) {
    if (spot.kind != "spot") continue;
    const glm::vec3 source = spot.at + glm::vec3(0, 0.3F, 0);
    const auto strength = [&](const Acoustics& acoustics) {
      const Route route = acoustics.route_from(source);
      return route.gain / (1 + glm::distance(source + route.detour, ear));
    };
    SCOPED_TRACE(building.rooms[room_at(building.rooms, spot.at)].name);
    EXPECT_GT(strength(open), 0.002F);
    EXPECT_LE(strength(shut), strength(open) * 1.001F);
  }
}

TEST(Chores, EachIsOnTheSideOfTheWayToItFromTwoRoomsAwayThroughTheWholeMix) {
  const float without = leftness(above(hear_chore("", in_the_far_room, true, everything), 350));
  for (const std::string_view kind :
       {chore_kind::music_box, chore_kind::spill, chore_kind::heater, chore_kind::radio}) {
    EXPECT_GT(leftness(above(hear_chore(kind, in_the_far_room, true, everything), 350)),
              without + 2)
        << kind;
    EXPECT_GT(leftness(above(hear_chore(kind, in_the_next_room, false, everything), 350)),
              without + 1)
        << kind;
  }
}

TEST(Hearts, BeatAtTheRateOfTheirStateAndAHusksNotAtAll) {
  const auto hear = [](std::string_view state) {
    House recorder(only_effects);
    recorder.scene.entities = {thing(entity_kind::cast, state, {-1.5F, 0, 0})};
    return recorder.live(5.2F);
  };
  EXPECT_EQ(count_beats(hear(entity_state::idle)), 5);
  EXPECT_EQ(count_beats(hear(entity_state::run_down)), 2);
  EXPECT_EQ(count_beats(hear(entity_state::raging)), 13);
  EXPECT_LT(level(hear(entity_state::husk)), silence);
  EXPECT_GT(level(hear(entity_state::prowling)), -40);
}

TEST(Speech, LastsAsLongAsTheJawMovesAndAWomansIsHigher) {
  const auto hear = [](bool feminine) {
    House recorder(only_effects);
    recorder.scene.cues = {{night_sound("spoke"),
                            {{0, 1.6F, -1.5F}},
                            packed(Face{.feminine = feminine}),
                            0,
                            std::string(40, 'a')}};
    const Recording speaking = recorder.record(scene::speech_seconds(40));
    recorder.record(0.3F);
    EXPECT_LT(level(recorder.record(0.5F)), level(speaking) - 20);
    return level(low_passed(low_passed(speaking.left, 100), 100)) - level(speaking.left);
  };
  EXPECT_GT(hear(false), hear(true) + 3) << "the share of bass";
}

TEST(Power, TheGeneratorIsHeardThroughTheFloorAndTheBuildingFallsQuietWithoutIt) {
  Level level = house();
  level.blocks.push_back({.kind = "generator", .at = {-3, -4, 0}, .size = {2, 2, 2}});
  House recorder(only_ambience, level);
  recorder.record(0.5F);
  const Recording running = recorder.record(2);
  recorder.scene.ambience.power = false;
  recorder.record(1.5F);
  const Recording failed = recorder.record(2);
  EXPECT_GT(audio::level(running), audio::level(failed) + 1);
  EXPECT_GT(leftness(running), leftness(failed) + 1);
}

TEST(Labour, CrankingIsHeardOnlyWhileItLasts) {
  House recorder(only_effects);
  recorder.scene.ambience.labour = door_entity(0);
  const float cranking = level(recorder.record(1.5F));
  EXPECT_GT(cranking, -40);
  recorder.scene.ambience.labour = EntityId::none;
  recorder.record(1);
  EXPECT_LT(level(recorder.record(0.5F)), cranking - 25);
}

TEST(Doors, EachKindHasItsOwnSoundEachWayAndAPoweredOneAnotherWhenCranked) {
  using namespace door_kind;
  std::set<std::pair<SoundId, float>> heard;
  const auto move = [&](SoundId way, std::string_view kind, bool power) {
    Random random;
    Orders orders;
    make_night_audio({})->answer({.kind = way, .variant = std::string(kind)}, {.power = power},
                                 random, orders);
    ASSERT_EQ(orders.size(), 1U);
    EXPECT_TRUE(heard.emplace(orders[0].sound, orders[0].pitch).second) << kind;
  };
  for (const std::string_view kind : {plain, powered, bay, office, archive, airlock}) {
    for (const SoundId way : {night_sound("door_opened"), night_sound("door_shut")})
      move(way, kind, true);
  }
  move(night_sound("door_opened"), powered, false);
}

TEST(Rooms, TheOfficeIsDeadAndTheCellarRingsAndRumbles) {
  const auto tail_at = [](glm::vec3 feet) {
    House recorder(only_effects);
    recorder.scene.camera.eye = feet + glm::vec3(0, 1.6F, 0);
    recorder.record(2);
    recorder.scene.cues = {{shared_sound("step_concrete")}};
    recorder.record(0.6F);
    return level(recorder.record(0.5F));
  };
  EXPECT_GT(tail_at(in_the_cellar), tail_at(in_the_far_room) + 15);

  House recorder(only_ambience);
  recorder.scene.camera.eye = in_the_far_room + glm::vec3(0, 1.6F, 0);
  const Recording office = recorder.record(3);
  recorder.scene.camera.eye = in_the_cellar + glm::vec3(0, 1.6F, 0);
  recorder.record(2);
  const Recording cellar = recorder.record(3);
  EXPECT_GT(level(cellar), level(office) + 2);
}

TEST(Moods, ARageIsFarLouderThanARoundAndFrayedNervesAreHeardEvenInTheOffice) {
  const auto settled = [](scene::Mood mood, float unease) {
    House recorder(only_music);
    recorder.scene.mood = mood;
    recorder.scene.ambience.unease = unease;
    recorder.record(2);
    return recorder.record(3);
  };
  EXPECT_GT(level(above(settled(scene::Mood::rage, 0), 200)),
            level(above(settled(scene::Mood::calm, 0), 200)) + 12);
  EXPECT_GT(level(above(settled(scene::Mood::office, 1), 2800)),
            level(above(settled(scene::Mood::office, 0), 2800)) + 6);
}

TEST(Walls, ADoorThatOpensAndShutsOnASoundDoesNotClick) {
  House recorder(only_effects);
  recorder.scene.entities = {thing(entity_kind::chore, chore_kind::music_box, in_the_next_room)};
  recorder.scene.open_doors.set(0);
  const float steady = sharpest_corner(recorder.record(9.5F).left);
  Samples changes;
  for (int change = 0; change < 16; ++change) {
    recorder.scene.open_doors.flip(0);
    const Samples heard = recorder.record(0.3F).left;
    changes.insert(changes.end(), heard.begin(), heard.end());
  }
  EXPECT_LT(sharpest_corner(changes), 1.2F * steady);
}

TEST(Bank, APartHoldsOnlyItsOwnSoundsAndOrdersForOthersArePassedOver) {
  const Bank first = synthesise_bank(std::span(table::shared_sounds).first(1));
  EXPECT_EQ(first.clips.size(), 1U);
  const MixRecorder device(everything, night_watch_name);
  Soundscape soundscape(first);
  soundscape.update(
      0.02, {.room = true, .mood = scene::Mood::rage, .cues = {{night_sound("bell")}}}, everything);
}

}  // namespace
}  // namespace nightshift::audio::THIS_FILE
