# It uses plain types of the renderer, the stage, the feed and the sound, but none of their code.
nightshift_library(ui
  SOURCES bindings.cpp calibration.cpp captions.cpp company.cpp controls.cpp form.cpp form_menu.cpp
          gauges.cpp interface.cpp lobby.cpp menu_keys.cpp mode_menus.cpp option_text.cpp
          options.cpp options_layout.cpp options_screen.cpp page.cpp page_cursor.cpp
          pause_switch.cpp question.cpp readout.cpp remote.cpp screen.cpp screens.cpp
          settings_text.cpp sound_words.cpp stopped_page.cpp subtitles.cpp tape_hud.cpp
          text_field.cpp together.cpp together_forms.cpp typography.cpp viewfinder.cpp watching.cpp
          maze/maze_hud.cpp maze/maze_keys.cpp maze/maze_menu.cpp maze/sights.cpp maze/verdict.cpp
          night/campaign_menu.cpp night/floor_map.cpp night/guide.cpp night/interview.cpp
          night/layouts.cpp night/material.cpp night/night_hud.cpp night/night_news.cpp
          night/notices.cpp night/rows.cpp night/sheet.cpp night/sheet_cursor.cpp
          night/sheet_screen.cpp night/terminal.cpp night/wayfinder.cpp
  PUBLIC devices model text)
