# What the program is asked for and what it keeps; tested without a window or a server.
nightshift_library(launch
  SOURCES launch.cpp settings_store.cpp
  PUBLIC ui
  PRIVATE CLI11::CLI11)
target_compile_definitions(launch PRIVATE NIGHTSHIFT_VERSION="${PROJECT_VERSION}")

nightshift_program(nightshift
  SOURCES deck.cpp frame_loop.cpp local_server.cpp main.cpp screenshot.cpp tape_keeper.cpp
  LIBRARIES audio feed launch log platform process render replay stage)
add_dependencies(nightshift nightshift-server)
