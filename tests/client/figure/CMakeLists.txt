nightshift_test(figure_test
  SOURCES mesh_test.cpp motion_test.cpp night_watch_test.cpp
  LIBRARIES figure)
