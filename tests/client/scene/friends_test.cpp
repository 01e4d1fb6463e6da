// Tests how friends look and sound: their colours, and the cues of their lines and pins.
#include <gtest/gtest.h>

#include <glm/ext/matrix_float3x3.hpp>
#include <glm/gtc/color_space.hpp>

#include "client/figure/glove.hpp"
#include "client/figure/player_colour.hpp"
#include "tests/client/scene/scene_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

// Normal sight, protanopia, deuteranopia and tritanopia, on linear colours (Machado et al., 2009).
// Each group of three gives one channel.
constexpr std::array<glm::mat3, 4> sights{
    glm::mat3(1),
    glm::mat3(0.152F, 1.053F, -0.205F, 0.115F, 0.786F, 0.099F, -0.004F, -0.048F, 1.052F),
    glm::mat3(0.367F, 0.861F, -0.228F, 0.28F, 0.673F, 0.047F, -0.012F, 0.043F, 0.969F),
    glm::mat3(1.256F, -0.077F, -0.179F, -0.078F, 0.931F, 0.148F, 0.005F, 0.691F, 0.304F)};

glm::vec3 light_of(glm::vec4 colour) { return glm::convertSRGBToLinear(glm::vec3(colour)); }

TEST(PlayerColours, StandOutOnBlackAndDifferToColourBlindEyes) {
  for (const glm::vec4& one : figure::player_colours) {
    const float luminance = glm::dot(light_of(one), {0.2126F, 0.7152F, 0.0722F});
    EXPECT_GT((luminance + 0.05F) / 0.05F, 7);
    for (const glm::vec4& other : figure::player_colours) {
      if (&one == &other) continue;
      for (const glm::mat3& sight : sights)
        EXPECT_GT(glm::distance(light_of(one) * sight, light_of(other) * sight), 0.4F);
    }
  }
}

TEST(PlayerColours, AFriendWearsTheirsAndALoneWatchmanNone) {
  SceneDriver game;
  game.viewpoint.mode = scene::CameraMode::overhead;
  const auto wears = [&](EntityId player) {
    const glm::vec3 hue = glm::normalize(light_of(figure::player_colour(player)));
    const auto& figures = game.frame().figures;
    const figure::Figure& body =
        player == SceneDriver::player_id ? figures.front() : figures.back();
    EXPECT_FALSE(figure::watchman::is_glove(body));
    return std::ranges::any_of(body.kind->build(figure::Detail::distant, body.look, 0).vertices,
                               [&](const figure::FigureVertex& vertex) {
                                 return glm::distance(glm::normalize(vertex.colour), hue) < 0.001F;
                               });
  };
  EXPECT_FALSE(wears(SceneDriver::player_id));
  game.add_partner();
  EXPECT_TRUE(wears(SceneDriver::player_id));
  EXPECT_TRUE(wears(SceneDriver::partner_id));
}

TEST(ChatterCues, AFriendsLineAndPinEachSoundOnceAndThePinFromItsPlace) {
  SceneDriver game;
  client::Chatter& chatter = game.frame_state.chatter;
  const auto play = [&] {
    game.frame();
    chatter.advance(game.dt);
  };
  chatter.lines = {{.speaker = SceneDriver::player_id}};
  play();
  EXPECT_EQ(game.count(audio::shared_sound("chat_line")), 0);
  chatter.lines.push_back({.speaker = SceneDriver::partner_id});
  chatter.pins = {{SceneDriver::partner_id, {-5, 1, 0}}};
  play();
  play();
  EXPECT_EQ(game.count(audio::shared_sound("chat_line")), 1);
  ASSERT_EQ(game.count(audio::shared_sound("pin")), 1);
  EXPECT_EQ(game.first(audio::shared_sound("pin"))->position, glm::vec3(-5, 1, 0));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
