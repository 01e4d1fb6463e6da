nightshift_test(ui_tests
  SOURCES campaign_menu_test.cpp interface_test.cpp maze_hud_test.cpp maze_test.cpp
          night_hud_test.cpp overtime_test.cpp question_test.cpp settings_test.cpp sheets_test.cpp text_test.cpp
          together_test.cpp
          maze_caption_test.cpp
  LIBRARIES content ui)
