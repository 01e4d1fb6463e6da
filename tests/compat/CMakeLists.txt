set(sources stored_test.cpp)
set(libraries lane nlohmann_json::nlohmann_json program_paths session)
if(NIGHTSHIFT_CLIENT)
  list(APPEND sources settings_test.cpp)
  list(APPEND libraries ui)
  nightshift_executable(compat_specimens SOURCES specimens.cpp LIBRARIES lane process session ui)
endif()
nightshift_test(compat_stored WHOLE SOURCES ${sources} LIBRARIES ${libraries})

# Debian's modules are installed for Debian's Python, which need not be the first on PATH.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(suite programs schema)
  add_test(NAME compat_${suite} COMMAND ${SYSTEM_PYTHON} -B -m unittest -v ${suite}_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(compat_${suite} PROPERTIES TIMEOUT 600 ENVIRONMENT
    "NIGHTSHIFT_BIN=${PROJECT_BINARY_DIR}/bin;NIGHTSHIFT_CLIENT=$<BOOL:${NIGHTSHIFT_CLIENT}>")
endforeach()
