#include "client/platform/window.hpp"

#include <fmt/core.h>

#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/Joystick.hpp>
#include <SFML/Window/Window.hpp>
#include <algorithm>
#include <iterator>
#include <optional>
#include <ostream>
#include <stdexcept>
#include <utility>

#include "client/platform/gamepad.hpp"
#include "client/platform/x11_desktop.hpp"

namespace nightshift::platform {
namespace {

constexpr std::pair<unsigned, unsigned> needed_gl{3, 3};

// Silences SFML, which logs every context that it fails to create. The game prints one clearer
// error instead.
class QuietSfml {
 public:
  QuietSfml() : previous_(sf::err().rdbuf(nullptr)) {}
  QuietSfml(const QuietSfml&) = delete;
  QuietSfml& operator=(const QuietSfml&) = delete;
  ~QuietSfml() { sf::err().rdbuf(previous_); }

 private:
  std::streambuf* previous_;
};

std::unique_ptr<sf::Window> open_window(glm::ivec2 size) {
  const QuietSfml quiet;
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  const auto fit = [](int wanted, unsigned room) {
    return room == 0 ? static_cast<unsigned>(wanted)
                     : std::min(static_cast<unsigned>(wanted), room);
  };
  auto window = std::make_unique<sf::Window>(
      sf::VideoMode(fit(size.x, desktop.width), fit(size.y, desktop.height)),
      "NIGHT SHIFT - loading", sf::Style::Default,
      sf::ContextSettings(0, 0, 0, needed_gl.first, needed_gl.second, sf::ContextSettings::Core));
  const sf::ContextSettings& given = window->getSettings();
  if (std::pair(given.majorVersion, given.minorVersion) < needed_gl) {
    throw std::runtime_error(fmt::format("OpenGL 3.3 is needed, but this display offers {}.{}",
                                         given.majorVersion, given.minorVersion));
  }
  return window;
}

Key mouse_key(sf::Mouse::Button button) {
  // SFML lists left, right, middle, back and forward in Linux's order.
  return static_cast<Key>(static_cast<int>(Key::mouse_left) + static_cast<int>(button));
}

std::string to_utf8(const sf::String& text) {
  std::string bytes;
  sf::Utf32::toUtf8(text.begin(), text.end(), std::back_inserter(bytes));
  return bytes;
}

Joystick read_joystick(unsigned id) {
  using Stick = sf::Joystick;
  const auto axes = [&](Stick::Axis x, Stick::Axis y) {
    return glm::vec2(Stick::getAxisPosition(id, x), Stick::getAxisPosition(id, y)) / 100.0F;
  };
  Joystick joystick{.vendor = Stick::getIdentification(id).vendorId,
                    .xy = axes(Stick::X, Stick::Y),
                    .rx_ry = axes(Stick::U, Stick::V),
                    .z_rz = axes(Stick::Z, Stick::R),
                    .hat = axes(Stick::PovX, Stick::PovY),
                    .has_rx_ry = Stick::hasAxis(id, Stick::U) && Stick::hasAxis(id, Stick::V)};
  for (unsigned button = 0; button < joystick.buttons.size(); ++button) {
    joystick.buttons[button] = Stick::isButtonPressed(id, button);
  }
  return joystick;
}

}  // namespace

struct GameWindow::Parts {
  X11Desktop desktop;  // first, since it checks that SFML can start
  std::unique_ptr<sf::Window> window;
  WindowOptions options{.vsync = false};
  std::string title;
  Devices devices;
  bool captured = false;
  bool with_control = false;  // Ctrl was held when the last key was pressed
  // The joystick on which a button was last pressed. Laptop tilt sensors and some mice appear as
  // joysticks that are always pushed, so a joystick is ignored until it has had a button press.
  std::optional<unsigned> gamepad;

  void handle(const sf::Event& event) {
    switch (event.type) {
      case sf::Event::Closed:
        devices.close = true;
        break;
      case sf::Event::KeyPressed:
        with_control = event.key.control;
        break;
      case sf::Event::TextEntered:
        if (with_control && event.text.unicode >= U' ') break;
        devices.typed += to_utf8(sf::String(event.text.unicode));
        break;
      case sf::Event::MouseMoved:
        devices.pointer = glm::vec2(event.mouseMove.x, event.mouseMove.y);
        devices.pointer_moved = !captured;
        break;
      case sf::Event::MouseButtonPressed:
        devices.pointer = devices.clicked_at = glm::vec2(event.mouseButton.x, event.mouseButton.y);
        devices.set(mouse_key(event.mouseButton.button), true);
        if (!devices.focused) window->requestFocus();  // no window manager may be there to give it
        break;
      case sf::Event::MouseButtonReleased:
        devices.set(mouse_key(event.mouseButton.button), false);
        break;
      case sf::Event::MouseWheelScrolled:
        if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) break;
        devices.wheel -= event.mouseWheelScroll.delta;
        break;
      case sf::Event::JoystickButtonPressed:
        gamepad = event.joystickButton.joystickId;
        break;
      default:
        break;
    }
  }
};

GameWindow::GameWindow(glm::ivec2 size) : parts_(std::make_unique<Parts>()) {
  parts_->window = open_window(size);
  parts_->desktop.watch(parts_->window->getSystemHandle());
}

GameWindow::~GameWindow() = default;

void GameWindow::apply(const WindowOptions& options) {
  const WindowOptions old = std::exchange(parts_->options, options);
  if (options.fullscreen != old.fullscreen) parts_->desktop.set_fullscreen(options.fullscreen);
  if (options.raw_mouse != old.raw_mouse) capture_pointer(false);
  if (options.vsync != old.vsync) {
    const QuietSfml quiet;  // without vertical sync, the frame cap sets the rate
    parts_->window->setVerticalSyncEnabled(options.vsync);
  }
}

void GameWindow::set_title(const std::string& title) {
  if (std::exchange(parts_->title, title) == title) return;
  parts_->window->setTitle(sf::String::fromUtf8(title.begin(), title.end()));
}

void GameWindow::capture_pointer(bool wanted) {
  const bool capture = wanted && parts_->devices.focused;
  if (std::exchange(parts_->captured, capture) == capture) return;
  parts_->window->setMouseCursorVisible(!capture);
  if (capture) {
    parts_->desktop.track_mouse(parts_->options.raw_mouse);
  } else {
    parts_->desktop.stop_tracking_mouse();
  }
}

const Devices& GameWindow::poll() {
  Devices& devices = parts_->devices;
  devices.begin_frame();
  parts_->desktop.poll(devices);
  for (sf::Event event{}; parts_->window->pollEvent(event);) parts_->handle(event);
  const bool has_gamepad = parts_->gamepad && sf::Joystick::isConnected(*parts_->gamepad);
  read_gamepad(has_gamepad && devices.focused ? read_joystick(*parts_->gamepad) : Joystick{},
               devices);
  return devices;
}

const KeyLabels& GameWindow::key_labels() const { return parts_->desktop.key_labels(); }

glm::ivec2 GameWindow::size() const {
  const sf::Vector2u size = parts_->window->getSize();
  return {std::max(size.x, 1U), std::max(size.y, 1U)};
}

void GameWindow::copy(const std::string& text) {
  sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

std::string GameWindow::paste() { return to_utf8(sf::Clipboard::getString()); }

void GameWindow::present() { parts_->window->display(); }

}  // namespace nightshift::platform
