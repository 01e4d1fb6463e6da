// Tests how a calling tape player, and a vent with Grinny in it, are rendered.
#include <gtest/gtest.h>

#include "tests/client/render/frame_states.hpp"
#include "tests/client/render/shared_renderer.hpp"

namespace nightshift::THIS_FILE {
namespace {

using glm::vec3;

constexpr vec3 display{10.97F, 0.95F, 0.56F};

// In the dark, facing the middle tape player of the east wall.
scene::Scene facing_the_machine(vec3 from, std::string_view state, vec3 tape) {
  client::FrameState frame_state = encounter(from, bearing(from, display), -0.2F, {0, 0, -14}, 0);
  std::vector<Entity>& entities = frame_state.view.entities;
  entities[0].beam = false;
  entities.push_back(entity_at(entity_kind::tape, 3, tape));
  entities.push_back(entity_at(entity_kind::tape_player, 4, {11, 0, 0}, state));
  entities.back().yaw = pi / 2;
  Briefing briefing = classic_briefing();
  briefing.mode = "overtime";
  return staged(briefing, frame_state);
}

float green_at(const scene::Scene& scene, vec3 point, int side) {
  const render::Image image = shoot(classic_briefing().level, scene, clean_tape);
  return mean_colour(image, patch_at(scene.camera, point, side)).g;
}

TEST(Display, ACallingOneStandsOutFromAcrossTheHall) {
  const auto green = [](std::string_view state) {
    return green_at(facing_the_machine({-11, 0, -3}, state, {11, 0, 5}), display, 24);
  };
  EXPECT_GT(green(entity_state::calling), green(entity_state::idle) + 50);
}

TEST(Display, ItsArrowPointsToTheTape) {
  // Where the barbs are when it points left, which is north.
  const vec3 barb = display + vec3(0, 0.045F, -0.135F);
  const auto green = [&](float z) {
    return green_at(facing_the_machine({9.9F, 0, 0.5F}, entity_state::calling, {11, 0, z}), barb,
                    4);
  };
  EXPECT_GT(green(-6), green(6) + 50);
}

TEST(Vent, IsAGrilleOverDarknessOutOfWhichGrinnyComes) {
  const Briefing briefing = classic_briefing();
  const auto brightness_after = [&](double seconds) {
    client::FrameState frame_state = encounter({6.3F, 0, -12.2F}, 0, -0.25F, {6.3F, 0, -15.1F}, 0);
    Entity& grinny = frame_state.view.entities[1];
    grinny.state = entity_state::emerging;
    grinny.since = to_ticks(frame_state.seconds - seconds);
    grinny.until = grinny.since + to_ticks(2.5);
    const scene::Scene scene = staged(briefing, frame_state);
    return mean_brightness(shoot(briefing.level, scene, clean_tape),
                           patch_at(scene.camera, {6.3F, 0.6F, -16}, 60));
  };
  const float open = brightness_after(1.13);
  EXPECT_GT(brightness_after(0), open + 20);
  EXPECT_GT(brightness_after(1.6), open + 10);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
