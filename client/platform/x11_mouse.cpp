#include "client/platform/x11_mouse.hpp"

#include <X11/extensions/XInput2.h>

#include <span>
#include <utility>

namespace nightshift::platform {
namespace {

// Before 2.2, raw events stop during a grab, and do not say which device they come from.
std::optional<int> find_xinput(Display* display) {
  int opcode = 0;
  int unused = 0;
  int major = 2;
  int minor = 2;
  const bool found = XQueryExtension(display, "XInputExtension", &opcode, &unused, &unused) &&
                     XIQueryVersion(display, &major, &minor) == Success &&
                     std::pair(major, minor) >= std::pair(2, 2);
  return found ? std::optional(opcode) : std::nullopt;
}

}  // namespace

X11Mouse::X11Mouse(Display* display, Window window)
    : display_(display), window_(window), xinput_opcode_(find_xinput(display)) {}

void X11Mouse::start(bool raw) {
  stop();
  tracking_ = true;
  raw_ = raw && xinput_opcode_;
  confine();
  if (raw_) {
    find_axes();
    select_events(true);
  } else {
    recentre();
  }
  XSync(display_, False);
}

void X11Mouse::stop() {
  if (raw_) select_events(false);
  if (confined_) XUngrabPointer(display_, CurrentTime);
  XFlush(display_);
  tracking_ = false;
  raw_ = false;
  confined_ = false;
  travel_ = {0, 0};
}

void X11Mouse::handle(XGenericEventCookie& cookie) {
  if (!raw_ || cookie.extension != xinput_opcode_ || !XGetEventData(display_, &cookie)) return;
  if (cookie.evtype == XI_DeviceChanged) find_axes();
  if (cookie.evtype == XI_RawMotion) {
    const auto& motion = *static_cast<const XIRawEvent*>(cookie.data);
    const double* value = motion.raw_values;  // one for each axis in the mask
    for (int number = 0; number < 2 && motion.valuators.mask_len > 0; ++number) {
      if (!XIMaskIsSet(motion.valuators.mask, number)) continue;
      Axis& axis = axes_[motion.sourceid][static_cast<std::size_t>(number)];
      double step = *value;
      if (axis.absolute) step = (*value - axis.place.value_or(*value)) * axis.pixels_per_unit;
      axis.place = *value++;
      travel_[number] += static_cast<float>(step);
    }
  }
  XFreeEventData(display_, &cookie);
}

glm::vec2 X11Mouse::take_travel() {
  if (tracking_ && !confined_) confine();
  if (tracking_ && !raw_) return recentre();
  return std::exchange(travel_, {0, 0});
}

// The grab fails while the click that began the game is still held, or while the desktop has the
// pointer. SFML 2.5's grab is unusable: once made, it returns whenever the window regains the
// focus.
void X11Mouse::confine() {
  confined_ = XGrabPointer(display_, window_, False, ButtonPressMask | ButtonReleaseMask,
                           GrabModeAsync, GrabModeAsync, window_, None, CurrentTime) == GrabSuccess;
}

void X11Mouse::select_events(bool selected) const {
  std::array<unsigned char, XIMaskLen(XI_LASTEVENT)> bits{};
  if (selected) {
    XISetMask(bits.data(), XI_RawMotion);
    XISetMask(bits.data(), XI_DeviceChanged);
  }
  XIEventMask mask{XIAllMasterDevices, static_cast<int>(bits.size()), bits.data()};
  XISelectEvents(display_, DefaultRootWindow(display_), &mask, 1);
}

void X11Mouse::find_axes() {
  const int screen = DefaultScreen(display_);
  const glm::ivec2 pixels(DisplayWidth(display_, screen), DisplayHeight(display_, screen));
  int count = 0;
  XIDeviceInfo* devices = XIQueryDevice(display_, XIAllDevices, &count);
  axes_.clear();
  for (const XIDeviceInfo& device : std::span(devices, static_cast<std::size_t>(count))) {
    for (const XIAnyClassInfo* part :
         std::span(device.classes, static_cast<std::size_t>(device.num_classes))) {
      if (part->type != XIValuatorClass) continue;
      const auto& axis = *reinterpret_cast<const XIValuatorClassInfo*>(part);
      if (axis.number >= 2 || axis.mode != XIModeAbsolute) continue;
      axes_[device.deviceid][static_cast<std::size_t>(axis.number)] = {
          .absolute = true,
          .pixels_per_unit = axis.max > axis.min ? pixels[axis.number] / (axis.max - axis.min) : 1};
    }
  }
  XIFreeDeviceInfo(devices);
}

// Returns how far the pointer has moved since the previous call. The window may have moved too.
glm::ivec2 X11Mouse::recentre() {
  XWindowAttributes window{};
  XGetWindowAttributes(display_, window_, &window);
  Window other = None;
  glm::ivec2 on_screen(0);
  glm::ivec2 in_window(0);
  unsigned buttons = 0;
  XQueryPointer(display_, window_, &other, &other, &on_screen.x, &on_screen.y, &in_window.x,
                &in_window.y, &buttons);
  const glm::ivec2 to_middle = glm::ivec2(window.width, window.height) / 2 - in_window;
  // Warp by an offset, not to a position, so that any motion since the query is kept.
  XWarpPointer(display_, None, None, 0, 0, 0, 0, to_middle.x, to_middle.y);
  XFlush(display_);
  return on_screen - std::exchange(left_at_, on_screen + to_middle);
}

}  // namespace nightshift::platform
