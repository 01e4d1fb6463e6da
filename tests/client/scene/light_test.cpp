// Tests lamps, flashlights and the tape's wear, and the limit on flashes that they share.
#include <gtest/gtest.h>

#include "shared/world/random.hpp"
#include "tests/client/scene/scene_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

float own_beam(const scene::Scene& scene) {
  return scene.beams.empty() ? 0 : scene.beams[0].strength;
}

// Notes each frame on which anything has brightened by a tenth since it was last at its darkest.
class FlashMeter {
 public:
  void watch(const scene::Scene& scene) {
    std::vector<float> levels{scene.wear.glitch, scene.wear.snow, 1 - scene.wear.fade,
                              own_beam(scene)};
    levels.insert(levels.end(), scene.lamps.begin(), scene.lamps.end());
    bool rose = false;
    for (std::size_t i = 0; i < levels.size(); ++i) {
      if (i == swings_.size()) swings_.push_back({levels[i], levels[i]});
      Swing& swing = swings_[i];
      fastest_ = std::max(fastest_, std::abs(levels[i] - std::exchange(swing.last, levels[i])));
      const float change = (levels[i] - swing.extreme) * (swing.rising ? 1.0F : -1.0F);
      if (change <= -0.1F) {
        swing.rising = !swing.rising;
        rose = rose || swing.rising;
      }
      if (change > 0 || change <= -0.1F) swing.extreme = levels[i];
    }
    if (rose) rises_.push_back(scene.clock);
  }

  long most_in_a_second() const {
    long most = 0;
    for (auto rise = rises_.begin(); rise != rises_.end(); ++rise) {
      most = std::max(most, std::upper_bound(rise, rises_.end(), *rise + 1) - rise);
    }
    return most;
  }

  // In one frame.
  float fastest_change() const { return fastest_; }

 private:
  struct Swing {
    float extreme = 0;
    float last = 0;
    bool rising = false;
  };
  std::vector<Swing> swings_;
  std::vector<double> rises_;
  float fastest_ = 0;
};

// A player who mashes the switch and the pause key under failing lamps, dies, and retries.
FlashMeter meter_mayhem(std::uint64_t seed, double dt, scene::Comfort comfort) {
  Random random{seed};
  SceneDriver game{.comfort = comfort, .dt = dt};
  FlashMeter meter;
  for (Lamp& lamp : game.briefing.level.lamps) lamp.flicker = 1;
  const auto watch = [&](const scene::Scene& scene) { meter.watch(scene); };
  const auto about_every = [&](double seconds) { return random.unit() < dt / seconds; };
  const client::FrameState start = game.frame_state;
  View& view = game.frame_state.view;

  for (int take = 0; take < 3; ++take) {
    game.frame_state = start;
    game.player().threat = 1;
    game.run(8, [&](const scene::Scene& scene) {
      watch(scene);
      if (about_every(0.1)) game.player().light = game.player().beam = !game.player().light;
      if (about_every(1.5)) game.teleport_grinny({random.between(-5.0F, 5.0F), 0, -8});
      if (about_every(2)) game.happen(event_kind::flicker_warning, SceneDriver::player_id);
      if (about_every(4)) game.happen(event_kind::grinny_woke, SceneDriver::grinny_id);
      if (about_every(view.screen.empty() ? 2 : 0.1))
        view.screen = view.screen.empty() ? "paused" : "";
    });
    view.screen.clear();
    game.catch_player({0, 0, -1});
    game.run(3.5, watch);
    view.screen = screen_kind::signal_lost;
    game.run(0.2, watch);
  }
  return meter;
}

TEST(FlashLimit, IsThreeInAnySecondFromAllSourcesTogether) {
  long most = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const double dt = std::array{1.0 / 20, 1.0 / 60, 1.0 / 144}[seed % 3];
    const long flashes = meter_mayhem(seed, dt, {}).most_in_a_second();
    EXPECT_LE(flashes, 3) << "seed " << seed;
    most = std::max(most, flashes);
  }
  EXPECT_EQ(most, 3);
}

TEST(FlashLimit, WithNoFlashAllLightChangesSlowly) {
  EXPECT_LT(meter_mayhem(1, 1.0 / 60, {.no_flash = true}).fastest_change(), 0.025F);
}

TEST(FlashLimit, NeverDelaysAnUnhurriedSwitchForTheLamps) {
  SceneDriver game;
  for (Lamp& lamp : game.briefing.level.lamps) lamp.flicker = 1;
  game.player().threat = 1;
  for (int press = 0; press < 60; ++press) {
    game.player().beam = !game.player().beam;
    ASSERT_EQ(own_beam(game.frame()), game.player().beam ? 1 : 0);
    game.run(0.7);
  }
}

TEST(Flashlight, StuttersAfterAWarningAndIsDarkWhileItFails) {
  SceneDriver game;
  game.run(1);
  game.happen(event_kind::flicker_warning, SceneDriver::player_id);
  game.run(0.3, [](const scene::Scene& scene) { ASSERT_NEAR(own_beam(scene), 0.6F, 0.25F); });
  game.player().beam = false;
  game.run(0.8, [](const scene::Scene& scene) { ASSERT_TRUE(scene.beams.empty()); });
  game.player().beam = true;
  EXPECT_EQ(own_beam(game.frame()), 1);
}

int frames_dark(float flicker, bool near_grinny) {
  SceneDriver game;
  game.briefing.level.lamps = {{.at = {0, 4.9F, 10}, .flicker = flicker}};
  if (near_grinny) game.grinny().position = {0, 0, 10};
  int dark = 0;
  game.run(120, [&](const scene::Scene& scene) { dark += scene.lamps.at(0) < 0.5F ? 1 : 0; });
  return dark;
}

