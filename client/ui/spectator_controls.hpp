// The spectator controls: the camera mode, the player to follow, and a tape's playback.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "client/ui/context.hpp"
#include "client/ui/controls.hpp"

namespace nightshift::ui {

// In the order of CameraMode.
inline constexpr std::array<std::string_view, 4> camera_names{"player", "grinny", "overhead",
                                                              "free"};

class SpectatorControls {
 public:
  // Returns whether the spectator controls used the key. Other keys fly the free camera.
  bool press(platform::Key key, const Context& context, Requests& requests);
  void click(glm::vec2 point, const Context& context, const Style& style, Requests& requests) const;

  void fly(double dt, const Input& input);
  // Call with each scene, so that the free camera starts just behind the previous camera.
  void observe(const scene::Scene& scene, const client::FrameState& frame_state);

  const scene::Viewpoint& viewpoint() const { return viewpoint_; }
  // Seconds of tape for each real second.
  double speed() const;

  // The height that the display takes at the bottom of the canvas.
  float covered(const Context& context, const Style& style) const;
  scene::Overlay draw_head(const Context& context, const Style& style, std::string_view note) const;
  scene::Overlay draw_foot(const Context& context, const Style& style) const;

 private:
  static constexpr std::array speeds{0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
  static constexpr std::size_t normal_speed = 3;

  bool work_transport(platform::Key key, const Context& context, Requests& requests);
  void follow_next(const View& view);
  std::string transport_state(const Context& context) const;

  scene::Viewpoint viewpoint_;
  EntityId subject_ = EntityId::none;
  std::size_t speed_ = normal_speed;
  bool paused_ = false;
  bool hidden_ = false;
};

}  // namespace nightshift::ui
