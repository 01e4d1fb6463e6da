// Tests that the finished picture never flashes more than three times in a second.
#include <gtest/gtest.h>

#include <functional>

#include "client/footage/screening.hpp"
#include "client/scene/death_styles.hpp"
#include "shared/footage/catalogue.hpp"
#include "tests/client/render/flash_meter.hpp"
#include "tests/client/render/frame_states.hpp"
#include "tests/support/night_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

constexpr int frame_rate = 30;  // as often as the tape's noise changes
constexpr double frame_seconds = 1.0 / frame_rate;
constexpr float most_flashes = 3;

// The brightest setting is the one in which a change of light is most likely to count.
constexpr render::PictureOptions harshest{.quality = render::Quality::low, .brightness = 2};

// Changes the moment to what it is on a frame.
using Script = std::function<void(client::FrameState& frame_state, int frame)>;

// Plays a script on the real stage. `tamper` may then change each scene, as no stage would.
float flashes_in(client::FrameState frame_state, double seconds, const Script& script,
                 const std::function<void(scene::Scene&, int)>& tamper = {}) {
  const Briefing briefing = classic_briefing();
  scene::SceneBuilder stage;
  FlashMeter meter(frame_rate);
  for (int frame = 0; frame < static_cast<int>(seconds * frame_rate); ++frame) {
    frame_state.fresh.clear();
    script(frame_state, frame);
    frame_state.recent.insert(frame_state.recent.end(), frame_state.fresh.begin(),
                              frame_state.fresh.end());
    scene::Scene scene = stage.play(frame_seconds, briefing, frame_state, {}, {});
    if (tamper) tamper(scene, frame);
    meter.watch(shoot(briefing.level, scene, harshest));
    frame_state.cut = false;
    if (has_ended(frame_state.view.phase)) continue;
    frame_state.seconds += frame_seconds;
    frame_state.view.tick += Ticks(2);
  }
  return meter.flashes();
}

// Close to the pale drawings on the east wall, where the flashlight matters most.
client::FrameState at_the_wall() {
  return encounter({10.3F, 0, -4.6F}, -pi / 2, 0.05F, {0, 0, -14}, 0);
}

bool is_pressed(int frame) { return frame / 2 % 2 == 0; }

TEST(FlashMeter, CatchesAFlashlightThatIsNotHeldBack) {
  const auto strobe = [](scene::Scene& scene, int frame) {
    if (is_pressed(frame)) scene.beams.clear();
  };
  EXPECT_GT(flashes_in(at_the_wall(), 1.1, [](client::FrameState&, int) {}, strobe), 6);
}

TEST(FlashMeter, CatchesADimRedFlashButNotASmallOne) {
  const auto flashes_of = [](glm::vec2 size) {
    FlashMeter meter(frame_rate);
    const render::Image dark = shoot({}, {});
    const render::Image red = shoot({}, {}, {}, {.plates = {{{200, 200}, size, {0.45F, 0, 0, 1}}}});
    for (int frame = 0; frame < frame_rate; ++frame) meter.watch(is_pressed(frame) ? red : dark);
    return meter.flashes();
  };
  EXPECT_GT(flashes_of({120, 100}), 6);
  EXPECT_EQ(flashes_of({40, 40}), 0);
}

TEST(Flashing, TheTitleHasNone) {
  scene::SceneBuilder stage;
  FlashMeter meter(frame_rate);
  for (int frame = 0; frame < 2 * frame_rate; ++frame) {
    meter.watch(shoot({}, stage.title(frame_seconds, {}), harshest));
  }
  EXPECT_EQ(meter.flashes(), 0);
}

class FootageFlashing : public testing::TestWithParam<std::string> {};

TEST_P(FootageFlashing, StaysWithinTheLimit) {
  footage::Screening screening(footage::built_in_piece(GetParam()));
  FlashMeter meter(frame_rate);
  for (int frame = 0; !screening.is_over(); ++frame) {
    const scene::Scene& scene = screening.advance(frame_seconds, {});
    meter.watch(
        shoot(screening.piece().set, scene, harshest, screening.overlay(ui::Style({})), ""));
    ASSERT_LE(meter.flashes(), most_flashes) << "at " << frame * frame_seconds << " s";
  }
  EXPECT_GT(meter.flashes(), 0) << "it has at least its cuts";
}

INSTANTIATE_TEST_SUITE_P(Each, FootageFlashing, testing::ValuesIn(footage::piece_names()),
                         [](const auto& piece) { return piece.param; });

