# It uses plain types of the renderer, the stage, the feed and the sound, but none of their code.
nightshift_library(ui
  SOURCES bindings.cpp calibration.cpp captions.cpp company.cpp controls.cpp form.cpp gauges.cpp
          hud.cpp interface.cpp menu_keys.cpp options.cpp options_layout.cpp options_screen.cpp
          page.cpp pause_switch.cpp readout.cpp remote.cpp screens.cpp settings_text.cpp
          subtitles.cpp text_field.cpp together.cpp together_forms.cpp typography.cpp
  PUBLIC devices model text)
