// Tests how Night Watch's building is rendered: its light, its doors, and what is left undrawn.
#include <gtest/gtest.h>

#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "client/render/room/props.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "tests/client/render/frame_states.hpp"
#include "tests/client/render/shared_renderer.hpp"

namespace nightshift::THIS_FILE {
namespace {

using glm::vec3;

const Level& building() {
  static const Level level = modes::parse_level(modes::built_in_file("night_watch.toml"));
  return level;
}

const Marker& marker(std::string_view kind) { return *find_kind(building().markers, kind); }

// With no flashlight. A lamp is lit if `lit` says so.
template <typename Lit>
scene::Scene lit_by(const scene::Camera& camera, Lit lit) {
  scene::Scene scene{.cut = true, .room = true, .camera = camera};
  for (const Lamp& lamp : building().lamps) scene.lamps.push_back(lit(lamp) ? 1 : 0);
  return scene;
}

bool is_emergency(const Lamp& lamp) { return lamp.kind == lamp_kind::emergency; }
bool is_mains(const Lamp& lamp) { return !is_emergency(lamp); }
bool never(const Lamp& /*lamp*/) { return false; }

scene::Camera along_the_staff_passage() {
  return {.eye = marker("threshold").at + vec3(0, 1.6F, 0), .yaw = pi / 2};
}

render::Image clean(const scene::Scene& scene) { return shoot(building(), scene, clean_tape); }

TEST(BuildingLight, WithThePowerOffItIsRedAndStillShowsTheWay) {
  const vec3 dark = mean_colour(clean(lit_by(along_the_staff_passage(), never)));
  const vec3 mains = mean_colour(clean(lit_by(along_the_staff_passage(), is_mains)));
  const vec3 emergency = mean_colour(clean(lit_by(along_the_staff_passage(), is_emergency)));
  EXPECT_GT(emergency.r, 2 * emergency.g);
  EXPECT_GT(emergency.r, 1.5F * dark.r);
  EXPECT_LT(mains.r, 1.4F * mains.g);
  EXPECT_GT(mains.g, 1.5F * dark.g);
}

TEST(BuildingLight, NoneComesThroughAFloorOrAWall) {
  const scene::Camera camera{.eye = marker("generator").at + vec3(0, 0.4F, 4)};
  const Room& room = building().rooms[room_at(building().rooms, camera.eye)];
  const scene::Scene elsewhere = lit_by(camera, [&](const Lamp& lamp) {
    return glm::clamp(lamp.at, room.low, room.high) != lamp.at;
  });
  EXPECT_EQ(mean_difference(clean(elsewhere), clean(lit_by(camera, never))), 0);
}

TEST(BuildingDoors, EachKindTakesAMomentToOpen) {
  for (const std::string_view kind : {door_kind::plain, door_kind::powered, door_kind::bay,
                                      door_kind::office, door_kind::archive, door_kind::airlock}) {
    const Block& door = *find_kind(building().blocks, kind);
    const vec3 eye = door.at + view_direction(door.yaw, 0) * 2.2F + vec3(0, 1.4F, 0);
    scene::Scene scene = lit_by({.eye = eye, .yaw = door.yaw + pi}, is_mains);
    const render::Image shut = clean(scene);
    scene.cut = false;
    scene.open_doors.set();
    const Patch doorway = patch_at(scene.camera, door.at + vec3(0, 1.2F, 0), 200);
    EXPECT_LT(mean_difference(clean(scene), shut, doorway), 0.5F) << kind;
    scene.seconds += 0.2;
    const render::Image ajar = clean(scene);
    scene.seconds += 0.3;
    const render::Image open = clean(scene);
    EXPECT_GT(mean_difference(ajar, shut, doorway), 4) << kind;
    EXPECT_GT(mean_difference(ajar, open, doorway), 4) << kind;
    scene.cut = true;
    EXPECT_EQ(mean_difference(clean(scene), open), 0) << kind;
  }
}

// A room that was wrongly culled would leave a hole, in which the picture is pure black.
TEST(BuildingCulling, LeavesNoHoleInAnyViewOfAPassage) {
  int views = 0;
  for (const Marker& spot : building().markers) {
    const Room& room = building().rooms[room_at(building().rooms, spot.at)];
    if (spot.kind != "spot" || room.kind != room_kind::passage || ++views % 3 != 0) continue;
    const bool runs_east = room.high.x - room.low.x > room.high.z - room.low.z;
    const float yaw = (runs_east ? pi / 2 : 0) + (views % 2 == 0 ? pi : 0) + 0.3F;
    scene::Scene scene =
        lit_by({.eye = spot.at + vec3(0, 1.6F, 0), .yaw = yaw, .cctv = true}, never);
    scene.open_doors.set();
    const render::Image image = clean(scene);
    EXPECT_LT(mean_over({}, [&](glm::ivec2 at) { return colour_at(image, at).g == 0 ? 1.0F : 0; }),
              0.002F)
        << room.name;
  }
  EXPECT_GT(views, 10);
}

TEST(BuildingCameras, CctvIsGreyAndSeesInTheDark) {
  scene::Camera camera = along_the_staff_passage();
  const float by_eye = mean_brightness(clean(lit_by(camera, never)));
  camera.cctv = true;
  EXPECT_GT(mean_brightness(clean(lit_by(camera, never))), 2 * by_eye);
  const vec3 colour = mean_colour(shoot(building(), lit_by(camera, is_emergency)));
  EXPECT_NEAR(colour.r, colour.b, 0.5F);
}

TEST(BuildingCameras, ACutawayShowsTheFloorThatItCuts) {
  const vec3 generator = marker("generator").at;
  const scene::Camera above{.eye = generator + vec3(0, 20, 0),
                            .pitch = -1.5F,
                            .cutaway = true,
                            .cut_height = generator.y + 1.2F};
  const auto shows = [&](const scene::Camera& camera) {
    scene::Scene scene = lit_by(camera, never);
    const render::Image without = clean(scene);
    scene.props = {
        {scene::PropKind::heater,
         glm::scale(glm::translate(glm::mat4(1), generator + vec3(0, -1.25F, 2)), vec3(4))}};
    return mean_difference(clean(scene), without) > 0;
  };
  EXPECT_TRUE(shows(above));
  scene::Camera higher = above;
  higher.cut_height = 2.5F;
  EXPECT_FALSE(shows(higher));
}

TEST(BuildingProps, EachIsDrawnAndNoTwoAreAlike) {
  const vec3 spot = marker("threshold").at;
  scene::Scene scene = lit_by({.eye = spot + vec3(0, 0.6F, 0.7F), .pitch = -0.6F}, is_mains);
  std::vector<render::Image> images{clean(scene)};
  for (auto kind = static_cast<std::size_t>(scene::PropKind::feed); kind < render::prop_kinds;
       ++kind) {
    // A shutter hangs from its place.
    const bool hangs = static_cast<scene::PropKind>(kind) == scene::PropKind::shutter;
    scene.props = {{static_cast<scene::PropKind>(kind),
                    glm::translate(glm::mat4(1), spot + vec3(0, hangs ? 1 : 0, 0))}};
    const render::Image image = clean(scene);
    for (const render::Image& other : images) {
      EXPECT_GT(mean_difference(image, other, patch_at(scene.camera, spot + vec3(0, 0.1F, 0), 120)),
                1)
          << kind;
    }
    images.push_back(image);
  }
}

TEST(BuildingProps, TheUltravioletBeamIsViolet) {
  scene::Scene scene = lit_by(along_the_staff_passage(), never);
  scene.beams = {{scene.camera.eye, {0, 0, 1}, 1, true}};
  scene.camera.yaw = pi;
  const vec3 colour = mean_colour(clean(scene), {{280, 200}, {80, 80}});
  EXPECT_GT(colour.b, 2 * colour.g);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
