#include "client/scene/tape_wear.hpp"

#include "client/figure/noise.hpp"
#include "client/scene/death.hpp"

namespace nightshift::scene {
namespace {

constexpr TapeWear title_wear{.snow = 1, .fade = 0.85F};
constexpr float tear_hold = 0.1F;  // seconds
constexpr float tear_length = 0.32F;
constexpr float recovery_seconds = 2.5F;
constexpr float frayed_threat = 0.75F;  // the threat level at zero sanity

// What a mood's wear settles to, and the lag with which it does.
struct Setting {
  TapeWear wear;
  float lag = 0.1F;
};

Setting setting_for(Mood mood, float threat) {
  switch (mood) {
    case Mood::signal_lost:
      return {{.snow = 1, .fade = signal_lost_fade}};
    case Mood::escaped:
      return {{.fade = 0.88F}, 0.6F};
    case Mood::paused:
      return {{.threat = threat, .glitch = 0.14F, .snow = 0.06F, .fade = 0.35F}};
    case Mood::report:
      return {{.fade = 0.5F}, 0.6F};
    case Mood::rage:
      return {{.threat = std::max(threat, 0.6F)}};
    default:
      return {{.threat = threat}};
  }
}

// The verdict on a round of a match, whoever has won it.
std::optional<Setting> verdict_setting(const Scene& scene) {
  if (scene.mood == Mood::paused) return std::nullopt;
  if (scene.blank) return Setting{{.snow = 1, .fade = 0.8F}, 0.25F};
  return scene.print ? std::optional(Setting{}) : std::nullopt;
}

// The strength of the random tape flaw that starts in this frame, or 0 if there is none.
float flaw_in(const Frame& frame, float threat) {
  constexpr double flaws_per_second = 0.8;
  const auto stretch = [&](double seconds) {
    return static_cast<std::int64_t>(std::floor(seconds * flaws_per_second));
  };
  const std::int64_t index = stretch(frame.frame_state.seconds);
  if (index <= stretch(frame.previous_seconds)) return 0;
  if (figure::chance(index, 90) > 0.07F + 0.4F * threat) return 0;
  return 0.12F + 0.12F * figure::chance(index, 91) + 0.2F * threat;
}

}  // namespace

TapeWear Tape::behind_title(FlashLimiter& limiter) {
  tear_ = {};
  return limited(title_wear, Claim::player, limiter);
}

void Tape::start_tears(const Frame& frame, bool hide_cut, Scene& scene) {
  const bool woke = std::ranges::any_of(frame.frame_state.fresh, [&](const Event& event) {
    return event.kind == event_kind::grinny_woke ||
           std::ranges::count(frame.style.jolts, event.kind) > 0;
  });
  const bool running =
      scene.mood == Mood::calm || scene.mood == Mood::hunted || scene.mood == Mood::rage;
  tear_.age += frame.dt;
  if (frame.cut || tear_.age > tear_length) tear_ = {};

  Tear tear{.strength = running ? flaw_in(frame, settled_.threat) : 0};
  if (woke) tear = {.strength = 0.7F, .claim = Claim::player};
  if (hide_cut) tear = {.strength = 1, .claim = Claim::story};
  if (tear.strength > tear_.strength || hide_cut) {
    tear_ = tear;
    scene.cues.push_back({audio::shared_sound("glitch")});
  }
}

void Tape::play(const Frame& frame, Splice splice, FlashLimiter& limiter, Scene& scene) {
  const float danger = frame.subject != nullptr ? figure::ramp(0, 1, frame.subject->threat) : 0;
  Setting setting = verdict_setting(scene).value_or(
      setting_for(scene.mood, std::max(danger, frayed_threat * scene.ambience.unease)));
  // The flash limiter always allows going dark and limits the return, however fast the splices
  // come.
  if (splice >= Splice::channel) settled_.fade = 1;
  if (scene.print) settled_.threat = 0;
  recovering_for_ =
      splice == Splice::scene ? recovery_seconds : std::max(recovering_for_ - frame.dt, 0.0F);
  if (recovering_for_ > 0) setting.lag = recovery_seconds / 5;
  const auto settle = [&](float& value, float wanted, float lag) {
    constexpr float near_enough = 0.004F;
    value += (wanted - value) * figure::catch_up(frame.dt, lag);
    if (frame.cut || std::abs(wanted - value) < near_enough) value = wanted;
  };
  // The threat rises quickly and falls slowly.
  settle(settled_.threat, setting.wear.threat,
         setting.wear.threat > settled_.threat ? 0.35F : 1.2F);
  settle(settled_.snow, setting.wear.snow, setting.lag);
  settle(settled_.fade, setting.wear.fade, setting.lag);
  start_tears(frame, splice == Splice::jump || splice == Splice::scene, scene);

  TapeWear wear = settled_;
  wear.glitch = std::max(setting.wear.glitch,
                         tear_.strength * figure::ease(tear_length, tear_hold, tear_.age));
  Claim claim = tear_.strength > 0 ? tear_.claim : Claim::player;
  // From any other camera, the attack stays in view to its end.
  if (scene.mood == Mood::dying && frame.mode == CameraMode::player) {
    wear = settled_ = death_wear(death_of(*frame.subject, frame).time);
    claim = Claim::story;
  }
  const float smear = frame.comfort.no_flash && claim == Claim::story ? wear.glitch : 0;
  if (frame.comfort.no_flash) wear.glitch = 0;
  scene.wear = limited(wear, claim, limiter);
  // At low sanity the picture smears now and then.
  const float swimming =
      frame.comfort.shake * scene.ambience.unease *
      figure::ease(0.3F, 0.9F, figure::wander(frame.frame_state.seconds * 0.5, 92));
  scene.wear.smear = std::max(smear, 0.12F * swimming);
}

TapeWear Tape::limited(TapeWear wear, Claim claim, FlashLimiter& limiter) {
  const Claim lasting = std::max(claim, Claim::player);
  return {.threat = wear.threat,
          .glitch = limiter.pass(glitch_, wear.glitch, claim),
          .snow = limiter.pass(snow_, wear.snow, lasting),
          .fade = 1 - limiter.pass(brightness_, 1 - wear.fade, lasting)};
}

}  // namespace nightshift::scene
