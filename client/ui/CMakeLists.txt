# It uses the option types of the renderer, the stage and the sound, but none of their code.
nightshift_library(ui
  SOURCES bindings.cpp calibration.cpp captions.cpp controls.cpp gauges.cpp hud.cpp interface.cpp
          menu_keys.cpp options.cpp options_layout.cpp options_screen.cpp pause_switch.cpp
          remote.cpp screens.cpp settings_text.cpp subtitles.cpp typography.cpp
  PUBLIC devices model text)
