// The game's window, its OpenGL context, and the devices that are used in it.
#pragma once

#include <glm/ext/vector_int2.hpp>
#include <memory>
#include <string>

#include "client/platform/devices.hpp"

namespace nightshift::platform {

struct WindowOptions {
  bool fullscreen = false;
  bool vsync = true;
  bool raw_mouse = true;  // the mouse's own counts, without the desktop's acceleration

  bool operator==(const WindowOptions&) const = default;
};

// While it lives, an OpenGL 3.3 core context is current. The constructor throws
// std::runtime_error, with one clear line, if there is no display or no such context.
class GameWindow {
 public:
  // The window is shrunk if necessary to fit the desktop.
  explicit GameWindow(glm::ivec2 size);
  ~GameWindow();

  void apply(const WindowOptions& options);
  void set_title(const std::string& title);
  // A captured pointer is hidden and confined, and its travel is reported. Only a window with the
  // focus captures it.
  void capture_pointer(bool wanted);

  // Once a frame. Positions are in pixels. Without the focus, no key is down.
  const Devices& poll();
  const KeyLabels& key_labels() const;
  glm::ivec2 size() const;

  // The desktop's clipboard, in UTF-8.
  static void copy(const std::string& text);
  static std::string paste();

  // Shows what has been drawn.
  void present();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace nightshift::platform
