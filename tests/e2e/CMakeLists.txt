nightshift_test(programs_test
  SOURCES files_test.cpp lab_test.cpp outside_test.cpp server_test.cpp
  LIBRARIES link nlohmann_json::nlohmann_json process program_paths replay)
add_dependencies(programs_test nightshift-lab nightshift-server)

nightshift_test(operation_test
  SOURCES operation_test.cpp
  LIBRARIES link nlohmann_json::nlohmann_json process program_paths replay)
add_dependencies(operation_test nightshift-lab nightshift-server)

nightshift_test(scripting_test
  SOURCES scripting_test.cpp
  LIBRARIES link process program_paths)
add_dependencies(scripting_test nightshift-lab nightshift-server)

nightshift_test(sim_test
  SOURCES sim_test.cpp
  LIBRARIES nlohmann_json::nlohmann_json process program_paths text)
add_dependencies(sim_test nightshift-lab)

nightshift_test(tls_test
  SOURCES tls_test.cpp
  LIBRARIES link process program_paths tls)
add_dependencies(tls_test nightshift-server)

add_subdirectory(safety)
add_subdirectory(watch)
if(NIGHTSHIFT_CLIENT)
  add_subdirectory(window)
endif()
