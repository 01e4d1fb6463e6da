pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)

# These start Xvfb and xdotool, and keep software OpenGL busy.
nightshift_test(window_tests SERIAL
  SOURCES booth.cpp funhouse_test.cpp night_watch_test.cpp overtime_test.cpp play_test.cpp
          program_test.cpp together_test.cpp virtual_display.cpp
  LIBRARIES feed process program_paths render ui PkgConfig::X11)
add_dependencies(window_tests programs)
