#include "client/modes/overtime/scene/overtime_scene.hpp"

#include "client/figure/noise.hpp"
#include "client/modes/overtime/scene/balls.hpp"
#include "client/modes/overtime/scene/displays.hpp"
#include "client/modes/overtime/scene/hiding.hpp"
#include "client/modes/overtime/scene/lamp_faults.hpp"
#include "client/modes/overtime/scene/monitors.hpp"

namespace nightshift::scene {
namespace {

class OvertimeScene final : public ModeScene {
 public:
  Camera camera(const Frame& frame, const Camera& usual) override {
    if (!level_ || (frame.cut && level_ != frame.level())) {
      level_ = frame.level();
      places_ = Places(*level_);
    }
    Camera camera = hiding_.camera(frame, places_, usual);
    if (frame.mode == CameraMode::player) {
      const float quake = 0.012F * frame.comfort.shake * quake_at(camera.eye, frame);
      camera.pitch += quake * figure::wander(frame.frame_state.seconds * 24, 300);
      camera.roll += quake * figure::wander(frame.frame_state.seconds * 24, 301);
    }
    return camera;
  }

  void dress(const Frame& frame, const BodyAnimator& bodies, Scene& scene) override {
    ModeScene::dress(frame, bodies, scene);
    Monitors::dress(frame, bodies, scene);
    add_upsets(frame, places_, scene);
    add_loose_balls(frame, places_, scene);
    hiding_.dress(frame, places_, scene);
  }

  void light(const Frame& frame, FlashLimiter& limiter, Scene& scene) override {
    displays_.light(frame, limiter, scene);
    monitors_.light(frame, limiter, scene);
    hiding_.light(frame, limiter, scene);
    scene.lamp_faults = lamp_faults(frame.level(), frame.view());
  }

 private:
  std::optional<Level> level_;  // that `places_` are of
  Places places_;
  Hiding hiding_;
  Displays displays_;
  Monitors monitors_;
};

}  // namespace

std::unique_ptr<ModeScene> make_overtime_scene() { return std::make_unique<OvertimeScene>(); }

}  // namespace nightshift::scene
