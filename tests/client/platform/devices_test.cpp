#include <gmock/gmock.h>

#include <glm/geometric.hpp>

#include "client/platform/frame_clock.hpp"
#include "client/platform/gamepad.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

TEST(Keys, EveryNameLeadsBackToItsKey) {
  for (const std::string& name : platform::key_names())
    EXPECT_EQ(platform::key_name(*platform::key_named(name)), name);
  EXPECT_EQ(platform::key_named("pageup"), platform::Key::page_up);
  EXPECT_EQ(platform::key_named("F"), platform::Key::f);
  EXPECT_EQ(platform::key_named("F11"), platform::Key::f11);
  EXPECT_EQ(platform::key_named("."), platform::Key::period);
  EXPECT_EQ(platform::key_named("Delete"), platform::Key::del);
  EXPECT_EQ(platform::key_named("Hyper"), std::nullopt);
}

TEST(Keys, AreLabelledAsTheLayoutPrintsThem) {
  const platform::KeyLabels azerty{{platform::Key::w, "Z"}};
  EXPECT_EQ(platform::key_label(platform::Key::w, azerty), "Z");
  EXPECT_EQ(platform::key_label(platform::Key::w, {}), "W");
  EXPECT_EQ(platform::key_label(platform::Key::page_down, azerty), "PAGE DOWN");
  EXPECT_EQ(platform::key_label(platform::Key::pad_lb, azerty), "PAD LB");
}

TEST(Devices, KeepATapThatIsOverBeforeTheFrameAndDropRepeats) {
  platform::Devices devices;
  devices.set(platform::Key::f, true);
  devices.set(platform::Key::f, false);
  devices.set(platform::Key::w, true);
  devices.set(platform::Key::w, true);
  EXPECT_THAT(devices.presses, ElementsAre(platform::Key::f, platform::Key::w));
  devices.begin_frame();
  EXPECT_THAT(devices.presses, ElementsAre());
  EXPECT_TRUE(devices.held.has(platform::Key::w));
  EXPECT_FALSE(devices.held.has(platform::Key::f));
}

platform::Devices read(const platform::Joystick& joystick) {
  platform::Devices devices;
  platform::read_gamepad(joystick, devices);
  return devices;
}

TEST(Gamepad, AWornStickRestsAndAFullOneIsNoFasterOnADiagonal) {
  EXPECT_EQ(read({.xy = {0.1F, -0.12F}}).move_stick, glm::vec2(0));
  EXPECT_NEAR(read({.xy = {0.21F, 0}}).move_stick.x, 0.01F, 0.01F);
  EXPECT_NEAR(glm::length(read({.xy = {1, 1}}).move_stick), 1, 1e-6);
}

TEST(Gamepad, RestingTriggersDoNotTurnTheView) {
  EXPECT_EQ(read({.z_rz = {-1, -1}, .has_rx_ry = true}).look_stick, glm::vec2(0));
  EXPECT_EQ(read({.rx_ry = {1, 0}, .has_rx_ry = true}).look_stick, glm::vec2(1, 0));
  EXPECT_EQ(read({.z_rz = {0, -1}}).look_stick, glm::vec2(0, -1));
}

TEST(Gamepad, ButtonsMeanTheSameOnEachMake) {
  EXPECT_THAT(read({.has_rx_ry = true, .buttons = 0b00'1000'0001}).presses,
              ElementsAre(platform::Key::pad_a, platform::Key::pad_start));
  EXPECT_THAT(read({.vendor = 0x054C, .has_rx_ry = true, .buttons = 0b10'0000'0001}).presses,
              ElementsAre(platform::Key::pad_a, platform::Key::pad_start));
  EXPECT_THAT(read({.buttons = 0b10'0000'0010}).presses,
              ElementsAre(platform::Key::pad_a, platform::Key::pad_start));
  EXPECT_THAT(read({.hat = {-1, 1}}).presses,
              ElementsAre(platform::Key::pad_left, platform::Key::pad_down));
}

TEST(Gamepad, ATriggerIsAButtonThatGoesDownOnceThoughTheFingerShakes) {
  platform::Devices devices;
  for (const float pull : {0.0F, -1.0F, 0.35F, 0.25F, 0.35F}) {
    platform::read_gamepad({.z_rz = {0, pull}, .has_rx_ry = true}, devices);
  }
  EXPECT_THAT(devices.presses, ElementsAre(platform::Key::pad_rt));
  EXPECT_THAT(read({.z_rz = {1, 1}, .buttons = 0b0100'0000}).presses,
              ElementsAre(platform::Key::pad_lt));
}

TEST(Gamepad, UnpluggingReleasesEverything) {
  platform::Devices devices = read({.xy = {0, -1}, .hat = {1, 0}, .buttons = 0xFF});
  platform::read_gamepad({}, devices);
  EXPECT_TRUE(devices.held.empty());
  EXPECT_EQ(devices.move_stick, glm::vec2(0));
}

constexpr platform::FrameClock::Time thirty_days{24h * 30};

TEST(FrameClock, HoldsTheCapThoughEachWakeUpIsLate) {
  platform::FrameClock clock(thirty_days);
  platform::FrameClock::Time now = thirty_days;
  double seconds = 0;
  for (int frame = 0; frame < 100; ++frame) {
    now = clock.next_frame(now + 3ms, 50) + 1ms;
    seconds += clock.begin_frame(now);
  }
  EXPECT_NEAR(seconds, 2.001, 1e-9);
}

TEST(FrameClock, DoesNotCatchUpAfterAStop) {
  platform::FrameClock clock(thirty_days);
  const platform::FrameClock::Time woken = thirty_days + 30s;
  EXPECT_EQ(clock.begin_frame(woken), platform::FrameClock::longest_step);
  EXPECT_EQ(clock.next_frame(woken, 50), woken);
  EXPECT_EQ(clock.next_frame(woken + 1ms, 50), woken + 20ms);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
