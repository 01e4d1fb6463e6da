// A private X server for a test, with functions to send input and take screenshots.
#pragma once

#include <glm/ext/vector_int2.hpp>
#include <memory>
#include <string>
#include <vector>

#include "client/platform/keys.hpp"
#include "client/render/offscreen.hpp"
#include "shared/process/child_process.hpp"

namespace nightshift {

// Runs a program to its end. Throws if it fails.
void run_tool(const std::vector<std::string>& command, const process::ChildOptions& options = {});

class VirtualDisplay {
 public:
  static constexpr glm::ivec2 size{800, 600};

  explicit VirtualDisplay(const std::vector<std::string>& server_flags = {});
  ~VirtualDisplay();

  // DISPLAY=:N
  const std::string& variable() const { return variable_; }

  // Keys are identified by their physical position, as on a real keyboard.
  void tap(const std::vector<platform::Key>& keys) const;
  void type(const std::string& text) const;   // by whichever keys the layout needs
  void chord(const std::string& keys) const;  // such as "ctrl+v"
  void hold(platform::Key key) const;
  void release(platform::Key key) const;
  void move_mouse(glm::ivec2 counts) const;
  void click(glm::ivec2 pixel) const;  // in the game's window
  void left_click() const;
  void right_click() const;
  void focus_game() const;
  void focus_elsewhere() const;
  void set_layout(const std::string& layout) const;

  std::string title() const;      // empty while the game has no window
  render::Image picture() const;  // of the game's window
  bool pointer_is_free() const;

 private:
  void xdotool(std::vector<std::string> arguments) const;

  process::ChildProcess server_;
  std::string variable_;
  struct Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace nightshift
