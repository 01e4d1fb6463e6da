pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
nightshift_test(agones_test
  SOURCES agones_test.cpp drain_test.cpp ledger_test.cpp stand_in_sidecar.cpp
  LIBRARIES agones link nlohmann_json::nlohmann_json PkgConfig::httplib process program_paths)
add_dependencies(agones_test nightshift-server)

find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(suite manifests shards)
  add_test(NAME deploy_${suite} COMMAND ${SYSTEM_PYTHON} -B -m unittest -v ${suite}_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(deploy_${suite} PROPERTIES
    TIMEOUT 600 ENVIRONMENT NIGHTSHIFT_BIN=${PROJECT_BINARY_DIR}/bin)
endforeach()
