#include "tests/e2e/window/virtual_display.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <fmt/core.h>

#include <span>
#include <stdexcept>

namespace nightshift {
namespace {

using namespace std::chrono_literals;

std::vector<std::string> xvfb_command(const std::vector<std::string>& flags) {
  // Without -noreset, the keyboard's layout is forgotten whenever the last client leaves.
  std::vector<std::string> command{"Xvfb",      "-displayfd", "1",       "-noreset",
                                   "-nolisten", "tcp",        "-screen", "0"};
  command.push_back(fmt::format("{}x{}x24", VirtualDisplay::size.x, VirtualDisplay::size.y));
  command.insert(command.end(), flags.begin(), flags.end());
  return command;
}

// xdotool takes a single digit for the key that types it.
std::string keycode(platform::Key key) { return fmt::format("{:03}", static_cast<int>(key) + 8); }

}  // namespace

void run_tool(const std::vector<std::string>& command, const process::ChildOptions& options) {
  if (process::ChildProcess(command, options).wait(60s) != 0) {
    throw std::runtime_error(command[0] + " failed");
  }
}

struct VirtualDisplay::Connection {
  std::unique_ptr<Display, int (*)(Display*)> display;

  Window root() const { return DefaultRootWindow(display.get()); }

  std::string name_of(Window window) const {
    XTextProperty property{};
    if (XGetWMName(display.get(), window, &property) == 0) return "";
    std::string name(reinterpret_cast<const char*>(property.value), property.nitems);
    XFree(property.value);
    return name;
  }

  Window game() const {
    Window other = None;
    Window* children = nullptr;
    unsigned count = 0;
    XQueryTree(display.get(), root(), &other, &other, &children, &count);
    Window found = None;
    for (const Window child : std::span(children, count)) {
      if (name_of(child).starts_with("NIGHT SHIFT")) found = child;
    }
    XFree(children);
    return found;
  }
};

VirtualDisplay::VirtualDisplay(const std::vector<std::string>& server_flags)
    : server_(xvfb_command(server_flags), {.error_file = "/dev/null"}) {
  const std::string name = ":" + server_.read_line(60s).value_or("none");
  variable_ = "DISPLAY=" + name;
  connection_ =
      std::make_unique<Connection>(Connection{{XOpenDisplay(name.c_str()), XCloseDisplay}});
  if (!connection_->display) throw std::runtime_error("Xvfb did not start");
  // A window may close between two questions about it; Xlib's own handler would end the test.
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
}

VirtualDisplay::~VirtualDisplay() = default;

void VirtualDisplay::xdotool(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  run_tool(arguments, {.environment = {variable_}});
}

void VirtualDisplay::tap(const std::vector<platform::Key>& keys) const {
  std::vector<std::string> arguments{"key", "--delay", "0"};
  for (const platform::Key key : keys) arguments.push_back(keycode(key));
  xdotool(arguments);
}

void VirtualDisplay::type(const std::string& text) const {
  run_tool({"xdotool", "type", text}, {.environment = {variable_, "LC_ALL=C.UTF-8"}});
}

void VirtualDisplay::chord(const std::string& keys) const { xdotool({"key", keys}); }

void VirtualDisplay::hold(platform::Key key) const { xdotool({"keydown", keycode(key)}); }
void VirtualDisplay::release(platform::Key key) const { xdotool({"keyup", keycode(key)}); }

void VirtualDisplay::move_mouse(glm::ivec2 counts) const {
  xdotool({"mousemove_relative", "--", std::to_string(counts.x), std::to_string(counts.y)});
}

void VirtualDisplay::click(glm::ivec2 pixel) const {
  xdotool({"mousemove", "--window", std::to_string(connection_->game()), std::to_string(pixel.x),
           std::to_string(pixel.y), "click", "1"});
}

void VirtualDisplay::left_click() const { xdotool({"click", "1"}); }
void VirtualDisplay::right_click() const { xdotool({"click", "3"}); }

void VirtualDisplay::focus_game() const {
  xdotool({"windowfocus", std::to_string(connection_->game())});
}

void VirtualDisplay::focus_elsewhere() const {
  Display* display = connection_->display.get();
  const Window other = XCreateSimpleWindow(display, connection_->root(), 0, 0, 8, 8, 0, 0, 0);
  XMapWindow(display, other);
  XSetInputFocus(display, other, RevertToNone, CurrentTime);
  XSync(display, False);
}

void VirtualDisplay::set_layout(const std::string& layout) const {
  run_tool({"setxkbmap", layout}, {.environment = {variable_}});
}

std::string VirtualDisplay::title() const { return connection_->name_of(connection_->game()); }

render::Image VirtualDisplay::picture() const {
  Display* display = connection_->display.get();
  const Window game = connection_->game();
  XWindowAttributes window{};
  if (XGetWindowAttributes(display, game, &window) == 0) return {};
  XImage* pixels = XGetImage(display, game, 0, 0, static_cast<unsigned>(window.width),
                             static_cast<unsigned>(window.height), AllPlanes, ZPixmap);
  if (pixels == nullptr) return {};
  render::Image image{.size = {window.width, window.height}};
  for (int y = 0; y < window.height; ++y) {
    for (int x = 0; x < window.width; ++x) {
      const unsigned long pixel = XGetPixel(pixels, x, y);
      for (const unsigned shift : {16U, 8U, 0U}) {
        image.rgb.push_back(static_cast<std::uint8_t>(pixel >> shift));
      }
    }
  }
  XDestroyImage(pixels);
  return image;
}

bool VirtualDisplay::pointer_is_free() const {
  Display* display = connection_->display.get();
  // With the server held, the game cannot ask for the pointer while this has it.
  XGrabServer(display);
  const int answer = XGrabPointer(display, connection_->root(), False, 0, GrabModeAsync,
                                  GrabModeAsync, None, None, CurrentTime);
  XUngrabPointer(display, CurrentTime);
  XUngrabServer(display);
  XSync(display, False);
  return answer == GrabSuccess;
}

}  // namespace nightshift
