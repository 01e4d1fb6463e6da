// Confines the pointer to a window and measures how far the mouse travels, with none lost or
// counted twice at any frame rate.
#pragma once

#include <X11/Xlib.h>

#include <array>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_int2.hpp>
#include <map>
#include <optional>

namespace nightshift::platform {

class X11Mouse {
 public:
  X11Mouse(Display* display, Window window);

  // Travel counts from this call. Without XInput 2.2, `raw` is ignored.
  void start(bool raw);
  void stop();

  void handle(XGenericEventCookie& cookie);
  // Since the previous call.
  glm::vec2 take_travel();

 private:
  // Tablets and the pointers of virtual machines report absolute positions, not relative motion.
  struct Axis {
    bool absolute = false;
    double pixels_per_unit = 1;
    std::optional<double> place;
  };

  void select_events(bool selected) const;
  void find_axes();
  void confine();
  glm::ivec2 recentre();

  Display* display_;
  Window window_;
  std::optional<int> xinput_opcode_;
  std::map<int, std::array<Axis, 2>> axes_;  // by device
  bool tracking_ = false;
  bool raw_ = false;
  bool confined_ = false;
  glm::vec2 travel_{0};
  glm::ivec2 left_at_{0};  // the screen position where recentre() left the pointer
};

}  // namespace nightshift::platform