TEST(Lamps, FailAsOftenAsTheirFlickerSaysAndMoreNearGrinny) {
  EXPECT_EQ(frames_dark(0, true), 0);
  EXPECT_GT(frames_dark(0.3F, false), 0);
  EXPECT_GT(frames_dark(1, false), frames_dark(0.3F, false));
  EXPECT_GT(frames_dark(0.3F, true), 3 * frames_dark(0.3F, false));
  EXPECT_EQ(frames_dark(0.7F, false), frames_dark(0.7F, false));
}

TEST(Tape, CoversATeleportOnlyIfEitherEndIsOnScreen) {
  const auto glitch_for = [](glm::vec3 from, glm::vec3 to) {
    SceneDriver game;
    game.grinny().position = from;
    game.frame();
    game.teleport_grinny(to);
    const float glitch = game.frame().wear.glitch;
    EXPECT_EQ(game.count(audio::shared_sound("glitch")), glitch > 0 ? 1 : 0);
    EXPECT_EQ(game.run(0.4).wear.glitch, 0);
    return glitch;
  };
  const glm::vec3 ahead{0, 0, -14};
  const glm::vec3 at_the_edge{9, 0, -7};
  const glm::vec3 beside{-9, 0, 2};
  const glm::vec3 behind{0, 0, 10};
  EXPECT_EQ(glitch_for(ahead, behind), 1);
  EXPECT_EQ(glitch_for(behind, ahead), 1);
  EXPECT_EQ(glitch_for(at_the_edge, behind), 1);
  EXPECT_EQ(glitch_for(beside, behind), 0);
}

TEST(Tape, CoversATeleportWhoseOtherEndTheServerHides) {
  for (const bool arrives : {false, true}) {
    SceneDriver game;
    const Entity grinny = game.grinny();
    std::vector<Entity>& entities = game.frame_state.view.entities;
    if (arrives) entities.pop_back();
    game.frame();
    entities.resize(arrives ? 2 : 1, grinny);
    game.happen(event_kind::teleport, grinny.id);
    EXPECT_EQ(game.frame().wear.glitch, 1) << "arrives: " << arrives;
  }
}

TEST(Tape, CoversATeleportEvenWhileTheSwitchIsMashed) {
  SceneDriver game;
  game.run(2, [&](const scene::Scene& /*scene*/) { game.player().beam = !game.player().beam; });
  game.teleport_grinny({0, 0, 10});
  EXPECT_EQ(game.frame().wear.glitch, 1);
}

TEST(Tape, WithNoFlashASmearCoversATeleport) {
  SceneDriver game;
  game.comfort.no_flash = true;
  EXPECT_EQ(game.frame().wear.smear, 0);
  game.teleport_grinny({0, 0, 10});
  const scene::TapeWear wear = game.frame().wear;
  EXPECT_EQ(wear.smear, 1);
  EXPECT_EQ(wear.glitch, 0);
  EXPECT_EQ(game.run(0.4).wear.smear, 0);
}

TEST(Tape, TearsWhenGrinnyWakes) {
  SceneDriver game;
  game.frame();
  game.happen(event_kind::grinny_woke, SceneDriver::grinny_id);
  EXPECT_GT(game.frame().wear.glitch, 0.5F);
}

TEST(Tape, WearsSmoothlyAndTearsMoreOftenWithTheThreat) {
  SceneDriver game;
  game.run(120);
  const long calm_tears = game.count(audio::shared_sound("glitch"));
  EXPECT_GT(calm_tears, 0);
  game.cues.clear();
  game.player().threat = 1;
  EXPECT_NEAR(game.run(0.2).wear.threat, 0.45F, 0.2F);
  EXPECT_EQ(game.run(120).wear.threat, 1);
  EXPECT_GT(game.count(audio::shared_sound("glitch")), 2 * calm_tears);
}

TEST(Tape, SettlesOnEachScreenWhileGameTimeStandsStill) {
  const auto wear_on = [](std::string_view screen) {
    SceneDriver game;
    game.frame();
    game.frame_state.view.screen = screen;
    const scene::Scene& scene = game.run(4);
    EXPECT_GT(scene.clock, 4);
    return scene.wear;
  };
  EXPECT_EQ(wear_on(screen_kind::signal_lost).snow, 1);
  EXPECT_NEAR(wear_on(screen_kind::signal_lost).fade, 0.45F, 0.001F);
  EXPECT_EQ(wear_on(screen_kind::escaped).snow, 0);
  EXPECT_GT(wear_on(screen_kind::escaped).fade, 0.85F);
  EXPECT_GT(wear_on(screen_kind::paused).glitch, 0);
  EXPECT_NEAR(wear_on(screen_kind::paused).fade, 0.35F, 0.1F);
}

TEST(Tape, IsDimStaticWithNoRoomBehindTheTitle) {
  SceneDriver game;
  game.run(2);
  const scene::Scene& scene = game.stage.title(0.1, {});
  EXPECT_FALSE(scene.room);
  EXPECT_TRUE(scene.figures.empty());
  EXPECT_EQ(scene.wear.snow, 1);
  EXPECT_NEAR(scene.wear.fade, 0.85F, 0.001F);
}

TEST(Tape, IsCleanAndLitAtOnceOnARetry) {
  SceneDriver game;
  const client::FrameState start = game.frame_state;
  game.catch_player({0, 0, -1});
  game.run(3.5);
  game.frame_state.view.screen = screen_kind::signal_lost;
  game.run(1);
  game.frame_state = start;
  const scene::Scene& scene = game.frame();
  EXPECT_TRUE(scene.cut);
  EXPECT_EQ(scene.wear.threat + scene.wear.glitch + scene.wear.snow + scene.wear.fade, 0);
  EXPECT_GT(std::ranges::max(scene.lamps), 0.9F);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
