// X11 features that SFML lacks, over a second connection to the X server: physical key codes, raw
// mouse motion, and fullscreen without a new OpenGL context.
#pragma once

#include <functional>
#include <glm/ext/vector_int2.hpp>
#include <memory>

#include "client/platform/devices.hpp"

namespace nightshift::platform {

class X11Desktop {
 public:
  // Throws std::runtime_error if there is no display, or it has no OpenGL: SFML would abort.
  X11Desktop();
  ~X11Desktop();

  void watch(unsigned long window);

  // Adds keys, the focus, and the travel of a tracked mouse.
  void poll(Devices& devices);
  const KeyLabels& key_labels() const;

  // Confines the pointer, and counts travel from now. Without XInput 2.2, `raw` is ignored.
  void track_mouse(bool raw);
  void stop_tracking_mouse();

  void set_fullscreen(bool fullscreen);

 private:
  struct Connection;
  std::unique_ptr<Connection> connection_;
};

// Sets a function to run before Xlib ends the program on a broken display connection. The function
// runs inside whichever X call noticed the break, and must not use the window. Pass an empty
// function to remove it.
void before_losing_display(std::function<void()> last_words);

}  // namespace nightshift::platform
