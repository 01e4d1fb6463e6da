nightshift_test(render_test WHOLE
  SOURCES building_test.cpp figures_test.cpp flash_test.cpp hall_test.cpp overtime_test.cpp
          room_test.cpp tape_test.cpp
  LIBRARIES render stage content PkgConfig::render_libraries)

nightshift_executable(frame_bench
  SOURCES frame_bench.cpp
  LIBRARIES render stage content PkgConfig::render_libraries CLI11::CLI11
            nlohmann_json::nlohmann_json)
