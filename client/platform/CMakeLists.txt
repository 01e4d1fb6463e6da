# The plain data of input, which the user interface reads without a window.
nightshift_library(devices
  SOURCES gamepad.cpp keys.cpp
  PUBLIC glm::glm)

find_package(SFML 2.5 REQUIRED COMPONENTS window)
pkg_check_modules(XINPUT REQUIRED IMPORTED_TARGET x11 xi)

nightshift_library(platform
  SOURCES window.cpp x11_desktop.cpp x11_mouse.cpp
  PUBLIC devices
  PRIVATE text sfml-window PkgConfig::XINPUT)
