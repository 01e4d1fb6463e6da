nightshift_test(rules_test
  SOURCES brain_test.cpp content_test.cpp hunt_test.cpp overtime_test.cpp shift_test.cpp views_test.cpp
  LIBRARIES brain content)

nightshift_test(determinism_test
  SOURCES determinism_test.cpp
  LIBRARIES brain content)

nightshift_test(session_test
  SOURCES authority_test.cpp grinny_seat_test.cpp muffling_test.cpp session_test.cpp
          together_test.cpp
  LIBRARIES session)

nightshift_test(campaign_test WHOLE
  SOURCES campaign_test.cpp durability_test.cpp save_test.cpp
  LIBRARIES link nlohmann_json::nlohmann_json process program_paths session)
add_dependencies(campaign_test nightshift-server)

nightshift_test(limits_test
  SOURCES limits_test.cpp
  LIBRARIES metrics process program_paths server_config)

nightshift_test(script_test
  SOURCES sandbox_test.cpp script_test.cpp
  LIBRARIES brain content PkgConfig::lua program_paths)

nightshift_test(building_test
  SOURCES building_test.cpp plan_test.cpp
  LIBRARIES brain content program_paths)

nightshift_executable(building_bench
  SOURCES building_bench.cpp
  LIBRARIES brain content)

add_subdirectory(maze)
add_subdirectory(night)
