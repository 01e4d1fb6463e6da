#include "client/app/reel.hpp"

#include <algorithm>

#include "client/app/game_source.hpp"
#include "client/audio/bank.hpp"
#include "client/audio/loopback.hpp"
#include "client/audio/soundscape.hpp"
#include "client/audio/synth/editing.hpp"
#include "client/scene/sounds.hpp"
#include "client/ui/focus.hpp"
#include "client/ui/watching.hpp"
#include "shared/text/log.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::client {
namespace {

constexpr int samples_in_a_tick = audio::Loopback::rate / ticks_per_second;
// How long to play before the first frame, since poses, lights and fades depend on earlier frames.
constexpr Ticks run_up = std::chrono::seconds(2);
// The ball pit's balls depend on earlier frames too, but move only when a frame is drawn. Drawing
// is slow, so only a few of the last frames are drawn.
constexpr Ticks drawn_run_up{30};
constexpr Ticks drawn_every{5};

// The free camera's default pose, which looks over the player's shoulder.
scene::Camera usual_pose(const View& view) {
  const Entity* player = find_kind(view.entities, entity_kind::player);
  if (player == nullptr) return {};
  const glm::vec3 behind = -1.8F * view_direction(player->yaw + 0.4F, 0);
  return {.eye = player->position + behind + glm::vec3(0, 2.2F, 0),
          .yaw = player->yaw,
          .pitch = -0.25F};
}

class ReplayReel final : public Reel {
 public:
  ReplayReel(const Launch& launch, const ui::Settings& settings)
      : settings_(settings),
        style_(settings),
        tape_(open_tape(launch)),
        viewpoint_{.mode = launch.camera,
                   .free = launch.pose.value_or(usual_pose(tape_.frame_state().view))},
        still_(!launch.screenshot.empty()),
        buttons_(still_ && !launch.plain),
        start_(launch.tick),
        stop_(still_ ? launch.tick : tape_.length()),
        // Game time stands still under an ending, while the picture goes on fading.
        first_shown_(launch.tick + (still_ && ending() ? run_up : Ticks(0))) {}

  Ticks length() const override { return tape_.length() - start_ + run_up; }

  std::vector<float> record_sound(Ticks ticks) override {
    const Briefing& briefing = tape_.briefing();
    audio::Loopback device;
    audio::Bank bank = audio::synthesise_bank(audio::table::shared_sounds);
    bank.clips.merge(audio::synthesise_bank(client_mode(briefing.mode).sounds).clips);
    audio::Soundscape soundscape(bank);
    soundscape.load(briefing.level, briefing.mode);
    const auto hear = [&](const scene::Scene& scene) {
      soundscape.update(tick_step, scene, settings_.sound);
      return device.render(samples_in_a_tick);
    };
    for (rewind(); now_ < first_shown_;) hear(next());
    std::vector<float> sound;
    for (Ticks tick{0}; tick < ticks; ++tick) {
      const std::vector<float> more = hear(next());
      sound.insert(sound.end(), more.begin(), more.end());
    }
    return sound;
  }

  void load(render::Renderer& renderer, glm::ivec2 size) override {
    if (!tape_.damage().empty()) log_warning(tape_.damage());
    const Briefing& briefing = tape_.briefing();
    tape_.seek(start_);
    const std::uint32_t shift = client_mode(briefing.mode).dressed_for(tape_.frame_state().view);
    renderer.load(as_on_shift(briefing.level, shift), briefing.mode);
    for (rewind(); now_ < first_shown_;) {
      const Ticks early = first_shown_ - now_;
      const scene::Scene& scene = next();
      if (early <= drawn_run_up && early % drawn_every == Ticks(0))
        renderer.draw(scene, overlay(), settings_.picture, size);
    }
  }

  const scene::Scene& next() override {
    if (std::exchange(begun_, true))
      tape_.advance(std::max(to_seconds(std::min(now_, stop_)) - tape_.frame_state().seconds, 0.0));
    ++now_;
    const scene::Scene& scene = scene_builder_.play(
        tick_step, tape_.briefing(), tape_.frame_state(), viewpoint_, settings_.comfort);
    viewfinder_.observe(context(), scene);
    return scene;
  }

  scene::Overlay overlay() const override {
    if (const auto sheet =
            through_their_eyes() ? ui::draw_their_sheet(context(), style_) : std::nullopt)
      return *sheet;
    const std::optional<ui::Page> page = ending();
    return page ? ui::Focus().draw(*page, style_) : viewfinder_.draw(tape_.frame_state(), style_);
  }

 private:
  void rewind() {
    now_ = std::max(start_ - run_up, Ticks(0));
    tape_.seek(now_);
  }
  bool through_their_eyes() const { return viewpoint_.mode == scene::CameraMode::player; }
  ui::Context context() const {
    return {.frame_state = &tape_.frame_state(), .briefing = &tape_.briefing()};
  }
  std::optional<ui::Page> ending() const {
    if (!through_their_eyes()) return std::nullopt;
    return ui::their_ending(context(), style_,
                            {.retry = buttons_, .tape = buttons_, .menu = buttons_});
  }

  ui::Settings settings_;
  ui::Style style_;
  Playback tape_;
  scene::Viewpoint viewpoint_;
  bool still_;
  bool buttons_;
  Ticks start_;
  Ticks stop_;  // the tape is held here
  Ticks first_shown_;
  Ticks now_{0};  // of the next scene
  bool begun_ = false;
  scene::SceneBuilder scene_builder_;
  ui::Viewfinder viewfinder_;
};

class FootageReel final : public Reel {
 public:
  FootageReel(const Launch& launch, const ui::Settings& settings)
      : settings_(settings), screening_(open_footage(launch)), start_(launch.tick) {}

  Ticks length() const override { return screening_->length() - start_; }

  std::vector<float> record_sound(Ticks ticks) override {
    screening_->add_sound();
    screening_->wait_for_sound();
    const audio::Clip& clip = *next().soundtrack;
    const audio::Samples mono = audio::varispeed({clip.begin(), clip.end()},
                                                 {{0, audio::sample_rate / audio::Loopback::rate}});
    const auto first = static_cast<std::size_t>(start_.count() * samples_in_a_tick);
    std::vector<float> sound(static_cast<std::size_t>(2 * ticks.count() * samples_in_a_tick));
    for (std::size_t i = 0; i < sound.size() && first + i / 2 < mono.size(); ++i)
      sound[i] = mono[first + i / 2] / 32768;
    return sound;
  }

  void load(render::Renderer& renderer, glm::ivec2 /*size*/) override {
    renderer.load(screening_->piece().set, "");
  }

  const scene::Scene& next() override { return screening_->advance(tick_step, settings_.comfort); }
  scene::Overlay overlay() const override { return screening_->overlay(ui::Style(settings_)); }

 private:
  ui::Settings settings_;
  std::unique_ptr<footage::Screening> screening_;
  Ticks start_;
};

}  // namespace

std::unique_ptr<Reel> open_reel(const Launch& launch, const ui::Settings& settings) {
  if (!launch.footage.empty()) return std::make_unique<FootageReel>(launch, settings);
  return std::make_unique<ReplayReel>(launch, settings);
}

}  // namespace nightshift::client
