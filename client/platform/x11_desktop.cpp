#include "client/platform/x11_desktop.hpp"

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "client/platform/x11_mouse.hpp"
#include "shared/process/program.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::platform {
namespace {

constexpr unsigned keycode_offset = 8;  // X's keycodes are Linux's plus this
constexpr unsigned last_keycode = 255;
constexpr unsigned back_button = 8;  // the wheel takes 4 to 7

struct CloseDisplay {
  void operator()(Display* display) const { XCloseDisplay(display); }
};
using DisplayHandle = std::unique_ptr<Display, CloseDisplay>;

DisplayHandle open_display() {
  DisplayHandle display(XOpenDisplay(nullptr));
  if (!display) {
    const char* name = std::getenv("DISPLAY");
    throw std::runtime_error(name == nullptr || *name == '\0'
                                 ? "there is no display to open a window on: DISPLAY is not set"
                                 : "cannot open the display '" + plain_text(name) + "'");
  }
  if (int unused = 0; !XQueryExtension(display.get(), "GLX", &unused, &unused, &unused)) {
    throw std::runtime_error("OpenGL 3.3 is needed, but this display has no OpenGL");
  }
  return display;
}

// The upper-case label of a key that types a Latin-1 character, whose keysym equals its code point.
// Other keys get no label: keyboards for other scripts also carry the US letters, which the game's
// font can draw.
std::optional<std::string> printed_label(KeySym symbol) {
  const auto is_latin = [](KeySym code) {
    return (code > ' ' && code <= '~') || (code > 0xA0 && code <= 0xFF);
  };
  if (!is_latin(symbol)) return std::nullopt;
  KeySym small = symbol;
  KeySym capital = symbol;
  XConvertCase(symbol, &small, &capital);
  return encode_utf8(static_cast<char32_t>(is_latin(capital) ? capital : symbol));
}

KeyLabels read_labels(Display* display) {
  KeyLabels labels;
  XkbStateRec state{};
  XkbGetState(display, XkbUseCoreKbd, &state);
  XkbDescPtr layout = XkbGetMap(display, XkbKeySymsMask, XkbUseCoreKbd);
  if (layout == nullptr) return labels;
  for (unsigned code = layout->min_key_code; code <= layout->max_key_code; ++code) {
    const int groups = XkbKeyNumGroups(layout, code);
    if (groups == 0) continue;
    if (const auto label = printed_label(XkbKeySymEntry(layout, code, 0, state.group % groups))) {
      labels[static_cast<Key>(code - keycode_offset)] = *label;
    }
  }
  XkbFreeKeyboard(layout, 0, True);
  return labels;
}

std::optional<Key> mouse_key(unsigned button) {
  switch (button) {
    case Button1:
      return Key::mouse_left;
    case Button2:
      return Key::mouse_middle;
    case Button3:
      return Key::mouse_right;
    case back_button:
      return Key::mouse_back;
    case back_button + 1:
      return Key::mouse_forward;
    default:
      return std::nullopt;
  }
}

// A layout without Latin letters cannot type shortcuts such as Ctrl-V, so the US key positions are
// used.
void add_shortcut(const XKeyEvent& event, const KeyLabels& labels, Devices& devices) {
  const auto key = static_cast<Key>(event.keycode - keycode_offset);
  const std::string_view name = key_name(key);
  if ((event.state & ControlMask) == 0 || labels.contains(key) || name.size() != 1) return;
  if (name[0] >= 'A' && name[0] <= 'Z') devices.typed += static_cast<char>(name[0] - 'A' + 1);
}

bool has_window_manager(Display* display) {
  XWindowAttributes root{};
  XGetWindowAttributes(display, DefaultRootWindow(display), &root);
  return (root.all_event_masks & SubstructureRedirectMask) != 0;
}

// SFML 2.5 takes the screen's width for its height, and so opens a window partly off the bottom.
void centre(Display* display, Window window) {
  XWindowAttributes screen{};
  XWindowAttributes own{};
  XGetWindowAttributes(display, DefaultRootWindow(display), &screen);
  XGetWindowAttributes(display, window, &own);
  XMoveWindow(display, window, (screen.width - own.width) / 2, (screen.height - own.height) / 2);
}

}  // namespace

struct X11Desktop::Connection {
  DisplayHandle display = open_display();
  Window window = None;
  std::optional<X11Mouse> mouse;
  int layout_event = -1;
  KeyLabels labels;
  bool focused = false;
  XWindowAttributes windowed{};  // its place before it filled the screen

