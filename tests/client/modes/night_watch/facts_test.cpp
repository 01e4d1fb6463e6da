// Tests that the window only shows the text for people, and takes all that it needs from the facts.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "client/modes/night_watch/audio/audio.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "tests/client/scene/scene_driver.hpp"
#include "tests/client/ui/ui_driver.hpp"
#include "tests/support/night_game.hpp"
#include "tests/support/scrambled.hpp"
#include "tests/support/tapped_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

// The parts of the window that turn views into an overlay and sounds.
class Window {
 public:
  Window() {
    stage_.briefing = sim::briefing_of(shipped_night_rules());
    screen_.context.briefing = &stage_.briefing;
    screen_.settings.captions = true;
    audio_ = audio::make_night_audio(stage_.briefing.level);
  }

  // Describes all that the player gets, but for the letters.
  std::vector<std::string> show(const View& view, const std::vector<Event>& events) {
    stage_.frame_state = {to_seconds(view.tick), view, events, events, false};
    screen_.frame_state = stage_.frame_state;
    screen_.scene = stage_.frame();
    std::vector<std::string> parts;
    audio::Orders orders;
    for (const scene::Cue& cue : screen_.scene.cues)
      audio_->answer(cue, screen_.scene.ambience, random_, orders);
    for (const audio::Order& order : orders)
      parts.push_back(fmt::format("sound {} at pitch {}", order.sound->name, order.pitch));
    screen_.frame();
    const scene::Overlay overlay = screen_.overlay();
    for (const scene::Plate& plate : overlay.plates)
      parts.push_back(describe("plate", plate.at, plate.size.x, plate.colour));
    for (const scene::Label& label : overlay.labels)
      parts.push_back(describe("label", label.at, label.size, label.colour));
    return parts;
  }

 private:
  static std::string describe(const char* what, glm::vec2 at, float size, glm::vec4 colour) {
    return fmt::format("{} at {} {}, size {}, colour {} {} {} {}", what, at.x, at.y, size, colour.r,
                       colour.g, colour.b, colour.a);
  }

  SceneDriver stage_;
  ui::UiDriver screen_{ui::Source::playing};
  std::unique_ptr<audio::ModeAudio> audio_;
  Random random_;
};

TEST(ScrambledWindow, LooksAndSoundsTheSameWhenNoTextMakesSense) {
  Window plain;
  Window scrambled;
  std::set<std::string> panels;
  const auto compare = [&](View view, std::vector<Event> events) {
    if (HasFailure() || (events.empty() && view.tick % Ticks(30) != Ticks(0))) return;
    for (const Panel& panel : view.panels) panels.insert(panel.kind);
    const std::vector<std::string> expected = plain.show(view, events);
    scramble(view, events);
    EXPECT_EQ(scrambled.show(view, events), expected) << "tick " << view.tick.count();
  };
  play_tapped(night_watch_name, {.night = 3}, 0, std::chrono::hours(1), compare);
  EXPECT_THAT(panels, testing::IsSupersetOf({panel_kind::mail, panel_kind::papers, panel_kind::cctv,
                                             panel_kind::suspects, panel_kind::notice}));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
