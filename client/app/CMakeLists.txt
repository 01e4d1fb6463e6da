# What the program is asked for and what it keeps; tested without a window or a server.
nightshift_library(launch
  SOURCES launch.cpp settings_store.cpp whole_file.cpp
  PUBLIC ui
  PRIVATE CLI11::CLI11)
