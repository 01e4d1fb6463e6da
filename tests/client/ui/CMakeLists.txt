nightshift_test(ui_tests
  SOURCES interface_test.cpp overtime_test.cpp settings_test.cpp text_test.cpp together_test.cpp
  LIBRARIES ui)