TEST(Flashing, ALockdownStaysWithinTheLimit) {
  NightGame game;
  for (const char* operation : {"visitor papers", "go booth"}) game.adjust(operation);
  game.use();
  game.ask(interaction_kind::lock_down);
  const Briefing briefing = sim::briefing_of(game.rules);
  scene::SceneBuilder stage;
  FlashMeter meter(frame_rate);
  for (int frame = 0; frame < 12 * frame_rate; ++frame) {
    game.events.clear();
    game.run(Ticks(2));
    client::FrameState frame_state{.seconds = to_seconds(game.state.tick), .view = game.view()};
    frame_state.fresh = frame_state.recent = game.events;
    frame_state.cut = frame == 0;
    meter.watch(shoot(briefing.level, stage.play(frame_seconds, briefing, frame_state, {}, {}),
                      harshest, {}, briefing.mode));
    ASSERT_LE(meter.flashes(), most_flashes) << "at " << frame * frame_seconds << " s";
  }
  EXPECT_GT(meter.flashes(), 0) << "the shutter and the alarm show";
}

TEST(Flashing, MashingTheSwitchStaysWithinTheLimit) {
  const float flashes =
      flashes_in(at_the_wall(), 2.5, [](client::FrameState& frame_state, int frame) {
        Entity& player = frame_state.view.entities[0];
        player.light = player.beam = is_pressed(frame);
      });
  EXPECT_LE(flashes, most_flashes);
  EXPECT_GE(flashes, 1) << "the switch still works";
}

TEST(Flashing, AChaseWithAFailingLightAndJumpsStaysWithinTheLimit) {
  const auto chase = [](client::FrameState& frame_state, int frame) {
    Entity& player = frame_state.view.entities[0];
    Entity& grinny = frame_state.view.entities[1];
    player.position.z += 0.1F;
    grinny.position.z += 0.11F;
    player.beam = frame % 30 < 22;
    if (frame % 30 == 4) {
      frame_state.fresh.push_back(
          {frame_state.view.tick, std::string(event_kind::flicker_warning), player.id});
    }
    if (frame % 40 == 25) {
      frame_state.fresh.push_back(
          {frame_state.view.tick, std::string(event_kind::teleport), grinny.id, grinny.position});
      ++grinny.teleports;
    }
  };
  EXPECT_LE(flashes_in(encounter({2.5F, 0, -2}, 0, 0, {2.5F, 0, -5}, 1), 3, chase), most_flashes);
}

TEST(Flashing, AClimbInOrOutOfAVentStaysWithinTheLimitFromAnyDistance) {
  for (const float gap : {1.1F, 2.0F, 2.8F}) {
    for (const auto state : {entity_state::emerging, entity_state::vanishing}) {
      client::FrameState frame_state =
          encounter({6.3F, 0, gap - 15.1F}, 0, -0.6F / gap, {6.3F, 0, -15.1F}, 0.5F);
      Entity& grinny = frame_state.view.entities[1];
      grinny.state = state;
      if (state == entity_state::vanishing) grinny.yaw = 0;
      grinny.since = frame_state.view.tick;
      grinny.until = grinny.since + to_ticks(2.5);
      EXPECT_LE(flashes_in(frame_state, 2.5, [](client::FrameState&, int) {}), most_flashes)
          << state << gap;
    }
  }
}

TEST(Flashing, ARushAtTheCameraStaysWithinTheLimit) {
  const auto rush = [](client::FrameState& frame_state, int /*frame*/) {
    frame_state.view.entities[0].position.z += 0.1F;
    frame_state.view.entities[1].position.z += 0.19F;
  };
  EXPECT_LE(flashes_in(encounter({2.5F, 0, -4}, 0, 0, {2.5F, 0, -11}, 1), 2, rush), most_flashes);
}

TEST(Flashing, TheDeathAndTheStaticAfterItStayWithinTheLimit) {
  std::uint32_t kind = 0;
  const auto death = [&](client::FrameState& frame_state, int frame) {
    View& view = frame_state.view;
    Entity& player = view.entities[0];
    if (frame == 5) {
      view.phase = Phase::caught;
      player.state = entity_state::caught;
      player.look = kind;
      view.entities[1].state = entity_state::attacking;
      for (Entity& entity : view.entities) {
        entity.since = view.tick;
        entity.until = view.tick + Ticks(210);
      }
      frame_state.fresh.push_back({view.tick, std::string(event_kind::caught), player.id});
    } else if (view.phase == Phase::caught && view.tick >= player.until) {
      view.phase = Phase::lost;
      view.screen = screen_kind::signal_lost;
      player.state = entity_state::lost;
    }
  };
  for (; kind < scene::death_styles.size(); ++kind) {
    const float flashes =
        flashes_in(encounter({3, 0, 0}, 0, 0, {3, 0, -1.5F}, 1), kind == 0 ? 5.2 : 3.6, death);
    EXPECT_LE(flashes, most_flashes) << "death " << kind;
    EXPECT_GT(flashes, 0) << "the death was played";
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
