nightshift_test(model_test
  SOURCES maze_test.cpp model_test.cpp
  LIBRARIES content model)