  void handle(XEvent& event, Devices& devices) {
    switch (event.type) {
      case KeyPress:
      case KeyRelease:
        if (event.xkey.keycode > keycode_offset && event.xkey.keycode <= last_keycode) {
          devices.set(static_cast<Key>(event.xkey.keycode - keycode_offset),
                      event.type == KeyPress);
          if (event.type == KeyPress) add_shortcut(event.xkey, labels, devices);
        }
        break;
      case ButtonPress:
      case ButtonRelease:
        // SFML reports mouse buttons, except while the pointer is confined.
        if (const auto key = mouse_key(event.xbutton.button)) {
          devices.set(*key, event.type == ButtonPress);
        }
        break;
      case FocusIn:
      case FocusOut:
        // Key releases go to another window once the focus is lost.
        if (event.type == FocusOut) devices.held = {};
        // A desktop shortcut, such as a volume key, grabs the keyboard briefly. That is not a
        // change of focus.
        if (event.xfocus.mode == NotifyGrab || event.xfocus.mode == NotifyUngrab) break;
        focused = event.type == FocusIn && event.xfocus.detail != NotifyPointer;
        if (!focused) devices.focused = false;
        break;
      case GenericEvent:
        mouse->handle(event.xcookie);
        break;
      default:
        if (event.type == layout_event) labels = read_labels(display.get());
    }
  }
};

X11Desktop::X11Desktop() : connection_(std::make_unique<Connection>()) {}
X11Desktop::~X11Desktop() = default;

void X11Desktop::watch(unsigned long window) {
  Connection& self = *connection_;
  Display* display = self.display.get();
  self.window = window;
  self.mouse.emplace(display, window);
  if (!has_window_manager(display)) centre(display, window);
  XSelectInput(display, window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
  // Without this, a held key sends a release before each repeat.
  XkbSetDetectableAutoRepeat(display, True, nullptr);

  int unused = 0;
  XkbQueryExtension(display, &unused, &self.layout_event, &unused, nullptr, nullptr);
  constexpr unsigned new_layout = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
  XkbSelectEvents(display, XkbUseCoreKbd, new_layout, new_layout);
  XkbSelectEventDetails(display, XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask,
                        XkbGroupStateMask);
  self.labels = read_labels(display);

  Window focus = None;
  XGetInputFocus(display, &focus, &unused);
  self.focused = focus == window;
}

void X11Desktop::poll(Devices& devices) {
  Connection& self = *connection_;
  // A loss of focus is reported for one frame, even if the focus returns within the frame.
  devices.focused = true;
  while (XPending(self.display.get()) > 0) {
    XEvent event;
    XNextEvent(self.display.get(), &event);
    self.handle(event, devices);
  }
  devices.focused = devices.focused && self.focused;
  if (devices.focused) devices.travel += self.mouse->take_travel();
}

const KeyLabels& X11Desktop::key_labels() const { return connection_->labels; }

void X11Desktop::track_mouse(bool raw) { connection_->mouse->start(raw); }
void X11Desktop::stop_tracking_mouse() { connection_->mouse->stop(); }

void X11Desktop::set_fullscreen(bool fullscreen) {
  Connection& self = *connection_;
  Display* display = self.display.get();
  const Window root = DefaultRootWindow(display);
  if (has_window_manager(display)) {
    constexpr long from_an_application = 1;
    XEvent request{};
    request.xclient = {.type = ClientMessage,
                       .window = self.window,
                       .message_type = XInternAtom(display, "_NET_WM_STATE", False),
                       .format = 32};
    request.xclient.data.l[0] = fullscreen ? 1 : 0;
    request.xclient.data.l[1] =
        static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
    request.xclient.data.l[3] = from_an_application;
    XSendEvent(display, root, False, SubstructureRedirectMask | SubstructureNotifyMask, &request);
  } else {
    XWindowAttributes place = self.windowed;
    if (fullscreen) {
      XGetWindowAttributes(display, self.window, &self.windowed);
      XGetWindowAttributes(display, root, &place);
    }
    XMoveResizeWindow(display, self.window, place.x, place.y, static_cast<unsigned>(place.width),
                      static_cast<unsigned>(place.height));
  }
  XFlush(display);
}

void before_losing_display(std::function<void()> last_words) {
  static std::function<void()> handler;  // Xlib's handler takes no user data
  handler = std::move(last_words);
  XSetIOErrorHandler([](::Display* /*display*/) -> int {
    if (handler) std::exchange(handler, {})();
    process::print_notice("the connection to the display was lost");
    // Destructors would call X again.
    std::_Exit(process::exit_failed);
  });
}

}  // namespace nightshift::platform
