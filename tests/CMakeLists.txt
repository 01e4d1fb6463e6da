find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(test_options INTERFACE)
# Optimising the expansions of test macros doubles the build time and gains nothing.
target_compile_options(test_options INTERFACE $<$<CONFIG:Release>:-Og>)
target_link_libraries(test_options INTERFACE GTest::gmock)
nightshift_precompile(precompiled_for_tests
  HEADERS ${common_headers} <gmock/gmock.h> LIBRARIES glm::glm test_options)

# For tests that start the real programs, or read the manual.
add_library(program_paths INTERFACE)
target_compile_definitions(program_paths INTERFACE
  NIGHTSHIFT_BIN="${PROJECT_BINARY_DIR}/bin" NIGHTSHIFT_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(program_paths nightshift-lab nightshift-server)

nightshift_test(shared_test FROM shared
  LIBRARIES lab rapidcheck)

nightshift_test(server_test FROM server EXCEPT ^server/[^/]+$
  LIBRARIES nlohmann_json::nlohmann_json PkgConfig::lua program_paths server_app)

# tools/test also builds this one with another compiler, so it links the rules and no more.
nightshift_test(determinism_test FROM server/determinism_test.cpp
  LIBRARIES ai server_modes)

# This one replaces operator new.
nightshift_test(allocation_test FROM server/allocation_test.cpp
  LIBRARIES lab)

nightshift_test(lab_test FROM tools/lab
  LIBRARIES lab program_paths)

# tools/test-python tests the rest of the package.
nightshift_test(gym_test FROM tools/python
  LIBRARIES gym)

nightshift_test(e2e_test FROM e2e compat/stored_test.cpp EXCEPT ^e2e/window/
  LIBRARIES nlohmann_json::nlohmann_json PkgConfig::httplib process program_paths session)

nightshift_executable(building_bench FROM bench/building_bench.cpp LIBRARIES ai server_modes)
nightshift_executable(replay_bench FROM bench/replay_bench.cpp LIBRARIES replay)

nightshift_python_test(compat programs schema)
nightshift_python_test(deploy manifests shards)
nightshift_python_test(e2e/safety files input replays saves stopping strangers)
nightshift_python_test(e2e/spectate firefox page terminal)
nightshift_python_test(packages man_pages packages)
nightshift_python_test(tools arrows duplicate_types kinds)

# Each scenario is a test of its own, named as in scenario.classic/corners.
file(GLOB scenarios CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/scenarios scenarios/*/*.toml)
list(FILTER scenarios EXCLUDE REGEX "^levels/")
foreach(file IN LISTS scenarios)
  cmake_path(REMOVE_EXTENSION file OUTPUT_VARIABLE name)
  add_test(NAME scenario.${name}
    COMMAND nightshift-lab test ${CMAKE_CURRENT_SOURCE_DIR}/scenarios/${file}
            --replays ${CMAKE_CURRENT_BINARY_DIR}/failures/${name})
  set_tests_properties(scenario.${name} PROPERTIES TIMEOUT 600)
endforeach()

add_subdirectory(fuzz)

if(NIGHTSHIFT_CLIENT)
  find_package(SFML 2.5 REQUIRED COMPONENTS audio)

  nightshift_test(client_test FROM client compat/settings_test.cpp EXCEPT /audio/ /render/
    LIBRARIES client lab program_paths)

  # The real picture and the real mix, rendered into memory.
  nightshift_test(media_test WHOLE FROM client/audio client/render
    LIBRARIES client server_modes)

  # These start Xvfb and xdotool, and keep software OpenGL busy.
  nightshift_test(window_test SERIAL FROM e2e/window
    LIBRARIES client program_paths)
  add_dependencies(window_test nightshift)

  nightshift_python_test(e2e/safety window)
  set_tests_properties(safety.window PROPERTIES RUN_SERIAL TRUE)

  nightshift_executable(compat_specimens FROM compat/specimens.cpp LIBRARIES client session)
  nightshift_executable(frame_bench FROM bench/frame_bench.cpp
    LIBRARIES CLI11::CLI11 client nlohmann_json::nlohmann_json server_modes)
endif()
