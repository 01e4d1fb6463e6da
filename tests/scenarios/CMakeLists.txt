# Each scenario is a test of its own, named as in scenario.classic/corners.
file(GLOB scenarios CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.toml)
list(FILTER scenarios EXCLUDE REGEX "^levels/")
foreach(file IN LISTS scenarios)
  cmake_path(REMOVE_EXTENSION file OUTPUT_VARIABLE name)
  add_test(NAME scenario.${name}
    COMMAND nightshift-lab test ${CMAKE_CURRENT_SOURCE_DIR}/${file}
            --replays ${CMAKE_CURRENT_BINARY_DIR}/failures/${name})
  set_tests_properties(scenario.${name} PROPERTIES TIMEOUT 600)
endforeach()

# The language and the commands themselves.
nightshift_test(scenario_test
  SOURCES commands_test.cpp language_test.cpp maze_language_test.cpp night_language_test.cpp
  LIBRARIES process program_paths scenarios)
add_dependencies(scenario_test nightshift-lab)
